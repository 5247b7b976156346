"""Turns played in several ways, each with what came of it, for `fit_weights`."""

import functools
from typing import NamedTuple

import numpy as np
from msgspec.structs import astuple
from numpy.typing import NDArray

from components import board_actions as do
from components.board import Board, Phase, Turn, Victor
from components.cards import Candles
from components.definitions import STRONGEST_LEANING, Catalog, Temperament, Terrain
from components.terms import PLAYER, Element, Rarity, Switches
from game.ai.novice import play_novice
from game.ai.search.figures import Figures, Weights
from game.ai.search.judge import Judge
from game.ai.search.planner import COMMANDS, Effort, search
from game.ai.thought import conclude
from game.mods.loader import load_catalog
from game.simulation import MIRRORED_DECK
from systems.board import battle
from systems.board.geometry import NARROW_LANES, WIDE_LANES
from systems.board.setup import Side, deal, scatter
from systems.board.sight import view_for
from systems.dice import Stream, derive_seed
from systems.run import pools
from systems.world import TABLE, World

ODDS = {Rarity.COMMON: 55, Rarity.UNCOMMON: 33, Rarity.RARE: 12}
HASTY = Effort(widths=(2,), attack_width=1, samples=2, nodes=120)
TURNS_FOLLOWED = 5
GUILES = (0, 50, STRONGEST_LEANING)
WANDERING_PERCENT = 15
"""Of the commands of a stray way are random, so that the judge also learns what bad positions are worth."""


class Sequel(NamedTuple):
    rows: NDArray[np.float32]
    """The figures where each turn ended, from the side of whoever ended it."""
    last_won: bool | None
    """None if the battle went on."""


class Manner(NamedTuple):
    weights: Weights | None = None
    """With none, it is the novice's."""
    wandering: int = 0
    guile: tuple[int, int] = (0, 0)
    """By seat."""


def any_battle(catalog: Catalog, seed: int) -> World:
    dice, tuning = Stream(seed), catalog.tuning.board
    lanes, darkness = dice.choice((NARROW_LANES, NARROW_LANES, NARROW_LANES, WIDE_LANES)), dice.below(70)

    def side() -> Side:
        drawn = (
            pools.draw_cards(dice, pools.collectible(catalog, kind), ODDS, count)
            for kind, count in MIRRORED_DECK.items()
        )
        candles = Candles(dice.between(tuning.candles * 2 // 3, tuning.candles), tuning.candles)
        return Side([copy for copies in drawn for copy in copies], candles, darkness=darkness)

    lands = scatter([Terrain(element) for element in Element if element is not Element.NEUTRAL], lanes, seed)
    return deal(catalog, Board(lanes, PLAYER, Switches(), tuning), lands, (side(), side()), seed)


@functools.cache
def _base_game() -> Catalog:
    return load_catalog()[0]


def forks_of_a_battle(weights: Weights, seed: int) -> list[list[Sequel]]:
    catalog = _base_game()
    world, dice, forks = any_battle(catalog, seed), Stream(seed + 1), []
    while world.get(TABLE, Turn).phase is Phase.OPENING:
        battle.apply(world, world.get(TABLE, Turn).acting, do.KeepHand())
    usual = Manner(guile=(dice.choice(GUILES), dice.choice(GUILES)))
    while not world.find(TABLE, Victor):
        habits = (Manner(weights, guile=(guile, guile)) for guile in (-STRONGEST_LEANING, STRONGEST_LEANING))
        strays = (Manner(_shaken(weights, dice), wandering) for wandering in (0, 0, WANDERING_PERCENT))
        luck, fork = dice.below(2**32), {}
        for manner in (Manner(), *habits, *strays):
            with world.trial():
                row = _play_turn(catalog, world, manner, dice.below(2**32))
                if row and row not in fork:
                    fork[row] = _follow(catalog, world, usual, row, luck)
        forks += [list(fork.values())] * (len(fork) > 1)
        _play_turn(catalog, world, usual._replace(weights=dice.choice((None, weights, weights))), luck)
    return forks


def _shaken(weights: Weights, dice: Stream) -> Weights:
    def shaken(side: Figures) -> Figures:
        return Figures(*(weight * dice.between(30, 170) / 100 for weight in astuple(side)))

    return Weights(shaken(weights.resting), shaken(weights.moving))


def _follow(catalog: Catalog, world: World, manner: Manner, first: tuple[float, ...], luck: int) -> Sequel:
    rows, last = [first], 1 - world.get(TABLE, Turn).seat
    while len(rows) <= TURNS_FOLLOWED and not world.find(TABLE, Victor):
        seat = world.get(TABLE, Turn).seat
        if row := _play_turn(catalog, world, manner, derive_seed(luck, len(rows))):
            rows.append(row)
            last = seat
    victor = world.find(TABLE, Victor)
    return Sequel(np.array(rows, dtype=np.float32), victor.seat == last if victor else None)


def _play_turn(catalog: Catalog, world: World, manner: Manner, seed: int) -> tuple[float, ...] | None:
    """Returns the figures where it ended, unless the battle ended first."""
    dice = Stream(seed)
    while not world.find(TABLE, Victor):
        turn, legal = world.get(TABLE, Turn), battle.legal_actions(world)
        view, commands = view_for(world, turn.acting), [action for action in legal if isinstance(action, COMMANDS)]
        temper = Temperament(guile=manner.guile[turn.acting])
        if commands and dice.percent() < manner.wandering:
            action = dice.choice(commands)
        elif manner.weights and turn.acting == turn.seat:
            action = conclude(search(HASTY, catalog, view, legal, dice.below(2**32), temper, manner.weights))
        else:
            action = conclude(play_novice(catalog, view, legal, dice.below(2**32), temper))
        figures = Judge(world, Weights(Figures(), Figures())).figures(turn.seat) if action == do.EndTurn() else None
        battle.apply(world, turn.acting, action)
        if figures:
            return (*astuple(figures[0]), *(-figure for figure in astuple(figures[1])), 1)
    return None
