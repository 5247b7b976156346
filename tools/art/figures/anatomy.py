"""Limbs and bones that several figures share."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.palette import BONE, RUST, SLATE
from tools.art.brush.paths import curves, tube


def limbs(c: Canvas, spines: str, colour: str, line: float = 4, shade: float = 0.4, tint: str = SLATE) -> None:
    for spine in curves(spines):
        c.form(tube(spine), colour, line, shade, spine[:, 2].mean() * 0.4, tint)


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


def bone_hand(c: Canvas, x: float, y: float, turn: float, zoom: float) -> None:
    with c.at(x, y, turn, zoom):
        for finger in (
            "-22,14 -72,52 -104,104 -92,150",
            "22,14 78,72 120,138 116,200",
            "12,20 38,98 62,182 44,246",
            "0,22 -2,104 0,196 -26,262",
            "-12,20 -40,96 -56,178 -84,226",
        ):
            a, b, d, e = (tuple(map(float, p.split(","))) for p in finger.split())
            limbs(
                c,
                f"{d[0]},{d[1]},21 {(d[0] + e[0]) / 2 + 6},{(d[1] + e[1]) / 2},14 {e[0]},{e[1]},2",
                BONE,
                4,
                0.6,
                RUST,
            )
            bone(c, b[0], b[1], d[0], d[1], 19)
            bone(c, a[0], a[1], b[0], b[1], 19)
        c.form("-32,-10! -4,-16! 28,-12! 34,16! 10,30! -14,24! -34,20!", BONE, 4, 0.6, 12, RUST)
        c.stroke("-8,-14 -4,4! -16,22 | -4,4 12,8! 30,2 | 12,8 10,28", 3.5)
