"""What listeners are told when a battle is over."""

from typing import NamedTuple

from components.battle import BattleResult
from components.definitions import Catalog, EnemyDef
from game.api.gifts import Gifts


class BattleEnd(NamedTuple):
    result: BattleResult
    core: str
    encounter: str
    """Empty for a fight against bare enemies."""
    defeated: tuple[EnemyDef, ...]


class Victory(Gifts):
    def __init__(self, catalog: Catalog, end: BattleEnd) -> None:
        super().__init__(catalog)
        self.core, self.encounter, self.defeated = end.core, end.encounter, end.defeated
