import pytest
from msgspec.structs import replace

from components.definitions import LootEntry
from systems.dice import Stream
from systems.platform.rewards import roll_loot
from tests.journey import DECK, Journey, encounter, small_game


def rolled(entry, times):
    dice = Stream(1)
    return [roll_loot(dice, [entry]).get(entry.item_id, 0) for _ in range(times)]


def test_a_count_covers_its_range_and_no_more():
    assert set(rolled(LootEntry("coins", 3, 6), 200)) == {3, 4, 5, 6}


@pytest.mark.parametrize(("probability", "least", "most"), [(0, 0, 0), (30, 250, 350), (100, 1000, 1000)])
def test_loot_drops_as_often_as_it_says(probability, least, most):
    assert least <= sum(rolled(LootEntry("sword1", probability=probability), 1000)) <= most


def test_coins_are_pocketed_and_each_card_may_be_taken_once():
    rich = encounter("rich", "opponent", loot=(LootEntry("coins", 7, 7), LootEntry("sword1", 2, 2)))
    game = replace(small_game(), encounters=small_game().encounters | {"rich": rich})
    journey = Journey("battle", foe="rich", coins=1, game=game).win()
    assert (journey.view.coins, journey.deck, journey.scene.choice) == (8, DECK, ())
    assert journey.choose("take").choose("take").refusal("take") == "not_now"
    assert journey.deck == (*DECK, "sword1", "sword1")


def test_a_general_gives_one_rare_spirit():
    journey = Journey("general", foe="middle_general").win()
    offered = [copy.id for copy in journey.scene.choice]
    assert [name[:-1] for name in offered] == ["rare", "rare"]
    assert journey.choose("pick", 1).refusal("pick") == "not_now"
    assert journey.deck == (*DECK, offered[1])
