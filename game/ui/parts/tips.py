"""Keyword tooltips, on a dark sheet that grows upwards."""

from collections.abc import Sequence

from game.text.tooltips import Tooltip
from game.ui import theme
from game.ui.geometry import Box
from game.ui.gfx.painter import Painter
from game.ui.gfx.typesetting import fitted, wrap

_TERM_HEIGHT, _PADDING = 23, 16


def draw_tips(painter: Painter, tips: Sequence[Tooltip], room: Box) -> None:
    """As many as the room holds, against its bottom."""
    width, shown, height = room.width - 2 * _PADDING, list[Tooltip](), float(_PADDING)
    for tip in tips:
        needed = _TERM_HEIGHT + len(wrap(tip.meaning, theme.SMALL, width)) * theme.SMALL.leading + 6
        if height + needed <= room.height:
            shown.append(tip)
            height += needed
    if not shown:
        return
    sheet = Box(room.left, room.bottom - height, room.width, height)
    painter.picture("ui/panel", sheet.grown(1.5), theme.ASH)
    painter.picture("ui/panel", sheet, theme.SUMI)
    line = Box(sheet.left + _PADDING, sheet.top + 10, width, 0)
    for term, meaning in shown:
        painter.text(term, line.at(0, 11), fitted(term, theme.BODY, width), theme.GOLD)
        line = line._replace(top=painter.paragraph(meaning, line.moved(0, _TERM_HEIGHT), theme.SMALL) + 6)
