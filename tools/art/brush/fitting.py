"""Makes a free-hand mark fill an exact box."""

import numpy as np

from tools.art.brush.fields import Arr
from tools.art.brush.screen import PART_DENSITY, Screen, resized

ROOM = 30


def loose_sheet(w: int, h: int, seed: int = 0) -> Screen:
    """A sheet with room for the brush to overshoot the box on every side."""
    c = Screen(w + 2 * ROOM, h + 2 * ROOM, seed, 3)
    c.frame[:2, 2] = ROOM * 2
    return c


def fitted(c: Screen, margin: int = 1) -> Arr:
    """Crop a loose sheet to its paint and stretch that over the box it was made for."""
    rows, columns = np.nonzero(c.px[..., 3] > 0.06)
    paint = c.px[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    w, h = ((side - 2 * ROOM) * PART_DENSITY - 2 * margin for side in (c.w, c.h))
    return np.pad(resized(paint, w, h), ((margin, margin), (margin, margin), (0, 0)))
