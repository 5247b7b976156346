"""Each figure as a picture of its parts, the rig that joints them, and a card's portrait."""

import hashlib
import json
import re
from collections.abc import Sequence
from pathlib import Path

import msgspec
import numpy as np

from game.ui.gfx import rigs
from tools.art import cast
from tools.art.brush.fields import Arr
from tools.art.brush.figure import Figure, Part
from tools.art.output import ASSETS, save_webp

SIDE = 600
"""A leader is 335 virtual pixels tall, which is 503 real ones at 1920 x 1080."""
GRID = 4
"""Cells start on multiples of this and have that much clear border, since the game reduces the file by up to 4."""
FAINTEST = 0.012
PROJECT = Path(__file__).resolve().parents[3]
DIGESTS = Path(__file__).with_name("figures.json")
_IMPORT = re.compile(r"^from (tools\.art[\w.]*) import", re.MULTILINE)


def bake(names: Sequence[str] = ()) -> None:
    """Those named, or else all whose source has changed since they were last baked."""
    digests = json.loads(DIGESTS.read_text()) if DIGESTS.exists() else {}
    for name in names or cast.NAMES:
        digest = _digest(cast.MODULES[name])
        if names or digests.get(name) != digest or not _rig_file(name).exists():
            print(f"  {name}", flush=True)
            _bake_one(name)
            digests[name] = digest
            DIGESTS.write_text(json.dumps(digests, indent=2, sort_keys=True) + "\n")


def _rig_file(name: str) -> Path:
    return ASSETS / "pictures/figures" / name / "rig.json"


def _digest(module: str) -> str:
    """Of the module and of all the painting code that it imports."""
    sources: dict[str, str] = {}
    waiting = [module]
    while waiting:
        path = PROJECT / f"{(module := waiting.pop()).replace('.', '/')}.py"
        if module not in sources and path.exists():
            sources[module] = path.read_text(encoding="utf-8")
            waiting += _IMPORT.findall(sources[module])
    return hashlib.sha256("".join(sources[module] for module in sorted(sources)).encode()).hexdigest()[:12]


def _bake_one(name: str) -> None:
    figure = cast.paint(name, SIDE)
    cuts = {part_name: _cut(part) for part_name, part in figure.parts.items()}
    places, (width, height) = _pack({part_name: px.shape[1::-1] for part_name, (px, _) in cuts.items()})
    sheet, parts = np.zeros((height, width, 4), np.float32), []
    for part_name, (px, corner) in cuts.items():
        part, (x, y), (h, w) = figure.parts[part_name], places[part_name], px.shape[:2]
        sheet[y : y + h, x : x + w] = px
        pivot = (float(part.pivot[0]), float(part.pivot[1]))
        fidget = _fidget(figure, part_name, max(w, h) / figure.scale)
        parts.append(rigs.Part(part_name, (x, y, w, h), corner, pivot, part.parent, float(part.sway), fidget))
    red, green, blue = bytes.fromhex(figure.accent[1:])
    rig = rigs.Rig(SIDE, (width, height), (red, green, blue), tuple(parts), figure.strike)
    save_webp(f"figures/{name}/parts", sheet)
    save_webp(f"figures/{name}/portrait", cast.portrait_of(figure).px)
    _rig_file(name).write_bytes(msgspec.json.encode(rig) + b"\n")


def _cut(part: Part) -> tuple[Arr, tuple[float, float]]:
    """Its paint with room to ripple, and where that lies on the sheet. A bare joint gets one clear cell."""
    px, scale = part.canvas.px, part.canvas.scale
    rows, columns = np.nonzero(px[..., 3] > FAINTEST)
    if not rows.size:
        return np.zeros((GRID, GRID, 4), np.float32), (0, 0)
    paint = px[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    farthest = np.hypot(columns / scale - part.pivot[0], rows / scale - part.pivot[1]).max()
    side, (h, w) = GRID + int(abs(part.sway) * farthest / 400 * scale), paint.shape[:2]
    cell = np.pad(paint, ((GRID, GRID + -h % GRID), (side, side + -(w + 2 * side) % GRID), (0, 0)))
    return cell, (round(float(columns.min() - side) / scale, 1), round(float(rows.min() - GRID) / scale, 1))


def _fidget(figure: Figure, name: str, length: float) -> float:
    """What swings in the strike rocks a little while idle. A long part rocks less, so that its seams stay shut."""
    turn = figure.strike.get(name, (0, 0, 0))[0]
    jointed = tuple(figure.parts[name].pivot) != rigs.ROOT_PIVOT
    wanted = max(1.6, abs(turn) * 0.12) if turn else 2.4 if name == "head" else 1.2 * (jointed and length < 450)
    return round(min(wanted, 4, 1300 / max(length, 1)) * (-1 if turn < 0 else 1), 1)


def _pack(sizes: dict[str, tuple[int, ...]]) -> tuple[dict[str, tuple[int, int]], tuple[int, int]]:
    """On shelves, at whichever width wastes least."""

    def shelved(width: int) -> tuple[dict[str, tuple[int, int]], tuple[int, int]]:
        places, x, top, bottom = {}, 0, 0, 0
        for name, (w, h) in sorted(sizes.items(), key=lambda entry: -entry[1][1]):
            if x + w > width:
                x, top = 0, bottom
            places[name], x, bottom = (x, top), x + w, max(bottom, top + h)
        return places, (width, bottom)

    widest = max(w for w, _ in sizes.values())
    return min(map(shelved, range(widest, 2048, 4 * GRID)), key=lambda packed: np.prod(packed[1]) + 40 * max(packed[1]))
