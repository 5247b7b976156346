"""Small tags that say what a spirit or a king stands to lose. Each has words or a figure, and not a colour alone."""

from components.terms import Seat
from game.ui import theme
from game.ui.board import layout
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import fitted, measure
from game.ui.parts.gauges import wick

_HEIGHT, _WIDEST = 21, 56


def draw_badge(painter: Painter, anchor: layout.Anchor, words: str, *, grave: bool, warning: bool = False) -> None:
    """A warning, of what the enemy could do, is led by a diamond with an exclamation mark."""
    style, lead = fitted(words, theme.BODY.at_height(17), _WIDEST), 12 * warning
    width = measure(words, style) + 12 + lead
    box = Box(anchor.at.x - width * anchor.share, anchor.at.y - _HEIGHT / 2, width, _HEIGHT)
    painter.picture("ui/panel", box.grown(1.5), theme.SUMI if grave else theme.CORAL if warning else theme.WASHI)
    painter.picture("ui/panel", box, theme.VERMILION if grave else theme.SUMI)
    painter.text(words, box.centre.moved(lead / 2), style, theme.GOFUN, Align.CENTRE)
    if warning:
        draw_warning(painter, Point(box.left + 4, box.centre.y))


def draw_warning(painter: Painter, at: Point, ink: theme.Colour = theme.LAMPLIGHT) -> None:
    painter.picture("ui/panel", Box.around(at, 18), theme.SUMI, angle=45)
    painter.picture("ui/panel", Box.around(at, 15), ink, angle=45)
    painter.rectangle(Box.around(at.moved(0, -2.5), 2.6, 8), theme.SUMI)
    painter.rectangle(Box.around(at.moved(0, 4.8), 2.6), theme.SUMI)


def draw_cross(painter: Painter, at: Point, size: float, ink: theme.Colour) -> None:
    for grown, colour in ((1.2, theme.SUMI), (0, ink)):
        for angle in (-45, 45):
            painter.picture("ui/panel", Box.around(at, size, size * 0.2).grown(grown), colour, angle=angle)


def draw_doomed_candles(
    painter: Painter, seat: Seat, lit: int, count: int, words: str, *, warning: bool = False
) -> None:
    """The last `count` are crossed."""
    foot, doomed = layout.CANDLES[seat], range(max(0, lit - count), lit)
    for index in doomed:
        draw_cross(painter, Point(wick(foot, index).x, foot.y - 18), 17, theme.VERMILION)
    middle = (wick(foot, lit - max(1, count)).x + wick(foot, lit - 1).x) / 2
    anchor = layout.Anchor(Point(max(middle, foot.x + 16), foot.y + 4), 0.5)
    draw_badge(painter, anchor, words, grave=count >= lit, warning=warning)
