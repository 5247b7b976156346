"""Fits the weights by which `adept` and `master` judge a position. It needs numpy.

    python -m tools.fit_weights [--battles 600] [--seed 1] [--jobs N] [--keep DIR]

Every turn of a battle is played in several ways, and each is played on with the same cards and dice. The weights are
fitted to what tells the ways of one turn apart. Fitted to single positions, they would learn that winners have cards
and mana to spare, and the agent would hoard both.
"""

import argparse
import functools
import json
import os
import pickle
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import msgspec
import numpy as np
from msgspec.structs import astuple
from numpy.typing import NDArray

from game.ai.search import figures
from game.ai.search.figures import Figures, Weights, fitted_weights
from systems.dice import derive_seed
from tools.sequels import Sequel, forks_of_a_battle

Floats = NDArray[np.float64]
POINTS_A_LOGIT = 60
TRACE = 0.7
"""How far a position is judged by its later turns, and not by the next."""
FORETELLING_PULL, CHOOSING_PULL = 5, 300
"""Towards the old weights. It holds those whose figure is seldom seen."""


def chances(rows: Floats, weights: Floats) -> Floats:
    return 1 / (1 + np.exp(-rows @ weights))


class Sequels:
    """All of them in one table, with a row for each turn's end."""

    def __init__(self, forks: list[list[Sequel]]) -> None:
        sequels = [sequel for fork in forks for sequel in fork]
        self.rows = np.concatenate([sequel.rows for sequel in sequels]).astype(float) / POINTS_A_LOGIT
        lengths = np.array([len(sequel.rows) for sequel in sequels])
        self.lasts = np.cumsum(lengths) - 1
        self.firsts = self.lasts - lengths + 1
        self.endings = np.array([np.nan if each.last_won is None else each.last_won for each in sequels], dtype=float)
        self.fork_of = np.repeat(np.arange(len(forks)), [len(fork) for fork in forks])

    def shown(self, weights: Floats) -> Floats:
        """Each row's chance of winning, as what followed it shows."""
        guessed = chances(self.rows, weights)
        shown = guessed.copy()
        shown[self.lasts] = np.where(np.isnan(self.endings), guessed[self.lasts], self.endings)
        for back in range(1, int((self.lasts - self.firsts).max()) + 1):
            at = (self.lasts - back)[self.lasts - back >= self.firsts]
            shown[at] = 1 - (TRACE * shown[at + 1] + (1 - TRACE) * guessed[at + 1])
        return shown

    def less_their_mean(self, values: Floats) -> Floats:
        """Of the first rows, within each fork."""
        sums = np.zeros((self.fork_of[-1] + 1, *values.shape[1:]))
        np.add.at(sums, self.fork_of, values)
        return values - (sums.T / np.bincount(self.fork_of)).T[self.fork_of]


def pull(rows: Floats, strength: float) -> Floats:
    typical = np.sqrt((rows**2).sum(axis=0) / np.maximum(1, (np.abs(rows) > 1e-9).sum(axis=0)))
    return np.diag(strength * np.maximum(typical, 0.3 / POINTS_A_LOGIT) ** 2)


def foretelling(sequels: Sequels, old: Floats) -> Floats:
    """Weights that say who will win, by temporal differences."""
    rows, weights, held = sequels.rows, old.copy(), pull(sequels.rows, FORETELLING_PULL)
    held[-1, -1] = 0
    for _ in range(20):
        guessed = chances(rows, weights)
        curvature = (rows.T * (guessed * (1 - guessed) + 0.02)) @ rows + held
        weights += np.linalg.solve(curvature, rows.T @ (sequels.shown(weights) - guessed) - held @ (weights - old))
    return weights


def choosing(sequels: Sequels, old: Floats) -> Floats:
    """Weights that say which way of playing a turn is the better."""
    shown = sequels.shown(foretelling(sequels, old))[sequels.firsts]
    gains = sequels.less_their_mean(shown)
    usual = shown - gains
    rows = sequels.less_their_mean(sequels.rows[sequels.firsts]) * (usual * (1 - usual))[:, None]
    held = pull(rows, CHOOSING_PULL)
    curvature, slope, free = rows.T @ rows + held, rows.T @ gains + held @ old, np.ones(len(old), dtype=bool)
    while True:
        weights = np.zeros(len(old))
        weights[free] = np.linalg.solve(curvature[np.ix_(free, free)], slope[free])
        # A search would seek out any good thing that is weighed as bad, so none may change its sign.
        if not (turned := weights * old < 0).any():
            return weights
        free &= ~turned


def numbers_of(weights: Weights) -> Floats:
    """The last is for having ended the turn, which no choice changes."""
    return np.array([*astuple(weights.resting), *astuple(weights.moving), 0], dtype=float)


def written(numbers: Floats) -> str:
    sides = (Figures(*(float(f"{number:.3g}") for number in side)) for side in np.split(numbers[:-1], 2))
    return json.dumps(msgspec.to_builtins(Weights(*sides)), indent=2) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for flag, default in (("--battles", 600), ("--seed", 1), ("--jobs", os.cpu_count() or 1)):
        parser.add_argument(flag, type=int, default=default)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep what is played there, and fit to all it holds")
    arguments, weights = parser.parse_args(), fitted_weights()
    seeds = [derive_seed(arguments.seed, number) for number in range(arguments.battles)]
    with ProcessPoolExecutor(arguments.jobs) as pool:
        battles = pool.map(functools.partial(forks_of_a_battle, weights), seeds, chunksize=10)
        forks = [fork for battle in battles for fork in battle]
    if folder := arguments.keep:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{arguments.seed}.pickle").write_bytes(pickle.dumps(forks))
        forks = [fork for path in sorted(folder.glob("*.pickle")) for fork in pickle.loads(path.read_bytes())]
    fitted = choosing(Sequels(forks), numbers_of(weights))
    Path(figures.__file__).with_name("weights.json").write_text(written(fitted))
    print(f"fitted to {sum(map(len, forks))} ways of playing {len(forks)} turns")


if __name__ == "__main__":
    main()
