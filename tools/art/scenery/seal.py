"""The carved name seal."""

from tools.art.brush.palette import SHU
from tools.art.brush.paths import box
from tools.art.brush.screen import Screen


def seal(c: Screen, x: float, y: float, side: float, glyph: str, colour: str = SHU) -> None:
    c.wash(box(x - side / 2, y - side / 2, side, side), colour, 1, 1.2, 0.8)
    c.text(x, y, glyph, side * 0.86, anchor="mm", bold=0.25)
