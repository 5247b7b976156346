"""Keyword tooltips, on a dark sheet that grows upwards."""

from collections.abc import Sequence

from game.text.tooltips import Tooltip
from game.ui import theme
from game.ui.geometry import Box
from game.ui.gfx.painter import Painter
from game.ui.gfx.typesetting import wrap

_PADDING, _GAP, _SMALLEST = 16, 6, 11


def set_tips(tips: Sequence[Tooltip], width: float, room: float) -> tuple[theme.Type, float]:
    """The largest type in which they all fit, and the height that they then take."""
    style = theme.SMALL
    while (height := sum(_height(tip, style, width) for tip in tips)) > room and style.height > _SMALLEST:
        style = style.at_height(round(style.height) - 1)
    return style, height


def write_tips(painter: Painter, tips: Sequence[Tooltip], room: Box, style: theme.Type) -> None:
    """From the top. Only a mod can have more than the room holds even in the smallest type, and those are left off."""
    y, term_style = room.top, style.at_height(style.height + 2)
    for tip in tips:
        if y + _height(tip, style, room.width) > room.bottom + _GAP:
            break
        at = room.at(0, y - room.top + term_style.leading / 2)
        painter.text(tip.term, at, term_style, theme.GOLD, width=room.width)
        y = painter.paragraph(tip.meaning, Box(room.left, y + term_style.leading, room.width, 0), style) + _GAP


def draw_tips(painter: Painter, tips: Sequence[Tooltip], room: Box) -> None:
    """Against the bottom of the room."""
    if tips:
        style, height = set_tips(tips, room.width - 2 * _PADDING, room.height - _PADDING)
        height = min(room.height, height + _PADDING)
        sheet = Box(room.left, room.bottom - height, room.width, height)
        painter.picture("ui/panel", sheet.grown(1.5), theme.ASH)
        painter.picture("ui/panel", sheet, theme.SUMI)
        write_tips(painter, tips, sheet.grown(-_PADDING, -10), style)


def _height(tip: Tooltip, style: theme.Type, width: float) -> float:
    return style.at_height(style.height + 2).leading + len(wrap(tip.meaning, style, width)) * style.leading + _GAP
