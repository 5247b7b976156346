"""Crows, perched and flying."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.palette import SHU, SUMI


def perched_crow(c: Canvas, x: float, y: float, zoom: float, flip: bool = False) -> None:
    with c.at(x, y, 0, zoom, flip):
        c.fill("31,-42! 17,-47 7,-48 -1,-38 -16,-26 -42,-1! -33,0! -14,-10 4,-10 15,-24 18,-37!")
        c.stroke("-2,-12,2 0,1,1.4 | 5,-12,2 7,1,1.4 | -8,-26,9 -36,-10,1", 0, dry=0.1)
        c.glow(13, -42, 2.6, SHU, 1.6)


def flying_crow(c: Canvas, x: float, y: float, zoom: float, colour: str = SUMI) -> None:
    with c.at(x, y, c.rng.normal(0, 18), zoom):
        lift = c.rng.uniform(-24, 6)
        c.stroke(
            f"0,0,7 -14,-11,8 -36,{lift},0.5 | 0,0,7 14,-13,8 34,{lift - 4},0.5 | -9,7,5 0,1,8 11,0,1",
            0,
            colour,
            dry=0.2,
        )
