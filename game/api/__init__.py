"""All that a code mod sees of the game. `docs/code-mods.md` describes it, and later releases keep it working.

Screens are in `game.api.ui`, which needs a window, so a mod imports it only in the module of its screen.
"""

from components.base import Event
from components.battle import SUMMONER_PLACE, BattleOrder, BattleOutcome, BattleResult
from components.definitions import ActionDef, Catalog, EnemyDef
from components.party import Style
from components.refusals import Refusal
from components.terms import OPPONENT, PLAYER, Seat
from game.api.arena import Arena, Combatant
from game.api.endings import BattleEnd, Victory
from game.api.fighters import Fighter
from game.api.registry import ModApi, Parameters
from game.api.runs import Run
from game.battle.core import Battle, BattleCore
from game.battle.party_core import PartyBattle, PartyCore
from systems.dice import Stream
from systems.platform.enemies import enemies_in
from systems.skills.formula import FormulaError, evaluate
from systems.system import RefusedError

__all__ = [
    "OPPONENT",
    "PLAYER",
    "SUMMONER_PLACE",
    "ActionDef",
    "Arena",
    "Battle",
    "BattleCore",
    "BattleEnd",
    "BattleOrder",
    "BattleOutcome",
    "BattleResult",
    "Catalog",
    "Combatant",
    "EnemyDef",
    "Event",
    "Fighter",
    "FormulaError",
    "ModApi",
    "Parameters",
    "PartyBattle",
    "PartyCore",
    "Refusal",
    "RefusedError",
    "Run",
    "Seat",
    "Stream",
    "Style",
    "Victory",
    "enemies_in",
    "evaluate",
]
