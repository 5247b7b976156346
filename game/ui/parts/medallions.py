"""A gain or a loss, as an emblem in a brushed ring with its words beneath."""

from components.run import Report
from game.text.stakes_text import describe_report
from game.text.translator import Translator
from game.ui import theme
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter


def draw_ring(painter: Painter, box: Box, ink: theme.Colour, light: theme.Colour) -> None:
    painter.picture("ui/glow", box.grown(box.width * 0.7), light, 0.5, flicker=0.3)
    painter.picture("ui/disc", box, theme.SUMI, 0.9)
    painter.picture("ui/ring", box.grown(box.width * 0.08), ink)


def draw_changes(painter: Painter, tr: Translator, report: Report, room: Box) -> None:
    """Darkness, candles and coins, side by side and as large as the room allows."""
    every = (
        (Report(darkness=report.darkness), report.darkness > 0, "ui/dark", 1.0, theme.WHITE),
        (Report(candles=report.candles), report.candles < 0, "board/flame", 0.55, theme.EMBER),
        (Report(coins=report.coins), report.coins < 0, "ui/coin", 1.0, theme.WHITE),
    )
    shown = [each for each in every if each[0] != Report()]
    for place, (change, is_loss, picture, slimness, tint) in enumerate(shown):
        pitch = min(230, room.width / len(shown))
        size, ink = min(pitch * 0.6, room.height - 50), theme.CORAL if is_loss else theme.LAMPLIGHT
        box = Box.around(room.centre.moved((place - (len(shown) - 1) / 2) * pitch, -20), size)
        draw_ring(painter, box, ink, theme.BLOOD if is_loss else theme.EMBER)
        painter.picture(picture, Box.around(box.centre, size * 0.6 * slimness, size * 0.6), tint)
        beneath = Point(box.centre.x, box.bottom + 32)
        painter.text(describe_report(tr, change), beneath, theme.MENU, ink, Align.CENTRE, width=pitch - 10)
