from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.ui.controls import Control, Look
from game.ui.geometry import Box
from game.ui.gfx.painter import Painter
from game.ui.parts.standpoints import draw_summoner_in
from game.ui.screen import Screen
from game.ui.screens.beginning import choose_and_set_out
from game.ui.screens.mods import ModsScreen
from game.ui.screens.settings import SettingsScreen
from game.ui.screens.title_group import TitleGroupScreen
from game.ui.screens.title_menu import GROUPS
from game.ui.tutorial.invitation import draw_invitation, invitation_controls

if TYPE_CHECKING:
    from game.ui.app import App

_FIRST_ROW, _PITCH = Box(70, 408, 380, 41), 44
"""So wide that no link lies to its right, where the arrow key is meant for the tutorial."""
_FIRST_LINK = Box(70, 654, 92, 32)


class TitleScreen(Screen):
    backdrop = "title"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = "continue" if app.session else "begin"

    def controls(self) -> list[Control]:
        app = self.app
        rows: dict[str, Callable[[], object]] = {
            "begin": partial(choose_and_set_out, app),
            "continue": self._continue,
            **{group: partial(self._open_group, group) for group in GROUPS},
        }
        links: dict[str, Callable[[], object]] = {
            "mods": lambda: app.open(ModsScreen(app)),
            "settings": lambda: app.open(SettingsScreen(app)),
            "quit": self._quit,
        }
        return (
            [
                Control(
                    name,
                    _FIRST_ROW.moved(0, index * _PITCH),
                    press,
                    Look.MENU,
                    app.tr(f"menu.{name}"),
                    dimmed=name == "continue" and app.session is None,
                )
                for index, (name, press) in enumerate(rows.items())
            ]
            + [
                Control(name, _FIRST_LINK.moved(index * _FIRST_LINK.width), press, Look.LINK, app.tr(f"menu.{name}"))
                for index, (name, press) in enumerate(links.items())
            ]
            + invitation_controls(app)
        )

    def draw(self, painter: Painter) -> None:
        """Whoever walked last stands on the steps."""
        summoners = self.app.catalog.summoners
        walker = summoners.get(self.app.keeper.profile.last_summoner) or next(iter(summoners.values()))
        draw_summoner_in(painter, self.backdrop, walker.figure)
        if self.app.top is self:
            draw_invitation(painter, self.app)
            self.draw_buttons(painter)

    def cancel(self) -> None:
        self.focus = "quit"

    def _open_group(self, group: str) -> None:
        self.app.open(TitleGroupScreen(self.app, group))

    def _continue(self) -> None:
        if self.app.session:
            self.app.show_run(self.app.session)
        elif trouble := self.app.keeper.unreadable_runs.get(""):
            self.app.notice.show(self.app.describe_trouble(trouble), seconds=6)
        else:
            self.app.notice.show(self.app.tr("menu.nothing_saved"))

    def _quit(self) -> None:
        self.app.quitting = True
