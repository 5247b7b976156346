"""Keyword tooltips side by side, for screens where a column of them would hide the picture."""

from collections.abc import Sequence

from game.text.tooltips import Tooltip
from game.ui import theme
from game.ui.geometry import Box
from game.ui.gfx.painter import Painter
from game.ui.gfx.typesetting import wrap

_WIDEST, _PADDING, _TERM = 460, 12, 32


def draw_tips_abreast(painter: Painter, tips: Sequence[Tooltip], room: Box) -> None:
    """All of them, on the room's floor. The sheet grows past its top if it must."""
    if not tips:
        return
    pitch = min(_WIDEST, room.width / len(tips))
    width = pitch - 2 * _PADDING
    height = _TERM + _PADDING + max(len(wrap(tip.meaning, theme.SMALL, width)) for tip in tips) * theme.SMALL.leading
    sheet = Box(room.left, room.bottom - height, pitch * len(tips), height)
    painter.picture("ui/panel", sheet.grown(1.5), theme.ASH)
    painter.picture("ui/panel", sheet, theme.SUMI)
    for place, (term, meaning) in enumerate(tips):
        column = Box(sheet.left + place * pitch + _PADDING, sheet.top + _TERM, width, 0)
        painter.text(term, column.at(0, -12), theme.BODY, theme.GOLD, width=width)
        painter.paragraph(meaning, column, theme.SMALL)
