"""The installed cores, and which of them an encounter is fought in."""

from components.battle import BattleOrder
from components.definitions import Catalog
from game.battle.board_core import BoardCore
from game.battle.core import BattleCore

CORES: dict[str, BattleCore] = {core.id: core for core in (BoardCore(),)}


def core_for(catalog: Catalog, order: BattleOrder) -> BattleCore:
    return CORES[catalog.encounters[order.encounter].core or "board"]
