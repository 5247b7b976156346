from components.refusals import Refusal
from tests.journey import DECK, Journey


def test_the_stall_has_spirits_and_items_priced_by_rarity():
    wares = [(ware.card.id[:-1], ware.price) for ware in Journey("merchant").scene.wares]
    assert wares == [("common", 30)] * 3 + [("sword", 20)] * 2


def test_a_ware_is_paid_for_and_sold_once():
    journey = Journey("merchant", coins=50)
    wares = journey.scene.wares
    journey.choose("buy", 4).choose("buy", 0)
    assert (journey.view.coins, journey.scene.wares) == (0, wares[1:4])
    assert (journey.deck, journey.view.gathered) == ((*DECK, wares[4].card.id, wares[0].card.id), (wares[0].card.id,))


def test_nothing_is_sold_on_credit():
    assert Journey("merchant", coins=29).refusal("buy") is Refusal.NOT_ENOUGH_COINS
    assert Journey("merchant", coins=24).refusal("release") is Refusal.NOT_ENOUGH_COINS


def test_one_card_is_released_a_visit():
    journey = Journey("merchant", coins=100).choose("release", 7)
    assert (journey.deck, journey.view.coins) == (DECK[:7], 75)
    assert journey.choose("buy").refusal("release") is Refusal.ALREADY_RELEASED


def test_the_deck_stays_playable():
    assert Journey("merchant", coins=100, deck=DECK[:6]).refusal("release") is Refusal.DECK_TOO_SMALL
    journey = Journey("merchant", coins=100, deck=["common0"] * 4 + ["sword0"] * 4)
    assert journey.refusal("release", 0) is Refusal.DECK_TOO_SMALL
    assert len(journey.choose("release", 7).deck) == 7
