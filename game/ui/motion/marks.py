"""What shows for a moment over a scene: words, a flash, a slash."""

from typing import NamedTuple

from game.ui import theme
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import measure
from game.ui.motion.easing import ease_out


class Pop(NamedTuple):
    at: Point
    words: str
    colour: theme.Colour
    size: float
    seconds: float = 1.1

    def draw(self, painter: Painter, progress: float) -> None:
        style, alpha = theme.Type(self.size), min(1, 4 * (1 - progress))
        at = self.at.moved(0, -56 * ease_out(progress))
        plaque = Box.around(at, measure(self.words, style) + 26, self.size * 1.3)
        painter.picture("ui/plaque", plaque, theme.SUMI, 0.85 * alpha)
        painter.text(self.words, at, style, self.colour, Align.CENTRE, alpha)


class Flash(NamedTuple):
    at: Point
    colour: theme.Colour
    size: float
    seconds: float

    def draw(self, painter: Painter, progress: float) -> None:
        painter.flash(Box.around(self.at, self.size), self.colour, progress)


class Slash(NamedTuple):
    at: Point
    colour: theme.Colour
    size: float
    flipped: bool
    seconds: float = 0.35

    def draw(self, painter: Painter, progress: float) -> None:
        painter.picture("board/slash", Box.around(self.at, self.size), self.colour, 1 - progress, flipped=self.flipped)
