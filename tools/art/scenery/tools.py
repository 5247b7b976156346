"""The gravedigger's tools."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.palette import MIST, SUMI


def spade(c: Canvas, x: float, y: float, zoom: float, turn: float = 0) -> None:
    """Wooden and iron-shod, about 260 long, with its point at (x, y)."""
    with c.at(x, y, turn, zoom):
        c.form("-5,-76! -4,-244! 4,-244! 5,-76! | -19,-242! -19,-254! 19,-255! 19,-243!", "#8a6238", 1.8, 0.8, 4, SUMI)
        c.form("-5,-92! -23,-76! -24,-24 0,-2 24,-24 23,-76! 5,-92!", "#7a5834", 2, 0.9, 10, SUMI)
        c.form(
            "-25,-48! -24,-18 0,3 24,-18 25,-48! 16,-46! 12,-26 0,-20 -12,-26 -16,-46!", "#5c6468", 1.6, 0.8, 5, SUMI
        )
        c.stroke("23,-44 20,-16 2,1", 2.4, MIST, 0.9, 0.4)
        c.stroke("-6,-110,3 6,-113,3 | -6,-116,3 6,-119,3 | -6,-122,3 6,-125,3", 0, "#8e2418", dry=0.1)
        c.splatter(0, -40, 22, 24, 2.4, "#1c140c", 0.8, True)
