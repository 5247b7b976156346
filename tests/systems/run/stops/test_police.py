import pytest

from tests.journey import DECK, Journey


@pytest.mark.parametrize(
    ("darkness", "candles", "cards"), [(0, 1, 0), (24, 1, 0), (25, 2, 0), (49, 2, 0), (50, 2, 1), (80, 3, 2)]
)
def test_the_penalty_grows_with_darkness_and_is_shown_first(darkness, candles, cards):
    journey = Journey("police", darkness=darkness, candles=7)
    shown = journey.option("submit").change
    journey.choose("submit")
    assert (-shown.candles, shown.confiscate) == (candles, cards)
    assert (journey.candles, len(journey.deck), journey.darkness) == (7 - candles, 8 - cards, darkness)
    assert len(journey.scene.report.lost) == cards


@pytest.mark.parametrize("lit", [1, 2, 3])
def test_they_never_take_the_last_candle(lit):
    assert Journey("police", darkness=90, candles=lit).choose("submit").candles == 1


@pytest.mark.parametrize("size", [5, 6, 7])
def test_they_never_go_below_a_playable_deck(size):
    assert len(Journey("police", darkness=90, deck=DECK[:size]).choose("submit").deck) == min(size, 6)


def test_they_leave_the_last_few_spirits():
    for seed in range(20):
        deck = Journey("police", darkness=90, deck=["common0"] * 4 + ["sword0"] * 4, seed=seed).choose("submit").deck
        assert deck == ("common0",) * 4 + ("sword0",) * 2


def test_the_chance_to_flee_falls_as_darkness_rises():
    assert [Journey("police", darkness=darkness).option("flee").chance for darkness in (0, 50, 90)] == [80, 50, 26]


def test_fleeing_calms_or_costs_more_as_often_as_was_shown():
    ends = [Journey("police", darkness=10, seed=seed).choose("flee") for seed in range(200)]
    figures = [(end.scene.outcome, end.darkness, end.candles, len(end.deck)) for end in ends]
    assert set(figures) == {("flee", 5, 10, 8), ("caught", 10, 8, 7)}
    assert 128 < figures.count(("flee", 5, 10, 8)) < 168  # 74%


def test_beating_the_officers_adds_twenty_five():
    journey = Journey("police", darkness=10).choose("fight")
    assert (journey.scene.order.encounter, journey.darkness) == ("officer", 10)
    assert (journey.win().darkness, journey.deck) == (35, DECK)
