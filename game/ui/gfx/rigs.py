"""A figure as a cut-out puppet: where its parts lie in its picture file, and how they are jointed.

Places are on the painters' sheet, which is 1000 square with the figure facing right.
"""

import functools
import logging
from collections.abc import Mapping

import msgspec

from game.ui.gfx.pictures import ASSETS, has_picture

SHEET = 1000
ROOT = "root"
ROOT_PIVOT = (500.0, 800.0)

Turn = tuple[float, float, float]
"""Degrees clockwise about the pivot, then a shift."""
Turns = Mapping[str, Turn]
"""By the name of a part, or `ROOT` for the whole."""

log = logging.getLogger(__name__)


class Part(msgspec.Struct, frozen=True):
    name: str
    cell: tuple[int, int, int, int]
    """Left, top, width and height in the picture file."""
    corner: tuple[float, float]
    """Where the cell's top left lies on the sheet."""
    pivot: tuple[float, float] = ROOT_PIVOT
    parent: str = ROOT
    sway: float = 0
    """How far it ripples, 400 from its pivot."""
    fidget: float = 0
    """The degrees that it rocks through while idle."""


class Rig(msgspec.Struct, frozen=True, eq=False):
    side: int
    """The sheet's side in the picture file's pixels."""
    size: tuple[int, int]
    """Of the picture file."""
    accent: tuple[int, int, int]
    parts: tuple[Part, ...]
    """Back to front."""
    strike: dict[str, Turn]

    def __post_init__(self) -> None:
        if min(self.side, *self.size) <= 0:
            raise ValueError("it has no size")


def whole(side: int) -> Rig:
    """For a picture that is all one piece."""
    return Rig(side, (side, side), (124, 196, 207), (Part("whole", (0, 0, side, side), (0, 0), sway=4),), {})


def has_rig(figure: str) -> bool:
    return has_picture(f"figures/{figure}/rig.json")


@functools.cache
def rig_of(figure: str) -> Rig | None:
    """None if its description is missing or damaged."""
    try:
        return msgspec.json.decode((ASSETS / "pictures/figures" / figure / "rig.json").read_bytes(), type=Rig)
    except (OSError, msgspec.DecodeError) as error:
        log.warning("the rig of %s cannot be read: %s", figure, error)
        return None
