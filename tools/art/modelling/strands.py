"""Pelts, straw and coarse hair."""

import cv2
import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.fields import Arr
from tools.art.brush.paths import curves, even, normals
from tools.art.modelling.shading import tone


def flanks(spine: Arr, spread: float = 1) -> list[Arr]:
    """The two edges of a spine of x,y,width points, as guides for `hair`."""
    return [spine[:, :2] + normals(spine) * spine[:, 2:] * spread * side for side in (-0.5, 0.5)]


def comb(
    c: Canvas, flow: str, count: int, length: float, width: float = 3, within: str = "", vary: float = 0.16
) -> None:
    """Drag the paint already laid along the `flow` curves in small flicks, making a pelt, plumage or coarse cloth."""
    rng, wet = c.rng, (c.px[..., 3] > 0.9).astype(np.uint8)

    def pixels(p: Arr) -> Arr:
        return c.place(p) * c.scale

    if within:
        wet &= cv2.fillPoly(np.zeros_like(wet), [pixels(p).astype(np.int32) for p in curves(within, True)], (1,))
    spots = np.argwhere(wet)
    roots = spots[(rng.random(count) * len(spots)).astype(int)]
    guides = [pixels(even(p, 12)) for p in curves(flow)]
    posts, headings = np.vstack(guides), np.vstack([normals(g)[:, ::-1] * (1, -1) for g in guides])
    way = (((roots[:, None, ::-1] - posts) ** 2).sum(2) + 20) ** -2.0 @ headings
    angle = np.arctan2(way[:, 1], way[:, 0]) + rng.normal(0, 0.14, count)
    t, unit = np.linspace(0, 1, 6), c.scale * c.zoom
    along = (length * unit * rng.uniform(0.4, 1.2, (count, 1))) * (t - 0.2)
    bend = along * t * rng.normal(0, 0.13, (count, 1))
    half = width * unit * rng.uniform(0.25, 0.7, (count, 1)) * np.sin(np.pi * t**0.7)
    flicks = np.c_[along + 1j * (bend + half), (along + 1j * (bend - half))[:, ::-1]] * np.exp(1j * angle)[:, None]
    flicks = (flicks + (roots[:, 1] + 1j * roots[:, 0])[:, None]) * 2
    picked = c.px[roots[:, 0], roots[:, 1]]
    colours = np.clip(picked[:, :3] / picked[:, 3:] * rng.normal(1, vary, (count, 1)).clip(0.4, 1.35), 0, 0.94) * 255
    big = np.zeros((wet.shape[0] * 2, wet.shape[1] * 2, 4), np.uint8)
    for flick, colour in zip(flicks, colours, strict=True):
        cv2.fillPoly(big, [(np.c_[flick.real, flick.imag] * 8).astype(np.int32)], (*colour.tolist(), 255), shift=3)
    layer = cv2.resize(big, wet.shape[::-1], interpolation=cv2.INTER_AREA).astype(np.float32) / 255 * 0.88
    c.px[:] = layer + c.px * (1 - layer[..., 3:])


def thatch(c: Canvas, guides: str, colour: str, count: int = 110, width: float = 4, stray: float = 7) -> None:
    """Straw or coarse hair in three loads: ink, colour and moonlight."""
    c.hair(guides, count, width * 2, tone(colour, -0.85), 1, stray, 0.75)
    c.hair(guides, count, width, tone(colour, -0.25), 0.9, stray, 0.55)
    c.hair(guides, count // 3, width * 0.7, tone(colour, 0.3), 0.9, stray * 1.4, 0.45)
