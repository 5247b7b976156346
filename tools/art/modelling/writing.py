"""Marks that pass for writing."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.palette import SUMI
from tools.art.brush.paths import curves, even, tube

GLYPHS = (
    "-4,-3 4,-4 | -5,0 5,-1 | 0,-3 -1,2 -5,5 | 0,0 2,3 5,5",
    "-3,-3 3,-4 | -5,-1 5,-1 | 0,-6 0,5 | 0,0 -5,4 | 0,0 5,4",
    "-2,-5 -4,-1 | -3,-2 4,-3 | -3,1 3,1 | 0,-6 0,4 | -5,5 5,4",
    "0,-6 -5,-1 | 0,-5 5,-1 | -2,0 2,0 | -4,2 4,2 | 0,0 0,6 | -2,3 -4,5",
    "-3,-5 -5,0 | -3,-2 -3,5 | -1,-3 5,-4 | 2,-6 2,5 | 2,-1 -1,3 | 2,-1 5,3",
    "0,-6 1,-4 | -5,-3 5,-4 | 2,-3 0,2 -5,5 | -2,-2 1,3 5,5",
    "-4,-4 4,-5 | -5,-1 5,-2 | -4,2 4,1 | -2,-4 -2,2 | 2,-4 2,2 | -3,3 -4,5 | 0,3 0,5 | 3,3 5,5",
)


def script(c: Canvas, columns: str, size: float, colour: str = SUMI, alpha: float = 0.9) -> None:
    """Columns of hurried, unreadable writing on earlier paint."""
    for column in curves(columns):
        for x, y in even(column, int(np.hypot(*np.diff(column, axis=0).T).sum() / (size * 1.2)) + 1):
            marks = [even(mark, 8) + c.rng.normal(0, 0.25, 2) for mark in curves(c.rng.choice(GLYPHS))]
            weight = np.linspace(0.16, 0.05, 8) * size
            area, mask = c.mask([tube(np.c_[p * size / 10 + (x, y), weight]) for p in marks], 2)
            c.lay(area, mask * alpha, colour, True)
