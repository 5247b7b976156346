"""The pictures of items, spells and charms, and the marks of statuses, actions and goods."""

import hashlib
import importlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tools.art.brush.fields import Arr
from tools.art.brush.screen import resized
from tools.art.icons import grounds
from tools.art.icons.sheet import Sheet
from tools.art.output import ASSETS, save_part, save_webp

ART = Path(__file__).parents[1]
DIGESTS = Path(__file__).with_name("icons.json")
MARK_SIDES = {"statuses": 128, "actions": 128, "goods": 192}
CARD_FAMILIES = ("items", "spells", "charms")
CARD_SIZE, WORN_SIDE = (336, 324), 96
WORN_LIGHT = (1.22, 1.22, 1.22, 1)
"""Ink lines blend into the colour at 28 pixels, and dull it."""
_SHARED = (
    "brush/*.py",
    "scenery/lights.py",
    "modelling/*.py",
    "icons/sheet.py",
    "icons/motifs.py",
    "icons/grounds.py",
)


class Icon(NamedTuple):
    family: str
    paint: grounds.Paint
    source: Path

    @property
    def file(self) -> str:
        name = self.paint.__name__
        return f"{self.family}/{name}.png" if self.family in MARK_SIDES else f"cards/{name}.webp"


def find() -> Iterator[Icon]:
    """A family of marks lists its own. A card's picture is a module with a function of its own name."""
    for family in MARK_SIDES:
        for paint in importlib.import_module(f"tools.art.icons.{family}").MARKS:
            yield Icon(family, paint, ART / "icons" / f"{family}.py")
    for family in CARD_FAMILIES:
        for path in sorted((ART / "icons" / family).glob("[!_]*.py")):
            yield Icon(
                family, getattr(importlib.import_module(f"tools.art.icons.{family}.{path.stem}"), path.stem), path
            )


def bake() -> None:
    """Those whose source has changed since they were last baked."""
    baked, digests = json.loads(DIGESTS.read_text()) if DIGESTS.exists() else {}, {}
    shared = "".join(path.read_text(encoding="utf-8") for pattern in _SHARED for path in sorted(ART.glob(pattern)))
    for icon in find():
        digests[icon.file] = hashlib.sha256((shared + icon.source.read_text(encoding="utf-8")).encode()).hexdigest()[
            :12
        ]
        if baked.get(icon.file) != digests[icon.file] or not (ASSETS / "pictures" / icon.file).exists():
            print(f"  {icon.file}", flush=True)
            _bake_one(icon)
    DIGESTS.write_text(json.dumps(digests, indent=2, sort_keys=True) + "\n")


def _bake_one(icon: Icon) -> None:
    name = icon.paint.__name__
    if side := MARK_SIDES.get(icon.family):
        icon.paint(mark := Sheet(500, 500, name))
        save_part(f"{icon.family}/{name}", resized(mark.px, side, side))
        return
    if icon.family == "charms":
        thing = grounds.bare(icon.paint, 0.16)
        save_webp(f"charms/{name}", resized(_squared(thing.px), WORN_SIDE, WORN_SIDE) * WORN_LIGHT)
        picture = grounds.on_lacquer(thing)
    else:
        picture = grounds.on_night(icon.paint) if icon.family == "spells" else grounds.bare(icon.paint).px
    save_webp(f"cards/{name}", resized(picture, *CARD_SIZE))


def _squared(px: Arr) -> Arr:
    """The smallest square round its solid paint."""
    rows, columns = np.nonzero(px[..., 3] > 0.8)
    half = max(np.ptp(rows), np.ptp(columns)) // 2 + 8
    y, x = (rows.min() + rows.max()) // 2, (columns.min() + columns.max()) // 2
    return np.pad(px, ((half, half), (half, half), (0, 0)))[y : y + 2 * half, x : x + 2 * half]
