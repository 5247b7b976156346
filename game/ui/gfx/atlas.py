"""One texture that holds every picture and letter in use."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import arcade
from PIL import Image

from game.ui.gfx.stamps import Rect

SIDE = 4096
TALLEST = 2048
"""A picture this tall still fits in an empty atlas, with its smaller sizes."""
_SHELF_WIDTH, _SHELF_STEP, _TALLEST_SHELF = 512, 8, 64


class _Room(NamedTuple):
    left: int
    top: int
    width: int
    height: int


class Atlas:
    """A large picture is cut from the free room that fits it best. Small ones share shelves, cut in the same way."""

    def __init__(self, context: arcade.ArcadeContext, when_full: Callable[[], object]) -> None:
        """`when_full` must draw or drop all that points into the atlas, and then `clear` it."""
        edge = context.CLAMP_TO_EDGE
        self.texture = context.texture((SIDE, SIDE), wrap_x=edge, wrap_y=edge)
        self._when_full = when_full
        self.clear()

    @property
    def fullness(self) -> float:
        return 1 - sum(room.width * room.height for room in self._free) / SIDE**2

    def clear(self) -> None:
        self._free = [_Room(0, 0, SIDE, SIDE)]
        self._shelves: dict[int, _Room] = {}

    def add(self, images: Sequence[Image.Image]) -> list[Rect]:
        """Takes premultiplied RGBA, and returns where each lies, in shares of the texture."""
        rooms = [self._place(*image.size) for image in images]
        if None in rooms:
            self._when_full()
            return self.add(images)
        cells = []
        for image, (left, top, _, _) in zip(images, filter(None, rooms), strict=True):
            self.texture.write(image.tobytes(), viewport=(left, top, *image.size))
            cells.append((left / SIDE, top / SIDE, image.width / SIDE, image.height / SIDE))
        return cells

    def _place(self, width: int, height: int) -> _Room | None:
        if height > _TALLEST_SHELF or width > _SHELF_WIDTH // 4:
            return self._cut(width, height)
        height += -height % _SHELF_STEP
        shelf = self._shelves.get(height)
        if shelf is None or shelf.width < width:
            shelf = self._cut(_SHELF_WIDTH, height)
        if shelf:
            self._shelves[height] = _Room(shelf.left + width, shelf.top, shelf.width - width, height)
        return shelf

    def _cut(self, width: int, height: int) -> _Room | None:
        fitting = [room for room in self._free if room.width >= width and room.height >= height]
        if not fitting:
            return None
        self._free.remove(room := min(fitting, key=lambda room: room.width * room.height))
        spare_width, spare_height = room.width - width, room.height - height
        across = spare_height >= spare_width  # the larger remnant keeps the corner
        beside = _Room(room.left + width, room.top, spare_width, height if across else room.height)
        below = _Room(room.left, room.top + height, room.width if across else width, spare_height)
        self._free += [remnant for remnant in (beside, below) if min(remnant.width, remnant.height) >= _SHELF_STEP]
        return _Room(room.left, room.top, width, height)
