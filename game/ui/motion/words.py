"""Words that show for a moment."""

from typing import NamedTuple

from game.ui import theme
from game.ui.geometry import WIDTH, Box, Point
from game.ui.gfx.painter import Align, Painter, Warp
from game.ui.gfx.typesetting import fitted, measure
from game.ui.motion.easing import ease_out, overshoot, span

_BANNER = Point(660, 104)


def _on_screen(at: Point, width: float) -> Point:
    return Point(min(max(at.x, width / 2), WIDTH - width / 2), max(at.y, 20))


class Pop(NamedTuple):
    at: Point
    words: str
    colour: theme.Colour
    size: float
    seconds: float = 1.1

    def draw(self, painter: Painter, progress: float) -> None:
        style, alpha = theme.Type(self.size), min(1, 14 * progress + 0.3, 4 * (1 - progress))
        width = measure(self.words, style) + 26
        at = _on_screen(self.at.moved(0, -30 * ease_out(progress) - 36 * progress), width)
        painter.picture("ui/plaque", Box.around(at, width, self.size * 1.3), theme.SUMI, 0.88 * alpha)
        painter.text(self.words, at, style, self.colour, Align.CENTRE, alpha)


class Leap(NamedTuple):
    """It bursts out too large, settles, hangs to be read, and goes."""

    at: Point
    words: str
    colour: theme.Colour
    size: float
    seconds: float = 1.0

    def draw(self, painter: Painter, progress: float) -> None:
        style, landed, gone = theme.Type(self.size), span(progress, 0, 0.22), span(progress, 0.72, 1)
        width = measure(self.words, style) * 1.25 + self.size * 1.1
        at = _on_screen(self.at.moved(0, -46 * overshoot(landed) - 20 * gone), width)
        with painter.warped(Warp(at, zoom=1 + 0.7 * (1 - landed) ** 2, alpha=1 - gone)):
            painter.picture("effects/splat", Box.around(at, width, self.size * 1.8), theme.SUMI, 0.92)
            ink = theme.blend(theme.WHITE, self.colour, landed)
            for weight in (0, 0.7):  # the face has no bold
                painter.text(self.words, at.moved(weight), style, ink, Align.CENTRE)


class Banner(NamedTuple):
    at: Point
    words: str
    colour: theme.Colour
    seconds: float

    def draw(self, painter: Painter, progress: float) -> None:
        draw_banner(painter, self.at, self.words, self.colour, span(progress, 0, 0.28), span(progress, 0.7, 1))


def draw_banner(
    painter: Painter, at: Point, words: str, colour: theme.Colour, drawn: float = 1, gone: float = 0
) -> None:
    """The stroke is `drawn` from the left, and then the words come."""
    whole = Box.around(at.moved(14), *_BANNER)
    stroke = whole._replace(width=whole.width * (0.1 + 0.9 * ease_out(drawn)))
    painter.picture("effects/sweep", stroke.moved(-3, 5), theme.SUMI, 0.9 * (1 - gone), mist=gone)
    painter.picture("effects/sweep", stroke, colour, 1 - gone, mist=gone)
    style, alpha = fitted(words, theme.Type(50), 440), span(drawn, 0.3, 0.9) * max(0, 1 - 1.6 * gone)
    painter.text(words, at.moved(30 * (ease_out(drawn) - 1) + 20 * gone), style, theme.GOFUN, Align.CENTRE, alpha)
