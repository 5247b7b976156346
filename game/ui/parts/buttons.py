"""How each look of control is drawn."""

from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import fitted, measure, wrap


def draw_button(painter: Painter, control: Control, *, focused: bool) -> None:
    box, label = control.box, control.label
    ink = (theme.WASHI if focused else theme.ASH) if control.dimmed else theme.GOFUN if focused else theme.WASHI
    match control.look:
        case Look.MENU:
            if focused:
                painter.picture(
                    "ui/stroke", Box(box.left - 14, box.top - 2, box.width + 50, box.height + 4), theme.LACQUER
                )
            painter.text(label, box.at(22, box.height / 2), theme.MENU, ink)
        case Look.PLAQUE:
            lit = theme.BLOOD if control.dimmed else theme.LACQUER
            painter.picture("ui/plaque", box.grown(8, 5), theme.SUMI)
            painter.picture("ui/plaque", box.grown(6, 3), lit if focused else theme.SLATE)
            _plaque_text(painter, control, ink)
        case Look.GRAND:
            paint = theme.SLATE if control.dimmed else theme.VERMILION if focused else theme.LACQUER
            if focused:
                painter.picture("ui/glow", box.grown(40, 30), theme.EMBER, 0.35)
                painter.picture("ui/button", box.grown(7), theme.LAMPLIGHT)
            painter.picture("ui/button", box.grown(4 if focused else 0), paint)
            style = fitted(label, theme.BUTTON, box.width - 56)
            painter.text(label, box.centre, style, theme.ASH if control.dimmed else theme.GOFUN, Align.CENTRE)
        case Look.LINK:
            if focused:
                painter.picture("ui/plaque", box.grown(4, 2), theme.LACQUER)
            painter.text(label, box.centre, fitted(label, theme.BODY, box.width - 8), ink, Align.CENTRE)


def _plaque_text(painter: Painter, control: Control, ink: theme.Colour) -> None:
    inner = control.box.grown(-min(26, control.box.width * 0.1), 0)
    if not control.note:
        painter.text(control.label, inner.centre, fitted(control.label, theme.NAME, inner.width), ink, Align.CENTRE)
        return
    style = fitted(
        control.label, theme.NAME, inner.width - min(measure(control.note, theme.BODY), inner.width / 2) - 12
    )
    painter.text(control.label, Point(inner.left, inner.centre.y), style, ink)
    room = inner.width - measure(control.label, style) - 10
    parts = control.note.split("\n")
    note_style = theme.BODY if len(parts) == 1 and measure(control.note, theme.BODY) <= room else theme.SMALL
    lines = [line for part in parts for line in wrap(part, note_style, room)]
    for number, line in enumerate(lines):
        at = Point(inner.right, inner.centre.y + (number - (len(lines) - 1) / 2) * note_style.leading)
        painter.text(line, at, note_style, theme.ASH if control.dimmed else theme.LAMPLIGHT, Align.RIGHT)
