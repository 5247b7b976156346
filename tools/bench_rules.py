"""Times the rules on one core: `python -m tools.bench_rules`."""

import copy
import random
import sys
import time

from components.board import Turn, Victor
from components.board_actions import BoardAction, Concede
from components.definitions import Catalog
from game.mods.loader import load_catalog
from game.simulation import mirrored_board
from systems.board import battle
from systems.board.geometry import NARROW_LANES, WIDE_LANES
from systems.world import TABLE, World

BATTLES, COMPARED_BATTLES = 300, 10
LEAST_RATE, LEAST_RATIO = 5000, 10


def random_action(world: World, chance: random.Random) -> BoardAction:
    return chance.choice([action for action in battle.legal_actions(world) if not isinstance(action, Concede)])


def actions_a_second(catalog: Catalog, lanes: int) -> float:
    chance, actions, started = random.Random(1), 0, time.perf_counter()
    for seed in range(BATTLES):
        world = mirrored_board(catalog, lanes, seed)
        while not world.has(TABLE, Victor):
            battle.apply(world, world.get(TABLE, Turn).acting, random_action(world, chance))
            actions += 1
    return actions / (time.perf_counter() - started)


def deep_copy(world: World, catalog: Catalog) -> World:
    """Of the state alone. The content is shared."""
    twin = World()
    twin.consult(catalog)
    for entity, components in enumerate(copy.deepcopy([world.components(each) for each in world.entities()]), TABLE):
        twin.set(entity if entity == TABLE else twin.spawn(), *components)
    return twin


def undo_and_copy_seconds(catalog: Catalog) -> tuple[float, float]:
    """For one action, in the mean. Both take the same actions in the same positions."""
    chance, actions, undoing, copying = random.Random(1), 0, 0.0, 0.0
    for seed in range(COMPARED_BATTLES):
        world = mirrored_board(catalog, NARROW_LANES, seed)
        while not world.has(TABLE, Victor):
            seat, action = world.get(TABLE, Turn).acting, random_action(world, chance)
            started = time.perf_counter()
            with world.trial():
                battle.apply(world, seat, action)
            undone = time.perf_counter()
            battle.apply(deep_copy(world, catalog), seat, action)
            undoing, copying = undoing + undone - started, copying + time.perf_counter() - undone
            battle.apply(world, seat, action)
            actions += 1
    return undoing / actions, copying / actions


def main() -> int:
    catalog = load_catalog()[0]
    rates = {lanes: actions_a_second(catalog, lanes) for lanes in (NARROW_LANES, WIDE_LANES)}
    for lanes, rate in rates.items():
        print(f"random play on {lanes} lanes, with dealing and listing: {rate:,.0f} actions a second ({LEAST_RATE:,})")
    undoing, copying = undo_and_copy_seconds(catalog)
    print(f"apply and undo: {undoing * 1e6:.0f} µs; deep copy and apply: {copying * 1e6:.0f} µs")
    print(f"undo is {copying / undoing:.0f} times as fast ({LEAST_RATIO})")
    return int(min(rates.values()) < LEAST_RATE or copying / undoing < LEAST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
