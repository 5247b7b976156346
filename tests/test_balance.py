"""The balance report's arithmetic, on samples made up for it."""

import pytest

from components.run import Ending
from components.terms import Rarity
from game.balance.chronicle import Chronicle, FightRecord, Offering
from game.balance.estimates import difference, mean, median, percent
from game.balance.report import Played, report_on
from game.balance.tallies import tally_cards, tally_deaths
from game.simulation import BattleRecord


def run(ending=Ending.DEFEAT, floor=3, *offerings, lost_to=""):
    fights = (FightRecord(lost_to, "board", False, 5, 4, False),) if lost_to else ()
    return Chronicle(ending, floor, 0, fights, offerings, 1, 1, 1)


def share(wins, count):
    return percent(number < wins for number in range(count))


@pytest.mark.parametrize(
    ("figure", "expected"),
    [
        (share(81, 263), (30.80, 25.53, 36.62)),  # the first three are worked in Newcombe's papers of 1998
        (share(0, 20), (0, 0, 16.11)),
        (difference(share(56, 70), share(48, 80)), (20, 5.24, 33.39)),
        (mean([1, 2, 3, 4, 5]), (3, 1.61, 4.39)),
        (median(range(1, 101)), (50.5, 40, 61)),
    ],
)
def test_intervals(figure, expected):
    assert (figure.value, figure.low, figure.high) == pytest.approx(expected, abs=0.01)


def test_a_card_gets_no_credit_for_being_found_late(catalog):
    early, late = [card.id for card in catalog.cards.values() if card.collectible and card.rarity is Rarity.RARE][:2]
    both = Offering(early, 1, True), Offering(late, 9, True)
    runs = [run(Ending.VICTORY, 12, *both), run(Ending.DEFEAT, 12, *both), *[run(Ending.DEFEAT, 3, both[0])] * 6]
    tallies = {each.card: each for each in tally_cards(catalog, [runs])}
    assert (tallies[early].won.value, tallies[late].won.value) == (12.5, 50)
    assert tallies[late].effect.value == pytest.approx(0)


def test_deaths_are_laid_to_the_last_fight_or_to_the_darkness():
    runs = [run(lost_to="wolf"), run(Ending.FALLEN), run(lost_to="wolf"), run(Ending.VICTORY), run()]
    assert tally_deaths(runs) == {"wolf": 2, "darkness": 1, "the road": 1}


@pytest.mark.parametrize(("wins", "is_met"), [(64, False), (65, True)])
def test_a_miss_is_reported_as_a_miss(catalog, wins, is_met):
    battles = [BattleRecord(number < wins, True, 8, 50) for number in range(100)]
    (finding,) = report_on(catalog, Played(battles={"ladder adept": battles})).findings
    assert (finding.figure.value, finding.is_met) == (wins, is_met)
