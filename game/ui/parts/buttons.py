"""How each look of control is drawn."""

from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter, Warp
from game.ui.gfx.typesetting import fitted, measure, wrap
from game.ui.motion.easing import ease_out

HOVER_SECONDS = 0.16


def draw_button(painter: Painter, control: Control, *, focused: bool, age: float = 1, sunk: float = 0) -> None:
    """`age` is how many seconds it has had the focus. `sunk` runs up to 1 as it is pressed."""
    if control.look is Look.CUSTOM:
        return
    warmth = ease_out(min(1, age / HOVER_SECONDS)) if focused else 0
    if sunk:
        centre = control.box.centre
        with painter.warped(Warp(centre, centre.moved(0, 2 * sunk), 1 - 0.05 * sunk)):
            _draw(painter, control, focused, warmth, sunk)
    else:
        key = ("button", control.box, control.look, control.label, control.note, control.dimmed, focused, warmth)
        painter.keep(key, lambda: _draw(painter, control, focused, warmth, 0))


def _draw(painter: Painter, control: Control, focused: bool, warmth: float, sunk: float) -> None:
    box, label = control.box, control.label
    ink = (theme.WASHI if focused else theme.ASH) if control.dimmed else theme.GOFUN if focused else theme.WASHI
    lit = theme.blend(theme.BLOOD if control.dimmed else theme.LACQUER, theme.CORAL, 0.45 * sunk)
    match control.look:
        case Look.MENU:
            if focused:
                stroke = Box(box.left - 14, box.top - 2, (box.width + 50) * (0.3 + 0.7 * warmth), box.height + 4)
                painter.picture("ui/stroke", stroke, lit)
            painter.text(label, box.at(22 + 8 * warmth, box.height / 2), theme.MENU, ink)
        case Look.PLAQUE:
            rim = theme.blend(theme.SUMI, theme.GOLD, 0 if control.dimmed else 0.8 * warmth)
            painter.picture("ui/plaque", box.grown(8 + 3 * warmth, 5), rim)
            painter.picture("ui/plaque", box.grown(6 + 3 * warmth, 3.4), theme.blend(theme.SLATE, lit, warmth))
            _plaque_text(painter, control, ink)
        case Look.GRAND:
            paint = theme.SLATE if control.dimmed else theme.blend(lit, theme.VERMILION, warmth * (1 - sunk))
            if focused and not control.dimmed:
                painter.picture("ui/glow", box.grown(40, 30), theme.EMBER, 0.35 * warmth, glow=0.6, flicker=0.2)
            if focused:
                painter.picture("ui/button", box.grown(6.5 * warmth), theme.ASH if control.dimmed else theme.LAMPLIGHT)
            painter.picture("ui/button", box.grown(4 * warmth), paint)
            style = fitted(label, theme.BUTTON, box.width - 56)
            painter.text(label, box.centre, style, theme.ASH if control.dimmed else theme.GOFUN, Align.CENTRE)
        case Look.LINK:
            if focused:
                painter.picture("ui/plaque", box.grown(12 * warmth - 8, 2), lit, 0.4 + 0.6 * warmth)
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
