"""The action `call`."""

import pytest

from components import board_actions as do
from components.refusals import Refusal
from tests.cards import WALL, deed, on_cast, spell, spirit, sword, triggered
from tests.duel import duel
from tests.scene import FOE, Scene

IMP, OGRE = spirit(10, 10, id="imp", cost=10, race="oni"), spirit(50, 50, "mend", id="ogre", cost=90)


def call(pile, **parameters):
    return deed("call", **{"from": pile}, **parameters)


def calling(pile, **parameters):
    return spell(on_cast("self", call(pile, **parameters)))


@pytest.mark.parametrize("pile", ["hand", "deck", "discards"])
def test_the_costliest_spirit_is_summoned_unpaid(pile):
    scene = Scene(mana=0, candles=(5, 5)).holding(calling(pile))
    {"hand": scene.holding, "deck": scene.with_deck, "discards": scene.with_discards}[pile](IMP, OGRE)
    scene.cast()
    assert (scene.board, scene.is_down("b2"), scene.candles) == ({"b2": "ogre"}, True, (6, 5))
    assert getattr(scene, pile)() == ["imp"]


def test_it_calls_only_spirits_of_the_race_and_no_more_than_there_are():
    scene = Scene().holding(calling("deck", race="oni", amount=3)).with_deck(OGRE, IMP, sword(10), IMP).cast()
    assert scene.board == {"a2": "imp", "b2": "imp"}


def test_a_spirit_calls_to_its_side_and_the_opponent_to_its_own_half():
    caller = spirit(10, 10, triggered("on_appear", "self", call("deck")), id="caller")
    assert Scene().holding(caller).with_deck(IMP).summon("c1").board == {"c1": "caller", "c2": "imp"}
    scene = Scene().end_turn().holding(calling("discards"), seat=FOE).with_discards(IMP, seat=FOE)
    assert scene.cast().board == {"b3": "imp"}


def test_nothing_is_called_to_a_defiled_tile():
    scene = Scene().holding(calling("deck")).with_deck(IMP).theirs("a1", WALL).theirs("c2", WALL)
    assert scene.refusal(do.Cast(0)) is Refusal.NOTHING_TO_AFFECT


def test_the_order_of_the_deck_decides_nothing():
    twin = IMP | {"id": "twin"}
    boards = [Scene().holding(calling("deck")).with_deck(*deck).cast().board for deck in ((IMP, twin), (twin, IMP))]
    assert boards[0] == boards[1]


def test_with_no_board_it_does_nothing():
    assert duel(spirit(10, 10, triggered("on_victory", "self", call("deck"))), spirit(1, 1)).winner == "attacker"
