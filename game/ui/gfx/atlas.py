"""One texture that holds every picture and letter in use, on shelves."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import arcade
from PIL import Image

from game.ui.gfx.stamps import Rect

SIDE = 4096
TALLEST = 1700
"""A picture this tall still fits in an empty atlas, with its smaller sizes."""


@dataclass
class _Shelf:
    top: int
    height: int
    used: int = 0


class Atlas:
    def __init__(self, context: arcade.ArcadeContext, when_full: Callable[[], object]) -> None:
        """`when_full` must draw or drop all that points into the atlas, and then `clear` it."""
        edge = context.CLAMP_TO_EDGE
        self.texture = context.texture((SIDE, SIDE), wrap_x=edge, wrap_y=edge)
        self._when_full = when_full
        self.clear()

    @property
    def fullness(self) -> float:
        return self._bottom / SIDE

    def clear(self) -> None:
        self._shelves: list[_Shelf] = []
        self._bottom = 0

    def add(self, images: Sequence[Image.Image]) -> list[Rect]:
        """Takes premultiplied RGBA, and returns where each lies, in shares of the texture."""
        places = [self._place(*image.size) for image in images]
        if None in places:
            self._when_full()
            return self.add(images)
        cells = []
        for image, (left, top) in zip(images, filter(None, places), strict=True):
            self.texture.write(image.tobytes(), viewport=(left, top, *image.size))
            cells.append((left / SIDE, top / SIDE, image.width / SIDE, image.height / SIDE))
        return cells

    def _place(self, width: int, height: int) -> tuple[int, int] | None:
        for shelf in self._shelves:
            if height <= shelf.height <= height * 1.5 + 8 and shelf.used + width <= SIDE:
                shelf.used += width
                return shelf.used - width, shelf.top
        top, roomy = self._bottom, height + min(height // 6, 60) + 2
        if top + roomy > SIDE:
            return None
        self._shelves.append(_Shelf(top, roomy, width))
        self._bottom += roomy
        return 0, top
