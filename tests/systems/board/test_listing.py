"""The commands list their legal actions by short cuts, which must agree with asking about every action there is."""

import itertools
import random

import msgspec
import pytest

from components.board import Board, Phase, Turn
from components.board_actions import Concede
from components.terms import RANKS
from systems.board import battle
from systems.world import TABLE
from tests.systems.board.any_battle import any_battle


def every_action(world):
    board = world.get(TABLE, Board)
    tiles = range(board.lanes * RANKS)
    for kind in battle.COMMANDS:
        choices = [
            range(board.tuning.hand_limit) if field.name == "card" else [*tiles, *([] if field.required else [None])]
            for field in msgspec.structs.fields(kind)
        ]
        yield from itertools.starmap(kind, itertools.product(*choices))


@pytest.mark.parametrize("seed", range(8))
def test_what_is_listed_is_what_is_not_refused(seed):
    chance = random.Random(seed)
    world = any_battle(chance)
    actions = list(every_action(world))
    for _ in range(40):
        if (turn := world.get(TABLE, Turn)).phase is Phase.OVER:
            break
        listed = battle.legal_actions(world)
        assert len(listed) == len(set(listed))
        assert set(listed) == {action for action in actions if not battle.quote(world, turn.acting, action).refusal}
        battle.apply(world, turn.acting, chance.choice([action for action in listed if action != Concede()]))
