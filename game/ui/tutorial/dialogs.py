"""The ways out of the tutorial."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.ui.screens.beginning import choose_and_set_out
from game.ui.screens.dialog import Confirmation, Dialog, Row
from game.ui.screens.pause import PauseScreen

if TYPE_CHECKING:
    from game.ui.app import App


def ask_to_skip(app: App) -> None:
    app.open(Confirmation(app, "tutorial.skip", app.show_title))


class TutorialPause(PauseScreen):
    def rows(self) -> list[Row]:
        kept = (row for row in super().rows() if row.id in ("resume", "help", "settings"))
        return [*kept, Row("skip", self.app.tr("tutorial.skip"), partial(ask_to_skip, self.app))]


class Farewell(Dialog):
    def title(self) -> str:
        return self.app.tr("tutorial.over")

    def text(self) -> str:
        return self.app.tr("tutorial.over.text", rulebook=self.app.tr("menu.help"))

    def rows(self) -> list[Row]:
        tr = self.app.tr
        return [
            Row("begin", tr("menu.begin"), self._begin),
            Row("title", tr("tutorial.to_title"), self.app.show_title),
        ]

    def _begin(self) -> None:
        self.app.show_title()
        choose_and_set_out(self.app)
