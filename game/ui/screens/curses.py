"""Every curse that holds at a level, to read."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from components.definitions import CurseDef
from game.text.curse_text import name_level
from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import SCREEN, Box, Point
from game.ui.gfx.painter import Painter
from game.ui.gfx.typesetting import clipped, fitted, wrap
from game.ui.input.intents import Intent
from game.ui.parts.curses import draw_seal, rules_of
from game.ui.screen import Screen
from systems.run.curses import curses_at

if TYPE_CHECKING:
    from game.ui.app import App

_COLUMNS = (Box(70, 112, 545, 524), Box(675, 112, 545, 524))
_INDENT, _HEAD, _GAP, _LEAST_HEIGHT = 58, 50, 12, 106
_RULES, _FLAVOUR = theme.Type(16), theme.Type(16, theme.Face.ITALIC)


class CursesScreen(Screen):
    backdrop = "cemetery"

    def __init__(self, app: App, level: int) -> None:
        super().__init__(app)
        self._level, self._page = level, 0
        self.focus = "back"

    @property
    def pages(self) -> list[list[tuple[CurseDef, Box]]]:
        return self._lay_out(curses_at(self.app.catalog, self._level))

    def controls(self) -> list[Control]:
        label = self.app.tr("grid.page", page=self._page + 1, pages=len(self.pages))
        turn = Control("page", Box(790, 650, 200, 42), partial(self._turn, 1), Look.PLAQUE, label)
        return [*([turn] if len(self.pages) > 1 else []), self.back_button()]

    def shortcut(self, intent: Intent) -> None:
        if intent in (Intent.NEXT, Intent.PREVIOUS):
            self._turn(1 if intent is Intent.NEXT else -1)

    def draw(self, painter: Painter) -> None:
        tr = self.app.tr
        painter.rectangle(SCREEN, theme.SUMI, 0.74)
        painter.text(name_level(tr, self._level), Point(70, 58), theme.HEADING)
        painter.picture("ui/rule", Box(70, 90, 1150, 4), theme.LACQUER)
        for curse, box in self.pages[self._page]:
            words = Box(box.left + _INDENT, box.top, box.width - _INDENT, box.height)
            draw_seal(painter, curse.level, Box(box.left, box.top + 4, 42, 42))
            painter.text(clipped(tr.pick(curse.name), theme.NAME, words.width), words.at(0, 13), theme.NAME)
            style = fitted(flavour := tr.pick(curse.flavour or {}), _FLAVOUR, words.width)
            painter.text(clipped(flavour, style, words.width), words.at(0, 37), style, theme.MIST)
            painter.paragraph(rules_of(tr, self.app.catalog, curse), words.moved(0, _HEAD), _RULES, theme.LAMPLIGHT)
        self.draw_buttons(painter)

    def _lay_out(self, curses: list[CurseDef]) -> list[list[tuple[CurseDef, Box]]]:
        pages: list[list[tuple[CurseDef, Box]]] = [[]]
        column, used = 0, 0.0
        for curse in curses:
            lines = wrap(rules_of(self.app.tr, self.app.catalog, curse), _RULES, _COLUMNS[0].width - _INDENT)
            height = max(_LEAST_HEIGHT, _HEAD + len(lines) * _RULES.leading + _GAP)
            if used and used + height > _COLUMNS[0].height + _GAP:
                column, used = (column + 1) % len(_COLUMNS), 0
                pages += [[]] if column == 0 else []
            pages[-1].append((curse, _COLUMNS[column].moved(0, used)._replace(height=height)))
            used += height
        return pages

    def _turn(self, pages: int) -> None:
        self._page = (self._page + pages) % len(self.pages)
