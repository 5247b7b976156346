"""What the graves hold."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.palette import SUMI


def skull(c: Canvas, x: float, y: float, zoom: float, turn: float = 0, colour: str = "#a59f88") -> None:
    """Jawless and three-quarter on, about 40 tall."""
    with c.at(x, y, turn, zoom, c.rng.random() < 0.5):
        c.form(
            "-3,-21 -17,-14 -20,0 -12,10! -4,12! -3,19! 13,19! 14,11! 19,7! 18,-6 12,-17",
            colour,
            1.2,
            0.95,
            8,
            "#12140f",
        )
        c.glow(6, 1, 15, SUMI, 0.5, True)
        c.fill("-6,-1! 0,-3 4,1! 1,7 -5,6 | 10,0! 15,-3 17,2 14,6 11,5 | 7,6! 10,13! 5,13!")
        c.stroke("1,16,1 1,20,1.4 | 5,16,1 5,20,1.4 | 9,16,1 9,20,1.4 | -6,-20,1 -8,-13,1! -4,-9,0.4", 0, dry=0)


def root(c: Canvas, x: float, y: float, length: float, width: float, colour: str = SUMI, lean: float = 0) -> None:
    """It gropes downwards, forking."""
    turns = lean + np.cumsum(c.rng.normal(0, 0.34, 9)) * np.linspace(1, 0.3, 9)
    p = np.cumsum(np.vstack([(x, y), np.c_[np.sin(turns), np.cos(turns)] * length / 9]), 0)
    c.stroke(
        " ".join(f"{a},{b},{w}" for (a, b), w in zip(p, np.linspace(1, 0.1, 10) ** 1.5 * width + 0.4, strict=True)),
        0,
        colour,
        dry=0.2,
    )
    for joint in c.rng.integers(2, 7, 3) if width > 3 else ():
        root(c, *p[joint], length * c.rng.uniform(0.3, 0.55), width * 0.3, colour, c.rng.normal(0, 0.7))
