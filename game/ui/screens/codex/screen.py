from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import SCREEN, Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.input.intents import Intent
from game.ui.parts.tips_abreast import draw_tips_abreast
from game.ui.screen import Screen
from game.ui.screens.card_grid import page_count
from game.ui.screens.codex.chapters import Leaf, chapters_of
from game.ui.screens.codex.drawing import details_of, draw_page, draw_tile
from game.ui.screens.settings import after

if TYPE_CHECKING:
    from game.ui.app import App

_TABS, _GRID, _TIPS = Box(460, 80, 790, 32), Box(460, 140, 790, 474), Box(452, 616, 566, 98)
_GRIDS = ((4, 2), (5, 3), (7, 4), (10, 6))
"""Columns and rows: the first that holds the chapter, so that a short one has larger pictures."""
PAGE = _GRIDS[-1][0] * _GRIDS[-1][1]


class CodexScreen(Screen):
    """The open page is that of the leaf that last had the focus."""

    backdrop = "map"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        chapters = chapters_of(app.catalog, app.keeper.profile)
        self.chapters = {name: leaves for name, leaves in chapters.items() if leaves}
        self.chapter = next(iter(self.chapters))
        self.focus = self._open = next((place for place, leaf in enumerate(self.leaves) if leaf.known), 0)

    @property
    def leaves(self) -> list[Leaf]:
        return self.chapters[self.chapter]

    def controls(self) -> list[Control]:
        tr, pages = self.app.tr, page_count(len(self.leaves), PAGE)
        controls = [Control(place, self._tile(place)) for place in self._places()]
        controls += [
            Control(name, self._tab(name), partial(self._turn_to, name), Look.LINK, tr(f"codex.{name}"))
            for name in self.chapters
        ]
        if pages > 1:
            label = tr("grid.page", page=self._open // PAGE + 1, pages=pages)
            turn = partial(setattr, self, "_open", (self._open // PAGE + 1) % pages * PAGE)
            controls.append(Control("page", Box(1050, 24, 190, 38), turn, Look.PLAQUE, label))
        return [*controls, self.back_button()]

    def update(self, seconds: float) -> None:
        if isinstance(self.focus, int):
            self._open = self.focus

    def shortcut(self, intent: Intent) -> None:
        if intent in (Intent.NEXT, Intent.PREVIOUS):
            self._turn_to(after(self.chapter, list(self.chapters)[:: 1 if intent is Intent.NEXT else -1]))
            self.focus = 0

    def draw(self, painter: Painter) -> None:
        tr, catalog, leaf = self.app.tr, self.app.catalog, self.leaves[self._open]
        painter.rectangle(SCREEN, theme.SUMI, 0.5)
        painter.text(tr("menu.codex"), Point(_GRID.left, 42), theme.HEADING)
        for name, leaves in self.chapters.items():
            tab, found = self._tab(name), f"{sum(each.known for each in leaves)}/{len(leaves)}"
            ink = theme.LAMPLIGHT if name == self.chapter else theme.MIST
            painter.text(found, Point(tab.centre.x, tab.bottom + 11), theme.TINY, ink, Align.CENTRE)
        painter.picture("ui/stroke", self._tab(self.chapter), theme.SLATE)
        for place in self._places():
            draw_tile(painter, self.leaves[place], self._tile(place), lit=place == self._open)
        draw_page(painter, tr, catalog, leaf, self.chapter)
        if leaf.known:
            draw_tips_abreast(painter, details_of(tr, catalog, leaf.subject).tips, _TIPS)
        self.draw_buttons(painter)

    def _turn_to(self, chapter: str) -> None:
        self.app.sounds.effect("page")
        self.chapter, self._open = chapter, 0

    def _places(self) -> range:
        return range(len(self.leaves))[self._open // PAGE * PAGE :][:PAGE]

    def _tab(self, chapter: str) -> Box:
        width = _TABS.width / len(self.chapters)
        return _TABS._replace(left=_TABS.left + list(self.chapters).index(chapter) * width, width=width)

    def _tile(self, place: int) -> Box:
        columns = next((across for across, down in _GRIDS if across * down >= len(self.leaves)), _GRIDS[-1][0])
        (row, column), pitch = divmod(place % PAGE, columns), _GRID.width / columns
        return Box(_GRID.left + column * pitch, _GRID.top + row * pitch, pitch, pitch).grown(-pitch * 0.06)
