"""Which screen shows a run as it now stands, and to which music."""

from __future__ import annotations

import pkgutil
from typing import TYPE_CHECKING

from components.battle import BattleResult
from components.definitions import Catalog, EncounterKind
from components.run import Aftermath, Checkpoint, Crossroads, Ending, Epilogue, Fight, Muster, Spoils, Telling
from components.run_actions import RunView
from game.mods.code_mods import CodeModError
from game.session import Session
from game.ui.battle.plain import PlainBattleScreen
from game.ui.screen import Screen
from game.ui.screens.aftermath import AftermathScreen
from game.ui.screens.map import MapScreen
from game.ui.screens.muster import MusterScreen
from game.ui.screens.outcome import OutcomeScreen
from game.ui.screens.result import ResultScreen
from game.ui.screens.stop import StopScreen
from game.ui.screens.telling import TellingScreen
from systems.platform.enemies import encounter_of

if TYPE_CHECKING:
    from game.ui.app import App

_FIGHT_MUSIC = {
    EncounterKind.MIDDLE_GENERAL: "general",
    EncounterKind.LAST_GENERAL: "general",
    EncounterKind.OFFICER: "police",
}


def screen_for(app: App, session: Session) -> Screen:
    match session.view().scene:
        case Telling():
            return TellingScreen(app, session)
        case Crossroads():
            return MapScreen(app, session)
        case Muster():
            return MusterScreen(app, session)
        case Fight():
            return _battle_screen(app, session)
        case Spoils():
            return OutcomeScreen(app, session)
        case Aftermath():
            return AftermathScreen(app, session)
        case Epilogue(ending):
            return ResultScreen(app, session, ending)
    return StopScreen(app, session)


def music_for(catalog: Catalog, view: RunView) -> str | None:
    match view.scene:
        case Telling(music="none"):
            return None
        case Telling(music=music) if music:
            return music
        case Telling(closing=True, then=ending) | Epilogue(ending):
            return "victory" if ending is Ending.VICTORY else "defeat"
        case Spoils(result=BattleResult.DEFEAT):
            return "defeat"
        case Checkpoint():
            return "police"
        case Fight(order) | Muster(Fight(order)):
            return _FIGHT_MUSIC.get(encounter_of(catalog, order).kind, "battle")
    return "map"


def _battle_screen(app: App, session: Session) -> Screen:
    if not (core := session.core).screen:
        return PlainBattleScreen(app, session)
    try:
        make = pkgutil.resolve_name(core.screen)
    except (ImportError, AttributeError, ValueError) as error:
        raise CodeModError(core.mod, f"its screen '{core.screen}' cannot be found: {error}") from error
    if not isinstance(screen := make(app, session), Screen):
        raise CodeModError(core.mod, f"'{core.screen}' is no screen")
    return screen
