"""The conditions of a scenario."""

from collections.abc import Iterable

from components.cards import Candles
from components.run import Flags, Purse
from components.scenario import Clause
from systems.run.road import current_node
from systems.run.summoner import SUMMONER, charms_of, darkness_of, deck_of, inventory_of
from systems.skills.conditions import passes
from systems.world import TABLE, World


def all_hold(world: World, clauses: Iterable[Clause], *, escaped: bool = False) -> bool:
    return all(passes(_figure(world, clause, escaped), clause.test) != clause.negated for clause in clauses)


def _figure(world: World, clause: Clause, escaped: bool) -> int:
    if clause.is_held:
        held = [*(copy.id for copy in deck_of(world)), *charms_of(world)]
        return held.count(clause.name) + inventory_of(world).get(clause.name, 0)
    figures = {
        "darkness": darkness_of(world),
        "candles": world.get(SUMMONER, Candles).lit,
        "coins": world.get(SUMMONER, Purse).coins,
        "floor": node.floor if (node := current_node(world)) else 0,
        "escaped": int(escaped),
    }
    return (world.get(TABLE, Flags).values | figures).get(clause.name, 0)
