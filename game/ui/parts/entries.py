"""Lines of a log or a forecast, flowed into columns. Each is marked by a pointer that faces as its side does."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from components.terms import OPPONENT
from game.text.chronicle import Entry
from game.ui import theme
from game.ui.geometry import Box
from game.ui.gfx.painter import Painter
from game.ui.gfx.typesetting import wrap

_MARGIN, _INDENT, _GUTTER = 22, 12, 18


class Placed(NamedTuple):
    entry: Entry
    box: Box


def flow(entries: Sequence[Entry], room: Box, columns: int, style: theme.Type) -> Iterator[list[Placed]]:
    """Page by page. There is always one."""
    width = (room.width - _GUTTER * (columns - 1)) / columns
    page, column, y = list[Placed](), 0, 0.0
    for entry in entries:
        height = len(wrap(entry.text, style, width - _margin(entry))) * style.leading
        is_heading = entry.voice is None
        y += style.leading * 0.4 * (is_heading and y > 0)
        if y and y + height + style.leading * is_heading > room.height:
            column, y = column + 1, 0
        if column == columns:
            yield page
            page, column = [], 0
        page.append(Placed(entry, Box(room.left + column * (width + _GUTTER), room.top + y, width, height)))
        y += height
    yield page


def flow_from_the_end(entries: Sequence[Entry], room: Box, columns: int, style: theme.Type) -> list[list[Placed]]:
    """The last page is full, and the first has what is left over."""

    def page_from(start: int) -> list[Placed]:
        return next(flow(entries[start:], room, columns, style))

    pages = list[list[Placed]]()
    while entries or not pages:
        start = bisect_left(range(len(entries)), True, key=lambda start: start + len(page_from(start)) == len(entries))
        pages.insert(0, page_from(start))
        entries = entries[:start]
    return pages


def draw_entry(painter: Painter, placed: Placed, style: theme.Type) -> None:
    """On a dark ground."""
    entry, box, margin = placed.entry, placed.box, _margin(placed.entry)
    if entry.voice is None:
        painter.picture("ui/rule", Box(box.left, box.bottom - 3, box.width, 4), theme.GOLD, 0.5)
    elif not entry.detail:
        pointer = Box.around(box.at(8, style.leading / 2), 17, 11)
        painter.picture("board/arrow", pointer, theme.SEAT_LIGHT[entry.voice], flipped=entry.voice == OPPONENT)
    ink = theme.GOLD if entry.voice is None else theme.WASHI if entry.detail else theme.GOFUN
    painter.paragraph(entry.text, Box(box.left + margin, box.top, box.width - margin, 0), style, ink)


def _margin(entry: Entry) -> float:
    return 0 if entry.voice is None else _MARGIN + _INDENT * entry.detail
