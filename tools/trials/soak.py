"""Simulates runs of every summoner, curse, core and switch. Each must end, with no error.

python -m tools.trials.soak [--runs 5000] [--first 0]
"""

import argparse
import sys
import time
import traceback
from collections import Counter

from msgspec.structs import replace

from components.definitions import Catalog
from game import simulation
from game.mods.loader import load_catalog
from game.session import Session
from tools.trials import headlong

MOST_STEPS = 20_000
HEADLONG = "headlong"
PAIRINGS = (
    *[(HEADLONG, "random"), ("random", "random")] * 47,
    *[("novice", "random"), ("novice", "novice")] * 2,
    *[("random", "adept"), ("random", "master")],
)
"""Player and opponent, by seed. Random play dies early, so `headlong` has opponents who give up. Thinking is dear."""


def play(catalog: Catalog, seed: int) -> Session:
    player, opponent = PAIRINGS[seed % len(PAIRINGS)]
    session = Session.begin(catalog, replace(headlong.any_options(catalog, seed), opponent=opponent))
    while session.ending is None:
        if len(session.log.steps) > MOST_STEPS:
            raise simulation.EndlessRunError(f"seed {seed} has not ended after {MOST_STEPS} steps")
        if player == HEADLONG:
            headlong.step(session, patience=12)
        else:
            simulation.step(session, player)
    return session


def soak(catalog: Catalog, seeds: range) -> tuple[Counter[str], list[int]]:
    """A tally, and the seeds that failed."""
    tally, failed = Counter[str](), []
    for seed in seeds:
        try:
            session = play(catalog, seed)
        except Exception:
            print(f"seed {seed}:", traceback.format_exc(), file=sys.stderr)
            failed.append(seed)
        else:
            tally.update({str(session.ending): 1, "actions": len(session.log.steps), "floors": session.view().floor})
    return tally, failed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=5000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    arguments, start = parser.parse_args(), time.process_time()
    tally, failed = soak(load_catalog()[0], range(arguments.first, arguments.first + arguments.runs))
    print(f"{arguments.runs} runs in {time.process_time() - start:.0f} CPU s:", dict(sorted(tally.items())))
    print(f"{len(failed)} failed", *failed)
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
