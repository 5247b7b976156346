"""Ripped edges."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.fields import Arr, noise
from tools.art.brush.paths import box, curves, even, normals


def torn(c: Canvas, edge: str, rest: str, depth: float) -> Arr:
    """An outline whose first stretch is ripped and whose `rest` is smooth."""
    p = even(curves(edge)[0], 44)
    rip = c.rng.random(44) ** 3.5 * depth * 2 + c.rng.normal(0, depth * 0.1, 44)
    return np.vstack([p - normals(p) * rip[:, None] + c.rng.normal(0, 2.5, p.shape), curves(rest)[0]])


def torn_sheet(c: Canvas, x: float, y: float, w: float, h: float, depth: float) -> Arr:
    """A rectangle with all four edges torn, mostly in slow waves and here and there in a nick."""
    p = even(curves(box(x, y, w, h), True)[0], int(w + h))
    along, seed = np.arange(len(p)) * 2.0, c.rng.uniform(0, 99)
    rip = 0.5 * noise(along / 40, along * 0, seed, True) + 0.9 * np.maximum(
        noise(along / 9, along * 0, seed + 1) - 1, 0
    )
    return np.asarray(p + normals(p) * rip[:, None] * depth)
