"""The Mods screen: turn mods on and off, read their problems, reload them, and try a card."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from components.terms import CardCopy
from game.mods.manifest import Mod
from game.mods.problems import Group, grouped
from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import SCREEN, Box, Point
from game.ui.gfx.painter import Painter
from game.ui.gfx.typesetting import fitted, wrap
from game.ui.input.intents import Intent
from game.ui.screen import Screen
from game.ui.screens.card_grid import CardGrid, page_count

if TYPE_CHECKING:
    from game.ui.app import App

ROWS, PROBLEMS_A_PAGE = 8, 5
_FIRST_ROW, _PITCH = Box(48, 112, 400, 46), 58
_PANE = Box(510, 112, 720, 500)
_PROBLEM_PITCH = 68


class ModsScreen(Screen):
    """The first row is the base game. The pane shows the row that last had the focus."""

    backdrop = "map"

    def __init__(self, app: App, card: str | None = None) -> None:
        super().__init__(app)
        owners = (row for row, mod in enumerate(app.mods, start=1) if card and card.startswith(f"{mod.id}:"))
        self.focus = self._row = next(owners, min(1, len(app.mods)))
        self._problem_page = 0
        self.problems = self._grouped()

    @property
    def mod(self) -> Mod | None:
        return self.app.mods[self._row - 1] if self._row else None

    @property
    def _list_page(self) -> int:
        return self._row // ROWS

    def controls(self) -> list[Control]:
        tr, mods = self.app.tr, [None, *self.app.mods]
        controls = [
            Control(
                row,
                _FIRST_ROW.moved(0, row % ROWS * _PITCH),
                partial(self._toggle, mods[row]),
                Look.PLAQUE,
                self._name(mods[row]),
                self._state(mods[row]),
            )
            for row in range(len(mods))[self._list_page * ROWS :][:ROWS]
        ]

        def button(name: str, box: Box, press: Callable[[], None], **values: int) -> Control:
            return Control(name, box, press, Look.PLAQUE, tr(f"mods.{name}", **values))

        if (pages := page_count(len(mods), ROWS)) > 1:
            turn = partial(self._turn_list, pages)
            controls.append(
                button("page", _FIRST_ROW.moved(0, ROWS * _PITCH), turn, page=self._list_page + 1, pages=pages)
            )
        controls.append(button("try", Box(1010, 108, 220, 42), self._pick_card))
        if (pages := page_count(len(self.problems), PROBLEMS_A_PAGE)) > 1:
            turn = partial(self._turn_problems, 1)
            controls.append(button("more", Box(510, 650, 250, 42), turn, page=self._problem_page + 1, pages=pages))
        reload = button("reload", Box(790, 650, 200, 42), self._reload)
        return [*controls, reload, self.back_button()]

    def update(self, seconds: float) -> None:
        if isinstance(self.focus, int) and self.focus != self._row:
            self._select(self.focus)

    def shortcut(self, intent: Intent) -> None:
        if intent is Intent.RELOAD:
            self._reload()
        elif intent in (Intent.NEXT, Intent.PREVIOUS):
            self._turn_problems(1 if intent is Intent.NEXT else -1)

    def draw(self, painter: Painter) -> None:
        tr, mod = self.app.tr, self.mod
        painter.rectangle(SCREEN, theme.SUMI, 0.6)
        painter.text(tr("menu.mods"), Point(48, 52), theme.HEADING)
        folder = tr("mods.folder", path=self.app.keeper.files.mods)
        painter.text(folder, Point(_PANE.left, 58), fitted(folder, theme.SMALL, _PANE.width), theme.WASHI)
        painter.picture("board/pip", Box.around(_FIRST_ROW.at(424, self._row % ROWS * _PITCH + 23), 13), theme.GOLD)
        title = f"{self._name(mod)}  {mod.version}" if mod else self._name(mod)
        painter.text(title, _PANE.at(0, 17), fitted(title, theme.BUTTON, 480))
        about = tr.pick(mod.description) if mod else tr("mods.base.about" if self.app.mods else "mods.none")
        for number, line in enumerate(wrap(about, theme.BODY, _PANE.width)[:3]):
            painter.text(line, _PANE.at(0, 62 + number * 22), theme.BODY, theme.WASHI)
        painter.text(self._tally(), _PANE.at(0, 134), theme.BODY, theme.GOLD)
        painter.picture("ui/rule", Box(_PANE.left, _PANE.top + 150, _PANE.width, 4), theme.ASH)
        for index, group in enumerate(self.problems[self._problem_page * PROBLEMS_A_PAGE :][:PROBLEMS_A_PAGE]):
            self._draw_problem(painter, group, _PANE.at(0, 176 + index * _PROBLEM_PITCH))
        self.draw_buttons(painter)

    def _draw_problem(self, painter: Painter, group: Group, at: Point) -> None:
        tr, problem = self.app.tr, group.first
        parts = (
            tr("mods.error" if problem.is_error else "mods.warning"),
            Path(problem.file).name + (f":{problem.line}" if problem.line else ""),
            tr("mods.card", card=problem.card) if problem.card else "",
            problem.place,
            tr("mods.alike", count=len(group.also)) if group.also else "",
        )
        head = "  ·  ".join(part for part in parts if part)
        painter.text(head, at, fitted(head, theme.SMALL, _PANE.width), theme.CORAL if problem.is_error else theme.GOLD)
        for number, line in enumerate(wrap(problem.message, theme.Type(16), _PANE.width)[:2], start=1):
            painter.text(line, at.moved(0, number * 20), theme.Type(16))

    def _name(self, mod: Mod | None) -> str:
        return self.app.tr.pick(mod.name) if mod else self.app.tr("mods.base")

    def _state(self, mod: Mod | None) -> str:
        if mod and mod.id in self.app.settings.disabled_mods:
            return self.app.tr("mods.off")
        if mod and mod.errors.problems:
            return self.app.tr("mods.on_with_errors" if mod.loaded else "mods.not_loaded")
        return self.app.tr("mods.on")

    def _cards(self) -> list[str]:
        return self.mod.cards if self.mod else [card for card in self.app.catalog.cards if ":" not in card]

    def _tally(self) -> str:
        errors = sum(group.first.is_error for group in self.problems)
        warnings = sum(1 + len(group.also) for group in self.problems) - errors
        counts = {"cards": len(self._cards()), "errors": errors, "warnings": warnings}
        return self.app.tr.join(self.app.tr(f"mods.{what}", count=count) for what, count in counts.items())

    def _grouped(self) -> list[Group]:
        return grouped(self.mod.problems) if self.mod else []

    def _select(self, row: int) -> None:
        self._row, self._problem_page = row, 0
        self.problems = self._grouped()

    def _turn_list(self, pages: int) -> None:
        self._select((self._list_page + 1) % pages * ROWS)

    def _turn_problems(self, step: int) -> None:
        self._problem_page = (self._problem_page + step) % page_count(len(self.problems), PROBLEMS_A_PAGE)

    def _toggle(self, mod: Mod | None) -> None:
        if mod is None:
            self.app.notice.show(self.app.tr("mods.base.always"))
            return
        self._select(self.app.mods.index(mod) + 1)
        self.app.change_settings(disabled_mods=tuple(sorted({*self.app.settings.disabled_mods} ^ {mod.id})))
        self._reload(quietly=True)

    def _reload(self, *, quietly: bool = False) -> None:
        """The list may come back in another order, so the pane follows its mod by path."""
        path = self.mod and self.mod.path
        self.app.reload()
        self._select(next((row for row, mod in enumerate(self.app.mods, start=1) if mod.path == path), 0))
        if isinstance(self.focus, int):
            self.focus = self._row
        if not quietly:
            self.app.notice.show(self.app.tr("mods.reloaded", count=len(self.app.catalog.mods)), seconds=1.5)

    def _pick_card(self) -> None:
        app, cards = self.app, self._cards()
        if not cards:
            app.notice.show(app.tr("mods.no_cards"))
            return
        copies = [CardCopy(card) for card in cards]
        app.open(CardGrid(app, app.tr("mods.try"), app.tr("mods.try.about"), copies, lambda i: app.practise(cards[i])))
