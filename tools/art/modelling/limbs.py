"""Arms, legs and bones."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.palette import BONE, RUST, SLATE
from tools.art.brush.paths import curves, even, normals, tube
from tools.art.modelling.shading import UMBER


def limbs(c: Canvas, spines: str, colour: str, line: float = 4, shade: float = 0.4, tint: str = SLATE) -> None:
    for spine in curves(spines):
        c.form(tube(spine), colour, line, shade, spine[:, 2].mean() * 0.4, tint)


def flesh(c: Canvas, spines: str, colour: str, line: float = 4, tint: str = UMBER, dark: float = 0.6) -> None:
    """A limb round x,y,width points, its contour left open at both ends so that it grows out of the body."""
    for spine in curves(spines):
        c.form(tube(spine), colour, 0, dark, spine[:, 2].mean() * 0.35, tint)
        p = even(spine, 60)
        for side, weight in ((0.5, 1.2), (-0.5, 0.7)):
            c.stroke((p[:, :2] + normals(p) * p[:, 2:] * side)[6:], line * weight, dry=0.35)


def bone(c: Canvas, x0: float, y0: float, x1: float, y1: float, w: float) -> None:
    t = np.array([0, 0.05, 0.14, 0.3, 0.5, 0.7, 0.86, 0.95, 1])[:, None]
    p = (x0, y0) + t * (x1 - x0, y1 - y0) + np.sin(t * np.pi) * (y1 - y0, x0 - x1) * 0.04
    c.form(
        tube(np.c_[p, w * np.array([0.9, 1.45, 1.1, 0.78, 0.7, 0.76, 1.05, 1.4, 0.9])]),
        BONE,
        3 + w / 14,
        0.65,
        w * 0.4,
        RUST,
    )
    c.stroke(p[1:-1] + np.array([-w * 0.15, w * 0.12]), w * 0.45, "#1c1410", 0.55, 0.7, inside=True)
