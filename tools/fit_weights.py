"""Fits the weights by which `adept` and `master` judge a position, by letting `adept` play itself.

    python -m tools.fit_weights [--rounds 6] [--battles 300] [--seed 1] [--jobs N]

Each round plays battles with the present weights, and then fits new ones to the chance of winning from where each
turn ended (temporal differences, with a pull towards the weights that it started from). It needs numpy.
"""

import argparse
import functools
import json
import os
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from msgspec.structs import astuple
from numpy.typing import NDArray

from components import board_actions as do
from components.board import Board, Phase, Turn, Victor
from components.cards import Candles
from components.definitions import CardKind, Catalog, Temperament, Terrain
from components.terms import PLAYER, Element, Rarity, Switches
from game.ai.search import figures
from game.ai.search.figures import Figures, Weights, fitted_weights
from game.ai.search.judge import Judge
from game.ai.search.planner import ADEPT, COMMANDS, search
from game.ai.thought import conclude
from game.mods.loader import load_catalog
from systems.board import battle
from systems.board.geometry import NARROW_LANES, WIDE_LANES
from systems.board.setup import Side, deal, scatter
from systems.board.sight import view_for
from systems.dice import Stream, derive_seed
from systems.run import pools
from systems.world import TABLE, World

Floats = NDArray[np.float64]
POINTS_A_LOGIT = 60
TRACE = 0.6
"""How far a position is judged by the end of its battle, and not by the next turn."""
PULL = 12
"""Towards the old weights. It holds those whose figure is seldom seen."""
WANDERING_PERCENT = 5
"""Of commands are random, so that the judge also learns what bad positions are worth."""
ROUNDS_REMEMBERED = 5
ODDS = {Rarity.COMMON: 55, Rarity.UNCOMMON: 33, Rarity.RARE: 12}
DECK = {CardKind.SPIRIT: 8, CardKind.ITEM: 2, CardKind.SPELL: 1}


class Game(NamedTuple):
    """A row for each turn, from the side of whoever ended it."""

    figures: Floats
    last_turn_won: bool


@functools.cache
def base_game() -> Catalog:
    return load_catalog()[0]


def any_battle(catalog: Catalog, seed: int) -> World:
    dice, tuning = Stream(seed), catalog.tuning.board
    lanes, darkness = dice.choice((NARROW_LANES, NARROW_LANES, WIDE_LANES)), dice.below(90)

    def side() -> Side:
        drawn = (pools.draw_cards(dice, pools.collectible(catalog, kind), ODDS, count) for kind, count in DECK.items())
        candles = Candles(dice.between(tuning.candles // 2, tuning.candles), tuning.candles)
        return Side([copy for copies in drawn for copy in copies], candles, darkness=darkness)

    lands = scatter([Terrain(element) for element in Element if element is not Element.NEUTRAL], lanes, seed)
    return deal(catalog, Board(lanes, PLAYER, Switches(), tuning), lands, (side(), side()), seed)


def play(weights: Weights, seed: int) -> Game:
    catalog, dice = base_game(), Stream(seed + 1)
    world = any_battle(catalog, seed)
    temperaments = [Temperament(*(dice.between(-50, 50) for _ in Temperament.__struct_fields__)) for _ in range(2)]
    rows, last = [], PLAYER
    while not (victor := world.find(TABLE, Victor)):
        turn, legal = world.get(TABLE, Turn), battle.legal_actions(world)
        commands = [action for action in legal if isinstance(action, COMMANDS)]
        if turn.phase is Phase.PREPARE and commands and dice.percent() < WANDERING_PERCENT:
            action = dice.choice(commands)
        else:
            view, temperament = view_for(world, turn.acting), temperaments[turn.acting]
            action = conclude(search(ADEPT, catalog, view, legal, dice.below(2**32), temperament, weights))
        if isinstance(action, do.EndTurn):
            ours, theirs = Judge(world, weights).figures(last := turn.seat)
            rows.append([*astuple(ours), *(-figure for figure in astuple(theirs)), 1])
        battle.apply(world, turn.acting, action)
    return Game(np.array(rows, dtype=float), victor.seat == last)


def targets(game: Game, chances: Floats) -> Floats:
    """Each turn's chance of winning, as what followed it shows."""
    shown = np.empty(len(chances))
    shown[-1] = game.last_turn_won
    for turn in range(len(chances) - 1, 0, -1):
        shown[turn - 1] = 1 - (TRACE * shown[turn] + (1 - TRACE) * chances[turn])
    return shown


def fit(games: list[Game], old: Floats) -> Floats:
    rows = np.concatenate([game.figures for game in games]) / POINTS_A_LOGIT
    ends = np.cumsum([len(game.figures) for game in games])[:-1]
    typical = np.sqrt((rows**2).sum(axis=0) / np.maximum(1, (rows != 0).sum(axis=0)))
    pull, weights = np.diag(PULL * np.maximum(typical, 1 / POINTS_A_LOGIT) ** 2), old.copy()
    pull[-1, -1] = 0
    for _ in range(25):
        chances = 1 / (1 + np.exp(-rows @ weights))
        shown = np.concatenate([targets(*each) for each in zip(games, np.split(chances, ends), strict=True)])
        curvature = (rows.T * (chances * (1 - chances))) @ rows + pull
        weights += np.linalg.solve(curvature, rows.T @ (shown - chances) - pull @ (weights - old))
    return weights


def weights_from(numbers: Floats) -> Weights:
    resting, moving = np.split(numbers[:-1], 2)
    return Weights(*(Figures(*(float(f"{number:.3g}") for number in side)) for side in (resting, moving)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for flag, default in (("--rounds", 6), ("--battles", 300), ("--seed", 1), ("--jobs", os.cpu_count() or 1)):
        parser.add_argument(flag, type=int, default=default)
    arguments, weights = parser.parse_args(), fitted_weights()
    first = np.array([*astuple(weights.resting), *astuple(weights.moving), 0], dtype=float)
    games: list[Game] = []
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for number in range(arguments.rounds):
            seeds = [derive_seed(arguments.seed, number, each) for each in range(arguments.battles)]
            games += pool.map(functools.partial(play, weights), seeds, chunksize=5)
            games = games[-ROUNDS_REMEMBERED * arguments.battles :]
            weights = weights_from(fit(games, first))
            written = json.dumps(msgspec.to_builtins(weights), indent=2) + "\n"
            Path(figures.__file__).with_name("weights.json").write_text(written)
            print(f"round {number + 1}: fitted to {sum(len(game.figures) for game in games)} turns", flush=True)


if __name__ == "__main__":
    main()
