"""Which screen shows a run as it now stands."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from components.run import Crossroads, Epilogue, Fight, Prologue
from game.session import Session
from game.ui.board.screen import BoardScreen
from game.ui.screen import Screen
from game.ui.screens.map import MapScreen
from game.ui.screens.stop import StopScreen
from game.ui.screens.story import ending_screen, introduction_screen

if TYPE_CHECKING:
    from game.ui.app import App

CORE_SCREENS: dict[str, Callable[[App, Session], Screen]] = {"board": BoardScreen}


def screen_for(app: App, session: Session) -> Screen:
    match session.view().scene:
        case Prologue():
            return introduction_screen(app, session)
        case Crossroads():
            return MapScreen(app, session)
        case Fight(order):
            return CORE_SCREENS[app.catalog.encounters[order.encounter].core or "board"](app, session)
        case Epilogue(ending):
            return ending_screen(app, session, ending)
    return StopScreen(app, session)
