from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.text.curse_text import name_level
from game.ui.input.intents import Intent
from game.ui.rulebook import RulebookScreen
from game.ui.screens.curses import CursesScreen
from game.ui.screens.dialog import Confirmation, Dialog, Row
from game.ui.screens.settings import SettingsScreen

if TYPE_CHECKING:
    from game.ui.app import App


class PauseScreen(Dialog):
    def __init__(self, app: App, concede: Callable[[], None] | None = None) -> None:
        super().__init__(app)
        self._concede = concede
        self._curse = app.session.view().options.curse if app.session and not app.on_trial else 0

    def title(self) -> str:
        return self.app.tr("menu.paused")

    def rows(self) -> list[Row]:
        app, tr = self.app, self.app.tr
        concede = Row("concede", tr("concede.yes"), lambda: app.open(Confirmation(app, "concede", self._give_up)))
        curses = Row("curses", name_level(tr, self._curse), lambda: app.open(CursesScreen(app, self._curse)))
        return [
            Row("resume", tr("menu.resume"), self.cancel),
            *([curses] if self._curse else []),
            Row("help", tr("menu.help"), lambda: app.open(RulebookScreen(app))),
            Row("settings", tr("menu.settings"), lambda: app.open(SettingsScreen(app))),
            *([concede] if self._concede and not app.on_trial else []),
            Row("leave", tr("practice.leave"), app.show_mods)
            if app.on_trial
            else Row("title", tr("menu.to_title"), app.show_title),
        ]

    def shortcut(self, intent: Intent) -> None:
        if intent is Intent.MENU:
            self.cancel()

    def _give_up(self) -> None:
        self.cancel()
        if self._concede:
            self._concede()
