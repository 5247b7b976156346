"""Rounded bodies under the moon."""

from collections.abc import Iterator
from contextlib import contextmanager

import cv2
import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.fields import Arr, blur, noise, step
from tools.art.brush.palette import MIST, SUMI
from tools.art.brush.paths import Path, curves, shapes
from tools.art.modelling.shading import tone

MOON = np.array([0.56, -0.56, 0.61])


def _cover(c: Canvas, path: Path) -> Arr:
    cover = np.zeros(c.x.shape, np.float32)
    area, mask = c.mask(shapes(path), 2)
    cover[area] = mask
    return cover


def _relief(c: Canvas, mask: Arr, area: tuple[slice, slice], swell: str, hollow: str) -> tuple[Arr, Arr]:
    """How much moonlight each pixel catches, and how many units it lies inside the edge."""
    inset = cv2.distanceTransform((mask > 0.5).astype(np.uint8), cv2.DIST_L2, 5)
    radius = max(float(inset.max()), 1)
    height = blur(np.sqrt(inset * (2 * radius - inset)), radius / 7) * 0.8
    sunk = np.zeros_like(mask)
    for paths, sign in ((swell, 1), (hollow, -1)):
        for spine in paths.split("|") if paths else ():
            width = curves(spine)[0][:, 2].max() * c.zoom * c.scale
            bump = blur(_cover(c, spine)[area], width * 0.24)
            height += sign * bump * width * 0.3
            sunk += bump * (sign < 0)
    dy, dx = np.gradient(height)
    lit = (MOON[2] - dx * MOON[0] - dy * MOON[1]) / np.sqrt(1 + dx * dx + dy * dy)
    return lit - 0.22 * sunk, blur(inset, 1.1) / c.scale


@contextmanager
def mass(
    c: Canvas,
    path: Path,
    colour: str,
    swell: str = "",
    hollow: str = "",
    line: float = 4,
    grain: float = 0.07,
    hem: float = 0,
) -> Iterator[None]:
    """A body shaded in tides of ink, with a broken contour. Marks made inside the block stay on it.

    `swell` and `hollow` are spines of muscle, bone and crease; `grain` is how far the bristles show; over the last
    `hem` units of its lower edge the brush runs dry.
    """
    cover, seed = _cover(c, path), c.rng.uniform(0, 99)
    left, top, w, h = cv2.boundingRect((cover > 0).astype(np.uint8))
    area = np.s_[max(top - 6, 0) : top + h + 6, max(left - 6, 0) : left + w + 6]
    x, y, mask = c.x[area], c.y[area], cover[area]
    tooth, cloud = noise(x / 2.2, y / 2.2), noise(x / 40, y / 55, seed, True)
    mask = step(0.25, 0.75, blur(mask, 1.1 * c.scale) + 0.1 * noise(x / 9, y / 9, seed, True) * (mask > 0))
    lit, inset = _relief(c, mask, area, swell, hollow)
    lit += grain * (noise((x + y * 0.3 + cloud * 2) / 3, y / 46, seed) * 0.7 + cloud * 0.7) + 0.03 * tooth
    shade = 0.24 * step(0.6, 0.55, lit) + 0.3 * step(0.3, 0.24, lit) + 0.44 * step(0.85, -0.15, lit)
    under, c.px = c.px, np.zeros_like(c.px)
    c.lay(area, np.ones_like(mask), colour)
    c.lay(area, step(0.72, 1, lit) * 0.55, tone(colour, 0.4))
    c.lay(area, shade, tone(colour, -0.93))
    # A thread of reflected light keeps the dark side from sinking into the backdrop.
    c.lay(area, step(0.1, -0.2, lit) * step(line + 9, line, inset) * step(-0.8, 1, cloud + tooth * 0.6) * 0.2, MIST)
    yield
    if line:
        weight = min(line, inset.max() * 0.2) * np.clip(
            0.75 + 0.55 * noise(x / 38, y / 38, seed + 3) + 0.07 * tooth, 0, 2
        )
        c.lay(area, step(1.3, -1.3, inset - weight) * step(0, 1.5, weight), SUMI)
    if hem:
        below = cv2.warpAffine(mask, np.array([[1, 0, 0], [0, 1, -hem * c.scale / 2]]), mask.shape[::-1])
        below = cv2.GaussianBlur(below, (1, 0), 0, sigmaY=hem * c.scale / 3)
        lanes = noise((x + y * 0.25) / 3.4, y / 90, seed) * 0.15 + noise((x + y * 0.25) / 16, y / 120, seed) * 0.13
        dried = step(0.42, 0.22, below + lanes + 0.05 * tooth)
        mask = mask * (1 - dried * step(0.9, 0.5, below) * step(top + h * 0.5, top + h * 0.75, y * c.scale))
    paint, c.px = c.px[area] * mask[..., None], under
    under[area] = paint + under[area] * (1 - paint[..., 3:])


def solid(
    c: Canvas, path: Path, colour: str, swell: str = "", hollow: str = "", line: float = 4, grain: float = 0.07
) -> None:
    """A `mass` with nothing drawn on it."""
    with mass(c, path, colour, swell, hollow, line, grain):
        pass
