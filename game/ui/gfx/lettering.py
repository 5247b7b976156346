"""Lines of text as runs of letters in the atlas, so that a new line or a running number costs almost nothing."""

from typing import NamedTuple

from PIL import Image

from game.ui.gfx import typesetting
from game.ui.gfx.atlas import Atlas
from game.ui.gfx.stamps import Rect, plain_piece
from game.ui.theme import Face

KEPT_LINES = 2000


class Line(NamedTuple):
    pieces: list[bytes]
    """In real pixels from the start of the line, on its middle. The last is empty, for `bytes.join`."""
    advance: float


class Lettering:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._letters: dict[typesetting.Letter, tuple[Rect, Rect]] = {}
        self._lines: dict[tuple[str, Face, float], Line] = {}

    def line(self, words: str, face: Face, pixel_size: float) -> Line:
        line = self._lines.get((words, face, pixel_size))
        if line is None:
            if len(self._lines) > KEPT_LINES:
                self._lines.clear()
            line = self._lines[words, face, pixel_size] = self._set(words, face, pixel_size)
        return line

    def clear(self) -> None:
        self._letters.clear()
        self._lines.clear()

    def learn(self, letters: str, face: Face, pixel_size: float) -> None:
        """Wherever between two pixels each may fall."""
        placed, _ = typesetting.lay_out(letters, face, pixel_size)
        self._add({letter._replace(nudge=nudge) for _, letter in placed for nudge in range(letter.zoom)})

    def _add(self, letters: set[typesetting.Letter]) -> None:
        # Adding a letter may empty the atlas, and then those already found have to be added again.
        while missing := [letter for letter in letters if letter not in self._letters]:
            for letter in missing:
                mask, left, top = typesetting.rasterise(letter)
                [cell] = self._atlas.add([Image.merge("RGBA", [mask] * 4)])
                self._letters[letter] = (left, top, *mask.size), cell

    def _set(self, words: str, face: Face, pixel_size: float) -> Line:
        placed, advance = typesetting.lay_out(words, face, pixel_size)
        self._add({letter for _, letter in placed})
        pieces = []
        for x, letter in placed:
            rect, cell = self._letters[letter]
            pieces.append(plain_piece((x + rect[0], *rect[1:]), cell))
        return Line([*pieces, b""], advance)
