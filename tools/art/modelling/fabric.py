"""Hanging cloth and laced armour."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

import cv2
import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.palette import SUMI
from tools.art.brush.paths import Path, curves, even, normals, shapes
from tools.art.modelling.masses import MOON, mass
from tools.art.modelling.shading import tone


def drape(c: Canvas, folds: str, colour: str, width: float = 34) -> None:
    """Each fold is a dry pull of light, a wet pull of ink beside it, and a nail-headed line between them."""
    for fold in curves(folds):
        p = even(fold, 40)
        broad = width * c.rng.uniform(0.7, 1.3)
        across = normals(p) * np.sin(np.linspace(0.25, 2.6, 40))[:, None] * broad * 0.36
        side = 1 if normals(p).mean(0) @ MOON[:2] > 0 else -1
        c.stroke(p + across * side, broad * 1.2, SUMI, 0.72, 0.48, 0.85 * side)
        c.stroke(p - across * side, broad * 0.9, tone(colour, 0.3), 0.8, 0.6, -0.7 * side)
        c.stroke(p, 2.5 + broad * 0.1, dry=0.35)


def _pull_edges(c: Canvas, outline: Path, colour: str, width: float) -> None:
    """Loose strokes down both sides of a shape: heavy ink away from the moon, a dry glimmer towards it."""
    for shape in shapes(outline):
        ring = even(shape, 120)[:, :2]
        ring = np.roll(ring, -ring[:, 1].argmin(), 0)
        lowest = ring[:, 1].argmax()
        dark, lit = sorted((ring[: lowest + 1], ring[lowest:][::-1]), key=lambda side: side[:, 0].mean())
        dark, lit = even(dark, 40), even(lit, 40)
        for stretch in (dark[1:20], dark[13:33]):
            eased = cv2.blur(stretch, (1, 5), borderType=cv2.BORDER_REPLICATE)
            c.stroke(eased + np.array([width * 0.1, 0]), width * 0.75, SUMI, 0.85, 0.56)
        c.stroke(dark[3:26] - (width * 0.14, 0), width * 0.2, tone(colour, 0.25), 0.55, 0.66)
        c.stroke(lit[2:24] - (width * 0.2, 0), width * 0.3, tone(colour, 0.45), 0.7, 0.64)


@contextmanager
def garment(c: Canvas, outline: Path, colour: str, folds: str, width: float = 34) -> Iterator[None]:
    """Hanging cloth. A pattern or stain painted inside the block lies under the folds."""
    with mass(c, outline, colour, line=3, grain=0.1, hem=width * 1.5):
        yield
        drape(c, folds, colour, width)
    _pull_edges(c, outline, colour, width)


def cloth(c: Canvas, outline: Path, colour: str, folds: str, width: float = 34) -> None:
    """A plain `garment`."""
    with garment(c, outline, colour, folds, width):
        pass


def fray(c: Canvas, pulls: str, colour: str) -> None:
    """Broad dry strokes that let a hem run out into the night."""
    c.stroke(pulls, 0, tone(colour, -0.55), 0.95, 0.6)
    c.stroke(pulls, 0, colour, 0.7, 0.8, 0.6)


def lames(c: Canvas, top: str, bottom: str, rows: int, colour: str, lace: str, trim: str) -> None:
    """Rows of laced armour between two curves, each lapping the one below."""
    a, b = even(curves(top)[0], 31), even(curves(bottom)[0], 31)
    gap = float(np.hypot(*(b - a)[15])) / rows
    edges = [a + (b - a) * i / rows + c.rng.normal(0, 1.6, 2) for i in range(rows + 1)]
    flare = np.linspace(-1, 1, 31)[:, None] * (a[-1] - a[0]) / np.hypot(*(a[-1] - a[0])) * 5
    outline = (
        [e[0] + k * flare[0] for e in edges for k in (1, 0)],
        [e[-1] + k * flare[-1] for e in edges for k in (1, 0)],
    )
    with mass(c, np.vstack([a, outline[1], b[::-1], outline[0][::-1]]), colour, grain=0.14):
        for hi, lo in pairwise(edges):
            c.stroke((hi * 0.3 + lo * 0.7)[::-1], gap * 0.5, tone(colour, 0.45), c.rng.uniform(0.4, 0.8), 0.62)
            for j in range(2, 30, 2):
                laced = j in (6, 8, 22, 24) and c.rng.random() < 0.85
                c.stroke(
                    np.array([hi[j], lo[j]]), 6.5 if laced else 2.6, lace if laced else SUMI, 0.85 if laced else 0.55
                )
            c.stroke(np.c_[hi, np.full(31, gap * 0.36)], 0, SUMI, 0.9, 0.3)
    c.stroke(b[::-1], 7, trim, 0.9, 0.5)
