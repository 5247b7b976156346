"""A painter that draws nothing, and notes where each line of text and each thing to write on would be."""

import functools
import re
from collections.abc import Callable
from types import SimpleNamespace
from typing import NamedTuple
from unittest import mock

from game.ui.geometry import SCREEN, Box, Point, Viewport
from game.ui.gfx import typesetting
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.pictures import SOLID
from game.ui.theme import Face, Type

WINDOWS = (Viewport(1280, 720), Viewport(1280, 800), Viewport(1920, 1080), Viewport(3440, 1440))
SURFACES = {
    f"ui/{name}" for name in ("panel", "paper", "plaque", "button", "speech", "card_paper", "card_back", "disc")
}
_SCALES = sorted({window.scale for window in WINDOWS})
_OPAQUE = 0.5
_NEAR_THE_SCREEN = SCREEN.grown(10_000)
"""What is drawn further off is only being read ahead."""
_INK, _FIGURE_INK = 0.48, 0.36
"""How far letters reach above and below the middle of their line, in heights of their type."""
_FIGURES = re.compile(r"[0-9A-Z/+−×%? ]+")


class Line(NamedTuple):
    words: str
    box: Box
    at: Point
    style: Type


class Surface(NamedTuple):
    name: str
    box: Box


class Proof(NamedTuple):
    marks: list[Line | Surface]
    """In the order of drawing."""
    wrappings: list[tuple[str, tuple[str, ...]]]
    """Each text that was wrapped, with its lines."""


@functools.cache
def _longest(words: str, face: Face, height: float) -> float:
    """Letters are spaced at their real size, so a line is a little longer in some windows than in others."""
    return max(typesetting.lay_out(words, face, round(height * scale, 1))[1] / scale for scale in _SCALES)


def _is_a_bar(name: str, box: Box) -> bool:
    """Paper also lends its grain to the filled part of a gauge."""
    return name == "ui/card_paper" and box.height < 24


class Galley(Painter):
    def __init__(self) -> None:
        self.time, self.low_effects, self.backdrops = 0.0, False, SimpleNamespace()
        self.shakes = self.flashes = self.reddens = True
        self._warp = None
        self._proof = Proof([], [])

    def pull(self, draw: Callable[[Painter], object]) -> Proof:
        self._proof, wrap = Proof([], []), typesetting._wrap

        def noting(text: str, *room: object) -> tuple[str, ...]:
            self._proof.wrappings.append((text, lines := wrap(text, *room)))
            return lines

        with mock.patch.object(typesetting, "_wrap", noting):
            draw(self)
        return self._proof

    def picture(self, name, box, colour=None, alpha=1, **_) -> None:
        if alpha >= _OPAQUE and name == SOLID and box == SCREEN:
            self._proof.marks.clear()  # a veil: what lies beneath is read in a proof of its own
        elif alpha >= _OPAQUE and name in SURFACES and not _is_a_bar(name, box):
            self._proof.marks.append(Surface(name, self._placed(box)))

    def keep(self, key, draw) -> None:
        draw()

    def repeat(self) -> bool:
        return False

    def _ignore(self, *_, **__) -> None:
        pass

    backdrop = figure = prepare_letters = tidy = forget = shake = _ignore

    def _line(self, words: str, at: Point, style: Type, colour, align: Align, alpha: float) -> None:
        if words.strip() and alpha >= _OPAQUE and _NEAR_THE_SCREEN.holds(at):
            length = _longest(words, style.face, style.height)
            reach = style.height * (_FIGURE_INK if _FIGURES.fullmatch(words) else _INK)
            box = Box(at.x - length * align.value, at.y - reach, length, 2 * reach)
            self._proof.marks.append(Line(words, self._placed(box), at, style))

    def _placed(self, box: Box) -> Box:
        """Turning is left out: what is turned is turned together with its words."""
        if not (warp := self._warp):
            return box
        across, about, to = warp.zoom * abs(warp.squeeze), warp.about, warp.to or warp.about
        centre = to.moved((box.centre.x - about.x) * across, (box.centre.y - about.y) * warp.zoom)
        return Box.around(centre, box.width * across, box.height * warp.zoom)
