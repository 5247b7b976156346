import pytest

from components.terms import Bonus
from systems.cards import printed
from tests.journey import Journey


@pytest.mark.parametrize(("before", "after"), [((2, 30), (7, 20)), ((9, 4), (10, 0))])
def test_relighting_calms_the_dark_within_the_limits_and_as_shown(before, after):
    journey = Journey("rest", candles=before[0], darkness=before[1])
    shown = journey.option("relight").change
    journey.choose("relight")
    assert (journey.candles, journey.darkness) == after == (before[0] + shown.candles, before[1] + shown.darkness)


def test_training_changes_the_printed_figures_of_one_copy_and_adds_up():
    journey = Journey("rest", candles=2, darkness=30).choose("train", 1)
    assert journey.refusal("relight") == "not_now"
    deck = journey.choose("proceed").choose("travel", 2).choose("train", 1).view.deck
    assert [printed(journey.game.cards[copy.id], copy) for copy in deck[:2]] == [Bonus(20, 20), Bonus(40, 30)]
    assert (journey.candles, journey.darkness) == (2, 30)


def test_an_item_cannot_be_trained():
    assert Journey("rest").refusal("train", 7) == "not_now"
