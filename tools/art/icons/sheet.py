"""The sheet that an icon is painted on, and the stuffs that things are made of."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum

import cv2
import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.fields import blur, noise, step
from tools.art.brush.palette import SUMI
from tools.art.brush.paths import Path, curves, tube


class Stuff(Enum):
    """Body colour, shadow and the light on its edge."""

    BONE = "#ddd2b4", "#33241a", "#fff8e4"
    PAPER = "#e6dfcb", "#3c3a3c", "#fffaf0"
    SKIN = "#d5dbd6", "#232c38", "#f6faf6"
    GHOST = "#8faeb2", "#0b1c28", "#e2f6f4"
    STRAW = "#c2a666", "#2e1e0e", "#f0dea8"
    WOOD = "#70492a", "#150c08", "#c49c68"
    PINE = "#b8966a", "#2c1a0e", "#ecd8ac"
    IRON = "#34363e", "#060608", "#a9b2b8"
    STEEL = "#9aa4ab", "#14181f", "#f4f6f0"
    STONE = "#7c8284", "#0e1116", "#cdd6d4"
    GOLD = "#c39a48", "#22160a", "#fff0c0"
    BRONZE = "#7a7648", "#0e1612", "#e2d69c"
    RED = "#a62f1e", "#240606", "#f08c60"
    BLACK = "#17141a", "#000000", "#77747c"
    LEAF = "#66765a", "#0a1610", "#cfdcaa"
    CLAY = "#7a5c46", "#170d0a", "#dcb888"


class Sheet(Canvas):
    """560 x 540 for a card, whose cost covers the top left 160 x 160; 500 x 500 for a mark."""

    def __init__(self, width: int, height: int, name: str) -> None:
        super().__init__(width, height, 1, zlib.crc32(name.encode()))

    def solid(self, path: Path, stuff: Stuff, line: float = 6, shade: float = 0.8, grain: float = 80) -> None:
        """A modelled shape, dragged over with a dry brush at `grain` degrees and lit along its upper right edge."""
        colour, shadow, light = stuff.value
        cos, sin = np.cos(np.radians(grain)), np.sin(np.radians(grain))
        for outline in curves(path, True):
            area, mask = self.mask([outline], 12)
            girth = float(cv2.distanceTransform((mask > 0.5).astype(np.uint8), cv2.DIST_L2, 3).max())
            self.form(outline, colour, line, shade, min(girth * 0.55 + 2, 48) / self.zoom, shadow)
            x, y, seed = self.x[area], self.y[area], self.rng.uniform(0, 99)
            streak = noise((x * cos + y * sin) / 60, (y * cos - x * sin) / 3.2, seed) + 0.45 * noise(x / 2.4, y / 2.4)
            patch, reach = noise(x / 60, y / 60, seed, True), 3 + girth * 0.13
            core = step(0.75, 1, blur(mask, line * self.zoom * 0.4 + 0.5))
            moved = cv2.warpAffine(blur(mask, reach * 0.7), np.array([[1, 0, -reach], [0, 1, reach]]), mask.shape[::-1])
            self.lay(area, core * step(0.7, 2.2, streak + 0.7 * patch) * shade * 0.42, shadow)
            self.lay(area, core * step(0.1, 0.8, (1 - moved) * (1 - 0.35 * streak)) * 0.62, light)

    def rod(self, spines: str, stuff: Stuff, line: float = 5, shade: float = 0.8) -> None:
        """A solid round each spine of x,y,width points."""
        for spine in curves(spines):
            dx, dy = self.place(spine[-1]) - self.place(spine[0])
            self.solid(tube(spine), stuff, line, shade, float(np.degrees(np.arctan2(dy, dx))))

    @contextmanager
    def within(self, path: Path) -> Iterator[None]:
        """Keep every mark within an outline: a pattern on cloth, a face in a mirror."""
        before, kept = self.px.copy(), np.zeros_like(self.x)
        area, mask = self.mask([outline[:, :2] for outline in curves(path, True)], 2)
        kept[area] = mask
        yield
        self.px = before + (self.px - before) * kept[..., None]

    @contextmanager
    def apart(self, alpha: float = 1) -> Iterator[None]:
        """Paint on a clear layer, so that fades and `inside` marks touch one thing only."""
        under, self.px = self.px, np.zeros_like(self.px)
        yield
        self.px = self.px * alpha + under * (1 - self.px[..., 3:] * alpha)

    def ink(self, path: Path, width: float = 0, colour: str = SUMI, alpha: float = 1) -> None:
        """A fully loaded stroke."""
        self.stroke(path, width, colour, alpha, 0.12)
