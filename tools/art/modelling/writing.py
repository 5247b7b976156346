"""Marks that pass for writing."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.palette import SUMI
from tools.art.brush.paths import curves, even, tube

# Running strokes that spell nothing, so that they are no more wrong on a figure shown mirrored.
GLYPHS = (
    "-4,-4 3,-4 -2,0 3,2 -1,6",
    "0,-6 -3,-2 3,-1 0,2 0,6 | -5,2 -4,4 | 4,2 5,4",
    "-4,-3 4,-4 | 0,-6 1,1 -3,4 -3,1 4,4",
    "3,-5 -3,-3 2,-1 -4,3 4,5",
    "-3,-5 -4,1 -2,4 | 1,-4 4,-1 1,2 3,6",
    "-1,-6 1,-4 | -4,-1 3,-2 4,2 -2,5",
    "-5,-2 0,-5 4,-2 -1,1 1,6 | -4,3 4,3",
)


def script(c: Canvas, columns: str, size: float, colour: str = SUMI, alpha: float = 0.9) -> None:
    """Columns of hurried, unreadable writing on earlier paint."""
    for column in curves(columns):
        for x, y in even(column, int(np.hypot(*np.diff(column, axis=0).T).sum() / (size * 1.2)) + 1):
            marks = [even(mark, 24) + c.rng.normal(0, 0.25, 2) for mark in curves(c.rng.choice(GLYPHS))]
            weight = np.linspace(0.16, 0.05, 24) * size
            area, mask = c.mask([tube(np.c_[p * size / 10 + (x, y), weight]) for p in marks], 2)
            c.lay(area, mask * alpha, colour, True)
