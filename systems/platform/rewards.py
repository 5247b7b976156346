"""Experience, levels and loot."""

from collections import Counter
from collections.abc import Iterable

from components.battle import BattleOutcome, BattleResult
from components.definitions import Catalog, EncounterDef, EnemyDef, LootEntry
from components.terms import Bonus
from systems.dice import Stream
from systems.platform.enemies import enemies_of


def defeated(catalog: Catalog, encounter: EncounterDef, outcome: BattleOutcome) -> list[EnemyDef]:
    if outcome.result is not BattleResult.VICTORY:
        return []
    return [enemy for index, enemy in enumerate(enemies_of(catalog, encounter)) if index not in outcome.fled]


def share_of_experience(enemies: Iterable[EnemyDef], survivors: int) -> int:
    """Each enemy's `level * exp` is split evenly, and rounded down."""
    return sum(enemy.level * enemy.exp // survivors for enemy in enemies) if survivors else 0


def level_at(catalog: Catalog, exp: int) -> int:
    return 1 + sum(exp >= level.exp for level in catalog.tuning.levels)


def bonus_between(catalog: Catalog, level: int, higher: int) -> Bonus:
    bonuses = [step.bonus for step in catalog.tuning.levels[level - 1 : higher - 1]]
    return Bonus(sum(bonus.ap for bonus in bonuses), sum(bonus.hp for bonus in bonuses))


def level_span(catalog: Catalog, level: int) -> tuple[int, int | None]:
    """The experience at which a level begins, and the next. None past the last."""
    marks = [0, *(step.exp for step in catalog.tuning.levels)]
    return marks[min(level, len(marks)) - 1], marks[level] if level < len(marks) else None


def roll_loot(dice: Stream, entries: Iterable[LootEntry]) -> Counter[str]:
    loot: Counter[str] = Counter()
    for entry in entries:
        if dice.percent() < entry.probability:
            loot[entry.item_id] += dice.between(entry.min_count, entry.max_count)
    return +loot
