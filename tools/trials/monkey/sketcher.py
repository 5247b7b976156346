"""A painter that runs all of the screens' drawing, but reads no picture and sets no letter: those take the time."""

import arcade

from game.ui.gfx.gallery import WHOLE, Hung
from game.ui.gfx.lettering import Line
from game.ui.gfx.painter import Painter

_NO_PICTURE, _NO_LETTERS = Hung(0, WHOLE, b""), Line([b""], 0)


class _Blank:
    def find(self, *_: object) -> Hung:
        return _NO_PICTURE

    def line(self, *_: object) -> Line:
        return _NO_LETTERS

    def clear(self, *_: object) -> None:
        pass

    learn = clear


class Sketcher(Painter):
    def __init__(self, window: arcade.Window) -> None:
        super().__init__(window)
        self._gallery = self._lettering = self._window = _Blank()

    def _flush(self) -> bytes:
        return b""
