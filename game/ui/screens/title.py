from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from components.run import RunOptions
from game.ui.controls import Control, Look
from game.ui.geometry import Box
from game.ui.screen import Screen
from game.ui.screens.card_grid import CodexScreen
from game.ui.screens.choosing import ChoosingScreen, has_choice
from game.ui.screens.custom import CustomRunScreen
from game.ui.screens.dialog import Confirmation
from game.ui.screens.help import HelpScreen
from game.ui.screens.mods import ModsScreen
from game.ui.screens.settings import SettingsScreen

if TYPE_CHECKING:
    from game.ui.app import App

_FIRST_ROW, _PITCH = Box(70, 400, 280, 37), 38


class TitleScreen(Screen):
    backdrop = "title"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = "continue" if app.session else "begin"

    def controls(self) -> list[Control]:
        app = self.app
        entries: dict[str, Callable[[], object]] = {
            "begin": self._choose,
            "continue": self._continue,
            "custom": lambda: app.open(CustomRunScreen(app, self._begin)),
            "codex": lambda: app.open(CodexScreen(app)),
            "help": lambda: app.open(HelpScreen(app)),
            "mods": lambda: app.open(ModsScreen(app)),
            "settings": lambda: app.open(SettingsScreen(app)),
            "quit": self._quit,
        }
        return [
            Control(
                name,
                _FIRST_ROW.moved(0, index * _PITCH),
                press,
                Look.MENU,
                app.tr(f"menu.{name}"),
                dimmed=name == "continue" and app.session is None,
            )
            for index, (name, press) in enumerate(entries.items())
        ]

    def cancel(self) -> None:
        self.focus = "quit"

    def _choose(self) -> None:
        if has_choice(self.app):
            self.app.open(ChoosingScreen(self.app, self._begin))
        else:
            self._begin(self.app.new_options())

    def _begin(self, options: RunOptions) -> None:
        session, trouble = self.app.session, self.app.keeper.unreadable_runs.get("")
        if (session and not session.ending) or (trouble and trouble.missing):
            self.app.open(Confirmation(self.app, "abandon", lambda: self.app.begin_run(options)))
        else:
            self.app.begin_run(options)

    def _continue(self) -> None:
        if self.app.session:
            self.app.show_run(self.app.session)
        elif trouble := self.app.keeper.unreadable_runs.get(""):
            self.app.notice.show(self.app.describe_trouble(trouble), seconds=6)
        else:
            self.app.notice.show(self.app.tr("menu.nothing_saved"))

    def _quit(self) -> None:
        self.app.quitting = True
