"""The pause menu of a duel, and what follows its end."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.ui.screens.dialog import Confirmation, Dialog, Row
from game.ui.screens.pause import PauseScreen

if TYPE_CHECKING:
    from game.ui.duel.table import Table


class DuelPause(PauseScreen):
    """A duel is never saved, so leaving one asks first."""

    def __init__(self, table: Table, concede: Callable[[], None] | None) -> None:
        super().__init__(table.app, concede)
        self._is_over = table.duel.battle.outcome is not None

    def rows(self) -> list[Row]:
        app, tr = self.app, self.app.tr
        concede = Row("concede", tr("concede.yes"), lambda: app.open(Confirmation(app, "duel.concede", self._give_up)))
        return [
            *(row for row in super().rows() if row.id in ("resume", "help", "settings")),
            *([concede] if self._concede else []),
            Row("leave", tr("duel.leave.yes"), self._leave),
        ]

    def _leave(self) -> None:
        if self._is_over:
            self.app.show_title()
        else:
            self.app.open(Confirmation(self.app, "duel.leave", self.app.show_title))


class AfterDuel(Dialog):
    def __init__(self, table: Table) -> None:
        super().__init__(table.app)
        self._table = table

    def title(self) -> str:
        return self.app.tr("duel.over")

    def text(self) -> str:
        return self.app.tr("duel.rematch.text")

    def rows(self) -> list[Row]:
        tr = self.app.tr
        return [
            Row("rematch", tr("duel.rematch"), self._table.rematch),
            Row("leave", tr("duel.leave.yes"), self.app.show_title),
            self.back_row(),
        ]
