import pytest

from components.refusals import Refusal
from components.terms import Bonus, CardCopy
from tests.cards import skill, spirit, sword
from tests.journey import DECK, Journey, game_with

CARDS = (
    spirit(10, 10, skill("synthesis", target_element="fire", stat_bonus={"ap": 20, "hp": 10}), id="sandal"),
    spirit(10, 10, skill("synthesis", target_element="all", target_name="rare0"), id="egg"),
    spirit(10, 10, id="ember", element="fire"),
    sword(10, id="brand", element="fire"),
)


def stall(*cards, coins=100, rest=DECK):
    return Journey("merchant", coins=coins, deck=(*cards, *rest), game=game_with(*CARDS))


def test_fusing_is_paid_for_uses_up_the_other_card_and_adds_up():
    journey = stall("ember", "sandal", "ember").choose("fuse", 1, 0)
    assert (journey.deck, journey.view.coins) == (("sandal", "ember", *DECK), 70)
    assert journey.choose("fuse", 0, 1).view.deck[0] == CardCopy("sandal", Bonus(40, 20))
    assert journey.view.gathered == ()


def test_a_spirit_gained_by_fusing_counts_as_gathered():
    journey = stall("egg", "ember").choose("fuse", 0, 1)
    assert (journey.deck, journey.view.gathered) == (("rare0", *DECK), ("rare0",))


@pytest.mark.parametrize("pair", [(0, 0), (0, 1), (0, 2), (3, 0), (1, 1)])
def test_it_takes_synthesis_and_another_spirit_of_the_element(pair):
    assert stall("sandal", "egg", "brand", "ember").refusal("fuse", *pair) is Refusal.NOT_NOW


def test_it_needs_the_coins_and_a_card_to_spare():
    assert stall("sandal", "ember", coins=29).refusal("fuse", 0, 1) is Refusal.NOT_ENOUGH_COINS
    assert stall("sandal", "ember", rest=DECK[:4]).refusal("fuse", 0, 1) is Refusal.DECK_TOO_SMALL
