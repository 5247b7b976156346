"""Curves and outlines.

A path is a string of points that a spline passes through: "10,20 40,25! 80,60,12".
"!" makes a corner, a third number is the width there, and "|" starts another path.
"""

from itertools import pairwise

import numpy as np
from scipy.interpolate import CubicSpline

from tools.art.brush.fields import Arr

Path = str | Arr
XY = tuple[float, float]


def run_lengths(p: Arr) -> Arr:
    return np.append(0, np.cumsum(np.hypot(*np.diff(p[:, :2], axis=0).T) + 1e-6))


def even(p: Arr, n: int) -> Arr:
    """Resample a curve to n evenly spaced points."""
    s = run_lengths(p)
    return np.stack([np.interp(np.linspace(0, s[-1], n), s, column) for column in p.T], 1)


def _arcs(path: str, closed: bool) -> list[Arr]:
    words = path.split()
    if closed:
        first = next((i for i, w in enumerate(words) if "!" in w), 0)
        words = words[first:] + words[: first + 1]
    pts = np.array([[float(v) for v in w.rstrip("!").split(",")] for w in words])
    cuts = sorted({0, len(words) - 1, *(i for i, w in enumerate(words) if "!" in w)})
    ends = "periodic" if closed and "!" not in path else "natural"
    runs = [
        (p, np.r_[0, np.cumsum(np.diff(run_lengths(p)) ** 0.5)]) for p in (pts[a : b + 1] for a, b in pairwise(cuts))
    ]
    return [CubicSpline(t, p, bc_type=ends)(np.linspace(0, t[-1], 12 * len(p))) for p, t in runs]


def curves(path: Path, closed: bool = False) -> list[Arr]:
    return [np.vstack(_arcs(p, closed)) for p in path.split("|")] if isinstance(path, str) else [path]


def normals(p: Arr) -> Arr:
    d = np.gradient(p[:, :2], axis=0)
    return np.asarray(d[:, ::-1] * (-1, 1) / (np.hypot(*d.T)[:, None] + 1e-9))


def tube(spine: Path) -> Arr:
    """The outline round a spine of x,y,width points: bones, fingers, tails, horns."""
    p = even(curves(spine)[0], 80)
    side = normals(p) * np.abs(p[:, 2:]) / 2
    tip, butt = p[-1, :2] + side[-1, ::-1] * (0.7, -0.7), p[0, :2] - side[0, ::-1] * (0.7, -0.7)
    return np.vstack([p[:, :2] + side, tip, (p[:, :2] - side)[::-1], butt])


def shapes(path: Path) -> list[Arr]:
    """Closed outlines; a path whose points carry widths is the spine of one."""
    if not isinstance(path, str):
        return [path]
    return [tube(p) if p.split()[0].count(",") == 2 else curves(p, True)[0] for p in path.split("|")]


def box(x: float, y: float, w: float, h: float) -> str:
    return f"{x},{y}! {x + w},{y}! {x + w},{y + h}! {x},{y + h}!"


def disc(x: float, y: float, radius: float, squash: float = 1) -> Arr:
    a = np.linspace(0, 2 * np.pi, 90)
    return np.stack([x + radius * np.cos(a), y + radius * squash * np.sin(a)], 1)
