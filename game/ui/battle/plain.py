"""The screen of a core that brings none: its view as text, and a button for each legal action."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from components.terms import PLAYER
from game.session import Session
from game.ui import theme
from game.ui.battle.screen import BattleScreen
from game.ui.controls import Control, Look
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Painter
from game.ui.gfx.typesetting import wrap
from game.ui.parts.details import draw_details
from game.ui.parts.figures import Pose, draw_leader
from game.ui.screens.card_grid import page_count

if TYPE_CHECKING:
    from game.ui.app import App

ROWS, LINES = 5, 7
OPPONENT_PAUSE = 0.6
_SHEET = Box(380, 100, 520, 560)


class PlainBattleScreen(BattleScreen):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self._page, self._waited = 0, 0.0
        self._look()

    def controls(self) -> list[Control]:
        buttons = [(index, str(action)[:80], partial(self._play, action)) for index, action in enumerate(self._actions)]
        rows: list[tuple[Any, str, Any]] = [*buttons[self._page * ROWS :][:ROWS]]
        if (pages := page_count(len(buttons), ROWS)) > 1:
            turn = partial(setattr, self, "_page", (self._page + 1) % pages)
            rows.append(("page", self.tr("grid.page", page=self._page + 1, pages=pages), turn))
        if self._over:
            rows = [("main", self.tr("verb.proceed"), self.leave)]
        return [
            Control(name, Box(_SHEET.left + 30, 340 + row * 52, _SHEET.width - 60, 42), press, Look.PLAQUE, label)
            for row, (name, label, press) in enumerate(rows)
        ] + self.strip_controls()

    def update(self, seconds: float) -> None:
        self._waited += seconds * self.speed
        if not self._over and self.battle.acting != PLAYER and self._waited >= OPPONENT_PAUSE:
            self.play_opponent()
            self._look()

    def draw(self, painter: Painter) -> None:
        summoner = self.catalog.summoners[self.run.options.summoner]
        draw_leader(painter, summoner.figure, "", Point(170, 330), 335, Pose())
        draw_leader(painter, self.encounter.figure, self.encounter.glyph, Point(1110, 330), 335, Pose(flipped=True))
        painter.picture("ui/panel", _SHEET, theme.NIGHT, 0.94)
        lines = [line for part in self._words.splitlines() for line in wrap(part, theme.NAME, _SHEET.width - 70)]
        for number, line in enumerate(lines[:LINES]):
            painter.text(line, _SHEET.at(35, 42 + number * 28), theme.NAME)
        self.draw_strip(painter)
        if details := self.strip_details():
            draw_details(painter, details)
        self.draw_buttons(painter)

    def _play(self, action: Any) -> None:
        self.act(action)
        self._look()

    def _look(self) -> None:
        self._over, self._words = self.battle.outcome is not None, str(self.battle.view(PLAYER))[:1000]
        self._actions = list(self.battle.legal_actions()) if not self._over and self.battle.acting == PLAYER else []
        self._page, self._waited = 0, 0
        if self._over or (self._actions and not isinstance(self.focus, int)):
            self.focus = "main" if self._over else 0
