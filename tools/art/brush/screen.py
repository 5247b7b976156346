"""A canvas measured in the game's virtual pixels, with lettering and whole-picture effects."""

from __future__ import annotations

import pathlib

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tools.art.brush.canvas import Canvas, Grade
from tools.art.brush.fields import Arr, blur, noise, step
from tools.art.brush.figure import Figure
from tools.art.brush.palette import GOFUN, MIST, SUMI
from tools.art.sources import BRUSH_FONT

ALL = np.s_[:, :]
PART_DENSITY, BACKDROP_DENSITY = 2, 1.5  # real pixels to a virtual one


def resized(px: Arr, w: int, h: int) -> Arr:
    return cv2.resize(px, (w, h), interpolation=cv2.INTER_AREA)


class Screen(Canvas):
    """Marks are placed in virtual pixels. `x` and `y` count half pixels, which keeps the grain as fine as the figures'."""

    def __init__(self, w: int, h: int, seed: int = 0, density: float = PART_DENSITY) -> None:
        super().__init__(w * 2, h * 2, density / 2, seed)
        self.frame, self.zoom = np.diag([2.0, 2, 1]), 2
        self.w, self.h, self.density = w, h, density

    def layer(self, seed: int = 0) -> Screen:
        """A clear sheet of the same size, so that `inside` marks and fades touch one thing only."""
        return Screen(self.w, self.h, seed, self.density)

    def put(self, layer: Screen) -> None:
        self.paste(layer.px, 0, 0)

    def paste(self, px: Arr, x: float, y: float) -> None:
        (h, w), left, top = self.px.shape[:2], round(x * self.density), round(y * self.density)
        px = px[max(-top, 0) : h - top, max(-left, 0) : w - left]
        under = self.px[max(top, 0) : max(top, 0) + px.shape[0], max(left, 0) : max(left, 0) + px.shape[1]]
        under[:] = px + under * (1 - px[..., 3:])

    def spirit(self, figure: Figure, x: float, y: float, size: float, flip: bool = False) -> None:
        """Centre a figure on (x, y). Paint it larger than `size`: reducing keeps hairlines alive."""
        side = size * (1 + Figure.MARGIN / 500)
        px = resized(figure.idle(), round(side * self.density), round(side * self.density))
        self.paste(px[:, ::-1] if flip else px, x - side / 2, y - side / 2)

    def text(
        self,
        x: float,
        y: float,
        words: str,
        size: float,
        colour: str = GOFUN,
        font: pathlib.Path = BRUSH_FONT,
        anchor: str = "lm",
        dry: float = 0,
        halo: float = 0,
        bold: float = 0,
    ) -> None:
        k = self.density * 2
        mask = Image.new("L", (self.px.shape[1] * 2, self.px.shape[0] * 2))
        face = ImageFont.truetype(font, round(size * k))
        ImageDraw.Draw(mask).text((x * k, y * k), words, 255, face, anchor, stroke_width=bold * k)
        m, u, v = (np.asarray(mask.reduce(2), np.float32) / 255) ** 0.8, self.x, self.y
        if halo:
            self.lay(ALL, blur(m, size * self.density / 9) * halo * 2.5, SUMI)
        if dry:
            streak = (
                noise((u - v * 0.3) / 70, (v + u * 0.3) / 3)
                + noise(u / 90, v / 90, 2, True)
                + 0.5 * noise(u / 2, v / 2)
            )
            m = m * step(-0.5, 0.5, streak + 3.2 - 3 * dry)
        self.lay(ALL, m, colour)

    def fog(self, y: float, depth: float, alpha: float, colour: str = MIST) -> None:
        n = noise(self.x / 700, self.y / 120, self.rng.uniform(0, 99), True)
        self.lay(ALL, np.exp(-(((self.y / 2 - y) / depth + 0.3 * n) ** 2)) * alpha * (1 + 0.25 * n), colour)

    def dim(self, grade: Grade, alpha: float, colour: str = SUMI) -> None:
        """A cloudy shadow over what is already painted, deepest where `grade` starts."""
        t = self.ramp(ALL, grade) + 0.07 * noise(self.x / 260, self.y / 200, 2, True)
        self.lay(ALL, step(1, 0, t) * alpha, colour, True)

    def vignette(self, strength: float) -> None:
        r = np.hypot(self.x / self.x.max() - 0.5, self.y / self.y.max() - 0.5)
        self.lay(ALL, step(0.3, 0.78, r + 0.025 * noise(self.x / 200, self.y / 200, 4, True)) * strength, SUMI, True)

    def tooth(self) -> None:
        """Press the washi texture through everything painted so far."""
        sheet = Canvas(self.px.shape[1], self.px.shape[0])
        sheet.paper("#808080")
        self.px[..., :3] *= 1 + (sheet.px[..., :3] * 2 - 1) * 1.3
