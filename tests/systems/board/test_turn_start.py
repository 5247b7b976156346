import pytest

from tests.cards import WALL, spirit
from tests.scene import Scene

FOX, CAT = spirit(1, 1, id="fox"), spirit(1, 1, id="cat")


@pytest.mark.parametrize(("before", "after"), [(0, 30), (70, 100), (90, 100)])
def test_mana_comes_at_the_start_of_ones_own_turn_and_is_kept_up_to_100(before, after):
    scene = Scene(mana=before)
    assert scene.end_turn().mana == (before, after)
    assert scene.end_turn().mana == (after, after)


def test_one_card_is_drawn():
    scene = Scene().with_deck(FOX, CAT).pass_round()
    assert (scene.hand(), scene.deck()) == (["fox"], ["cat"])


@pytest.mark.parametrize(("held", "left"), [(6, []), (7, ["fox"])])
def test_a_full_hand_draws_nothing_and_burns_nothing(held, left):
    scene = Scene().holding(*[WALL] * held).with_deck(FOX).pass_round()
    assert (len(scene.hand()), scene.deck(), scene.discards()) == (7, left, [])


def test_only_an_empty_deck_takes_the_discards():
    scene = Scene().with_deck(FOX).with_discards(CAT, CAT).pass_round()
    assert (scene.deck(), scene.discards()) == ([], ["cat", "cat"])
    scene.pass_round()
    assert (scene.hand(), scene.deck(), scene.discards()) == (["fox", "cat"], ["cat"], [])


def test_the_discards_are_shuffled():
    ids = [f"s{number}" for number in range(9)]
    scene = Scene().with_discards(*(spirit(1, 1, id=each) for each in ids)).pass_round()
    assert scene.hand() + scene.deck() != ids == sorted(scene.hand() + scene.deck())


def test_nothing_to_draw_costs_nothing():
    scene = Scene().pass_round()
    assert (scene.hand(), scene.candles) == ([], (10, 10))


def test_a_spirit_is_down_until_its_owners_next_turn():
    scene = Scene().holding(FOX).summon("a1")
    assert scene.end_turn().is_down("a1")
    assert not scene.end_turn().is_down("a1")
