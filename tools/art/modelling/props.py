"""Shafts and ropes."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.paths import curves, even, normals
from tools.art.modelling.shading import tone


def pole(c: Canvas, spine: str, colour: str = "#7a6244") -> None:
    """A shaft of wood or iron with a dry line of light along it."""
    for p in curves(spine):
        c.stroke(p, 0, tone(colour, -0.78), dry=0.08)
        c.stroke(np.c_[p[:, :2] + p[:, 2:] * (0.14, -0.14), p[:, 2] * 0.55], 0, colour, dry=0.36)


def cord(c: Canvas, path: str, width: float, colour: str) -> None:
    """Twisted rope."""
    for p in curves(path):
        c.stroke(np.c_[p, np.full(len(p), width + 3)], 0, dry=0.1)
        c.stroke(np.c_[p, np.full(len(p), width)], 0, colour, dry=0.25)
        twists = even(p, int(np.hypot(*np.diff(p, axis=0).T).sum() / max(width, 9)) + 2)
        for point, n in zip(twists, normals(twists) * width * 0.55, strict=True):
            slant = n + n[::-1] * (0.7, -0.7)
            c.stroke(np.array([point - slant, point + slant]), width * 0.3, alpha=0.7, dry=0.1)
