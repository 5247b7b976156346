"""Light and brush marks that show for a moment."""

from typing import NamedTuple

from components.terms import Element
from game.ui import theme
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Painter
from game.ui.motion.easing import arch, ease_out, span


class Flash(NamedTuple):
    at: Point
    colour: theme.Colour
    size: float
    seconds: float

    def draw(self, painter: Painter, progress: float) -> None:
        painter.flash(Box.around(self.at, self.size), self.colour, progress)


class Slash(NamedTuple):
    """It lands at once, drifts on with the blow, and dries up."""

    at: Point
    element: Element
    size: float
    flipped: bool
    seconds: float = 0.44

    def draw(self, painter: Painter, progress: float) -> None:
        out, way, picture = ease_out(span(progress, 0, 0.3)), -1 if self.flipped else 1, f"effects/slash_{self.element}"
        box = Box.around(self.at.moved(way * (22 * out - 20 + 8 * progress)), self.size * (0.72 + 0.28 * out))
        angle, dried = way * (16 * out - 16), span(progress, 0.25, 1)
        painter.picture(picture, box, flipped=self.flipped, angle=angle, mist=dried)
        painter.picture(picture, box, alpha=1 - out, flipped=self.flipped, angle=angle, glow=1)


class Radiance(NamedTuple):
    """Turning rays."""

    at: Point
    colour: theme.Colour
    size: float
    seconds: float

    def draw(self, painter: Painter, progress: float) -> None:
        box = Box.around(self.at, self.size * (0.5 + 0.5 * ease_out(progress)))
        painter.picture("effects/rays", box, self.colour, 0.55 * arch(progress**0.5), angle=36 * progress, glow=0.9)


class Halo(NamedTuple):
    """A ring that lies on the ground, and rises."""

    at: Point
    colour: theme.Colour
    size: float
    rise: float = 120
    seconds: float = 0.8

    def draw(self, painter: Painter, progress: float) -> None:
        width = self.size * (0.6 + 0.4 * ease_out(progress))
        box = Box.around(self.at.moved(0, -self.rise * progress**1.5), width, width * 0.26)
        painter.picture("board/base", box, self.colour, arch(progress**0.5), glow=0.6)


class Wisp(NamedTuple):
    """The thread of smoke from a flame just put out."""

    at: Point
    flipped: bool
    seconds: float = 1.5

    def draw(self, painter: Painter, progress: float) -> None:
        width, height = 18 + 16 * progress, 30 + 70 * ease_out(progress)
        box = Box(self.at.x - width / 2, self.at.y - height - 26 * progress + 8, width, height)
        painter.picture("effects/wisp", box, theme.GOFUN, 0.9 * (1 - progress), flipped=self.flipped)
