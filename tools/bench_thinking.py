"""Times the opponents' thinking, sliced as the battle screen slices it: `python -m tools.bench_thinking`."""

import gc
import itertools
import statistics
import sys
import time
from collections import Counter

from components.definitions import Catalog
from components.terms import OPPONENT
from game.ai.thought import SLICE_SECONDS, Pondering
from game.mods.loader import load_catalog
from game.simulation import mirrored_battle
from systems.board.geometry import NARROW_LANES, WIDE_LANES
from systems.dice import derive_seed

BATTLES = 10
"""On each width of board."""
MOST_SLICE, MOST_TURN = 0.008, 1.5


def timings(catalog: Catalog, agent: str, lanes: int) -> tuple[list[float], list[float]]:
    """The seconds of each slice, and of all the slices of each turn."""
    slices, turns = [], Counter[tuple[int, int]]()
    for seed in range(BATTLES):
        battle, actions = mirrored_battle(catalog, lanes, seed), itertools.count()
        while battle.outcome is None:
            luck, turn = derive_seed(seed, next(actions)), battle.view(OPPONENT).turn
            if battle.acting != OPPONENT:
                battle.apply(battle.acting, battle.suggest("novice", luck))
                continue
            started = time.perf_counter()
            pondering = Pondering(battle.think(agent, luck))
            while pondering.conclusion is None:
                pondering.go_on(SLICE_SECONDS)
                slices.append(-started + (started := time.perf_counter()))
                if turn.seat == OPPONENT:
                    turns[seed, turn.round] += slices[-1]
            battle.apply(OPPONENT, pondering.conclusion)
    return slices, list(turns.values())


def main() -> int:
    catalog, is_missed = load_catalog()[0], False
    gc.freeze()  # as the window does once the content is read
    for agent in ("novice", "adept", "master"):
        for lanes in (NARROW_LANES, WIDE_LANES):
            slices, turns = timings(catalog, agent, lanes)
            slow_turn, over = statistics.quantiles(turns, n=20)[-1], sum(each > MOST_SLICE for each in slices)
            print(
                f"{agent} on {lanes} lanes: {len(turns)} turns, median {statistics.median(turns):.2f} s, "
                f"95th percentile {slow_turn:.2f} s; {len(slices)} slices, longest {max(slices) * 1000:.1f} ms, "
                f"{over} over {MOST_SLICE * 1000:.0f} ms"
            )
            is_missed |= slow_turn > MOST_TURN or over > 0
    return int(is_missed)


if __name__ == "__main__":
    sys.exit(main())
