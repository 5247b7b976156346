from msgspec.structs import replace

from components.battle import BattleOutcome, BattleResult
from components.run import Inventory
from components.terms import Bonus
from systems.run.summoner import SUMMONER
from tests.journey import DECK, Journey, small_game
from tests.stories import rulebook

PELT, SALVE = "material/pelt", "salve"


def carrying(kind, counts, foe=None):
    journey = Journey("graveyard", game=replace(small_game(), goods=rulebook().goods))
    journey.world.set(SUMMONER, Inventory(counts))
    return journey.come_to(kind, foe)


def test_a_merchant_buys_goods_one_at_a_time_if_they_have_a_price():
    journey = carrying("merchant", {PELT: 2, SALVE: 1}).choose("sell", 0)
    assert (journey.view.coins, journey.view.inventory) == (14, ((PELT, 1), (SALVE, 1)))
    assert journey.refusal("sell", 1) == journey.refusal("temper", 0, 0) == "not_now"
    assert (journey.choose("sell", 0).view.coins, journey.view.inventory) == (28, ((SALVE, 1),))


def test_at_a_rest_a_material_trains_a_spirit_and_does_not_use_up_the_rest():
    journey = carrying("rest", {PELT: 1})
    assert journey.refusal("temper", 0, 7) == journey.refusal("sell", 0) == "not_now"
    journey.choose("temper", 0, 2).choose("train", 2)
    assert (journey.view.deck[2].trained, journey.view.inventory) == (Bonus(10, 10), ())


def test_a_card_joins_the_deck_on_the_road_but_not_before_the_police():
    assert carrying("police", {"rare0": 1}).refusal("unpack") == "not_now"
    journey = carrying("graveyard", {"rare0": 1}).choose("leave").choose("unpack")
    assert (journey.deck, journey.view.gathered, journey.view.inventory) == ((*DECK, "rare0"), ("rare0",), ())


def test_goods_go_into_a_fight_and_those_used_are_gone_even_after_an_escape():
    journey = carrying("battle", {SALVE: 3, "rare0": 1}, foe="opponent")
    assert journey.scene.order.goods == ((SALVE, 3),)
    journey.end_fight(BattleOutcome(BattleResult.ESCAPED, 4, coins=9, survivors=(0,), used=(SALVE, SALVE)))
    assert (dict(journey.view.inventory)[SALVE], journey.candles, journey.view.coins) == (1, 4, 0)
    assert (journey.scene.result, journey.scene.gains) == ("escaped", ())
