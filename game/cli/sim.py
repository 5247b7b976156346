"""`spiritboard sim run` and `spiritboard sim battle`."""

import argparse
import os
import signal
import sys
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import TypeVar

from components.definitions import Catalog
from components.run import Ending
from game import simulation
from game.ai.agents import BOARD_AGENTS
from game.cli.common import add_json_flag, positive, print_json, seed
from systems.board.geometry import NARROW_LANES, WIDE_LANES

T = TypeVar("T")
FIRST_SEED = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    kinds = parser.add_subparsers(title="what to play", metavar="KIND", required=True)
    runs = kinds.add_parser("run", help="whole runs, on the seeds S, S+1, ...")
    battles = kinds.add_parser("battle", help="board battles with mirrored decks, seats alternating")
    for kind, run in ((runs, play_runs), (battles, play_battles)):
        kind.add_argument("--count", type=positive, default=10, metavar="N")
        kind.add_argument("--seed", type=seed, default=argparse.SUPPRESS, metavar="S", help=f"default: {FIRST_SEED}")
        kind.add_argument("--agent", choices=BOARD_AGENTS, default="novice")
        kind.add_argument("--jobs", type=positive, default=os.cpu_count() or 1, metavar="J", help="default: every core")
        add_json_flag(kind)
        kind.set_defaults(run=run, with_mods=True)
    battles.add_argument("--versus", choices=BOARD_AGENTS, default="novice")
    battles.add_argument("--lanes", type=int, choices=(NARROW_LANES, WIDE_LANES), default=NARROW_LANES)


def _seed_of(arguments: argparse.Namespace) -> int:
    """It may stand before the command's name or after it."""
    return FIRST_SEED if arguments.seed is None else int(arguments.seed)


def play_runs(arguments: argparse.Namespace, catalog: Catalog) -> int:
    seeds = range(_seed_of(arguments), _seed_of(arguments) + arguments.count)
    runs = _play_all(partial(simulation.play_run, catalog, arguments.agent), seeds, arguments.jobs)
    if arguments.json:
        print_json({"runs": runs})
        return 0
    for run in runs:
        print(f"seed {run.seed:<6} {run.ending:<8} floor {run.floors:<3} darkness {run.darkness:<4} {run.state_hash}")
    endings = Counter(run.ending for run in runs)
    print(", ".join(f"{endings[ending]} {ending}" for ending in Ending))
    return 0


def play_battles(arguments: argparse.Namespace, catalog: Catalog) -> int:
    started = time.perf_counter()
    play = partial(
        simulation.play_battle, catalog, (arguments.agent, arguments.versus), arguments.lanes, _seed_of(arguments)
    )
    records = _play_all(play, range(arguments.count), arguments.jobs)
    summary = simulation.summarise(records, time.perf_counter() - started)
    if arguments.json:
        print_json(summary)
        return 0
    print(f"{arguments.agent} beat {arguments.versus} in {summary.wins} of {summary.count} battles")
    print(
        f"the first player won {summary.first_player_wins}; the median battle lasted {summary.median_rounds:g} rounds"
    )
    print(f"{summary.actions} actions in {summary.seconds:.1f} s")
    return 0


def _play_all(play: Callable[[int], T], numbers: range, jobs: int) -> list[T]:
    """Processes, not threads: esper's state is global to a process."""
    jobs = min(jobs, len(numbers))
    pool = (
        ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
        if jobs > 1
        else None
    )
    results: list[T] = []
    try:
        for result in (
            pool.map(play, numbers, chunksize=max(1, len(numbers) // (jobs * 20))) if pool else map(play, numbers)
        ):
            results.append(result)
            if sys.stderr.isatty():
                print(f"{len(results)}/{len(numbers)}", end="\r", file=sys.stderr)
    finally:
        if pool:
            pool.shutdown(cancel_futures=True)
    return results
