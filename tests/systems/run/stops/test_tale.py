from components.refusals import Refusal
from tests.journey import DECK, Journey


def test_an_answer_does_what_it_says():
    journey = Journey("tale").choose("answer", 1)
    assert (journey.darkness, journey.view.coins, journey.deck) == (15, 45, (*DECK, "rare0"))
    assert journey.view.passage.words == {"en": "It is done."}


def test_an_answer_must_be_affordable():
    assert Journey("tale", coins=19).refusal("answer", 2) is Refusal.NOT_ENOUGH_COINS
    assert Journey("tale", candles=2).refusal("answer", 3) is Refusal.LAST_CANDLE
    assert Journey("tale", candles=3).choose("answer", 3).candles == 1


def test_no_tale_is_told_twice_while_another_is_left():
    for seed in range(10):
        journey = Journey("tale", seed=seed)
        told = [journey.scene.at.scenario]
        told += [
            journey.choose("answer").choose("proceed").choose("travel", node).scene.at.scenario for node in (2, 3, 4)
        ]
        assert sorted(told[:3]) == ["one", "three", "two"]
