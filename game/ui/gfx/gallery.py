"""Pictures in the atlas, each near the size at which it is drawn."""

import math
from typing import NamedTuple

from game.ui.gfx import pictures
from game.ui.gfx.atlas import SIDE, TALLEST, Atlas
from game.ui.gfx.pictures import Picture
from game.ui.gfx.stamps import Rect, plain_piece

WHOLE: Rect = (-0.5, -0.5, 1, 1)
_SMALL_AREA = 300 * 300
"""A picture this small is put in at every size at once, since it may be about to grow."""
_HALVINGS = 3


class Hung(NamedTuple):
    least: float
    """It is too large for anything drawn narrower than this."""
    cell: Rect
    piece: bytes


class Gallery:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._hung: dict[Picture, tuple[float, list[Hung]]] = {}
        """The widest that it can be drawn without being read again, and its sizes from the largest down."""

    def find(self, name: Picture, real_width: float) -> Hung:
        """The atlas has no mipmaps, so a picture drawn at under half its size is halved here, once."""
        found = self._hung.get(name)
        if found is None or real_width > found[0]:
            found = self._hung[name] = self._hang(name, real_width)
        for hung in found[1]:
            if real_width > hung.least:
                break
        return hung

    def clear(self) -> None:
        self._hung.clear()

    def _hang(self, name: Picture, real_width: float) -> tuple[float, list[Hung]]:
        image, widest, halvings = pictures.load(name).convert("RGBa"), math.inf, _HALVINGS
        image.thumbnail((SIDE, TALLEST))
        while halvings and image.width >= 2 * real_width and image.width * image.height > _SMALL_AREA:
            image, halvings = image.reduce(2), halvings - 1
            widest = image.width
        sizes = [image]
        while len(sizes) <= halvings and min(sizes[-1].size) > 8:
            sizes.append(sizes[-1].reduce(2))
        return widest, [
            self._framed(cell, size.width) for cell, size in zip(self._atlas.add(sizes), sizes, strict=True)
        ]

    def _framed(self, cell: Rect, width: int) -> Hung:
        """Half a texel in from the edge, so that no neighbour bleeds in."""
        left, top, across, down = cell
        inner = (left + 0.5 / SIDE, top + 0.5 / SIDE, across - 1 / SIDE, down - 1 / SIDE)
        return Hung(width / 2, cell, plain_piece(WHOLE, inner))
