"""What the platform does at the start and the end of every fight, whichever core plays it."""

from typing import Any

import msgspec
from msgspec.structs import replace

from components.battle import SUMMONER_PLACE, BattleOrder, BattleOutcome, BattleResult
from components.definitions import Catalog
from components.extensions import CoreDef
from components.run import Change
from game.api.endings import BattleEnd, Victory
from game.battle.core import Battle
from game.mods.code_mods import CodeModError
from game.mods.namespace import BASE
from systems.platform.enemies import encounter_of, has_way_out
from systems.platform.rewards import defeated


def open_battle(catalog: Catalog, core: CoreDef, order: BattleOrder, snapshot: Any = None) -> Battle:
    battle = core.core.start(catalog, order) if snapshot is None else core.core.resume(catalog, order, snapshot)
    if not isinstance(battle, Battle):
        raise CodeModError(core.mod, f"the core '{core.id}' made something that is no Battle")
    return battle


def snapshot_of(core: CoreDef, battle: Battle) -> Any:
    state = battle.snapshot()
    try:
        return state if core.mod == BASE else msgspec.json.decode(msgspec.json.encode(state))
    except (TypeError, ValueError, RecursionError) as error:
        raise CodeModError(core.mod, f"the core '{core.id}' made a snapshot that is no JSON: {error}") from None


def suggestion_of(core: CoreDef, battle: Battle, agent: str, seed: int) -> Any:
    action = battle.suggest(agent, seed)
    if core.mod != BASE and action not in battle.legal_actions():
        raise CodeModError(core.mod, f"the core '{core.id}' suggested {action!r}, which is not legal")
    return action


def outcome_of(catalog: Catalog, core: CoreDef, order: BattleOrder, battle: Battle) -> BattleOutcome | None:
    """A fault in it would otherwise come to light in our own code, where nothing could tell whose it is."""
    if (told := battle.outcome) is None:
        return None
    try:
        outcome = msgspec.convert(msgspec.to_builtins(told), BattleOutcome)
    except (TypeError, msgspec.ValidationError) as error:
        raise CodeModError(core.mod, f"the core '{core.id}' ended in no BattleOutcome: {error}") from None
    if strays := {*outcome.survivors, *dict(outcome.wounds)} - {SUMMONER_PLACE, *range(len(order.deck))}:
        raise CodeModError(core.mod, f"the core '{core.id}' names the place {min(strays)}, which the deck has not")
    if outcome.result is BattleResult.ESCAPED and not has_way_out(encounter_of(catalog, order)):
        return replace(outcome, result=BattleResult.DEFEAT)  # past the last general there is no road to escape to
    return outcome


def tell_listeners(catalog: Catalog, core: CoreDef, order: BattleOrder, outcome: BattleOutcome) -> Change:
    """Returns what the listeners for a victory give."""
    enemies = tuple(defeated(catalog, encounter_of(catalog, order), outcome))
    victory = Victory(catalog, end := BattleEnd(outcome.result, core.id, order.encounter, enemies))
    for listener in catalog.extensions.end_listeners:
        listener(end)
    for listener in catalog.extensions.victory_listeners if outcome.result is BattleResult.VICTORY else ():
        listener(victory)
    return victory.given
