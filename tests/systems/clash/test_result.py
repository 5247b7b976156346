import pytest

from tests.cards import spirit
from tests.duel import duel


@pytest.mark.parametrize(("ap", "hp", "winner"), [(30, 1, "attacker"), (29, 30, "defender"), (29, 31, None)])
def test_the_survivor_wins(ap, hp, winner):
    assert duel(spirit(ap, hp), spirit(30, 30)).winner == winner


def test_if_both_fall_the_last_striker_wins():
    result = duel(spirit(0, 10, "反射[1/2]"), spirit(100, 10))
    assert (result.winner, result.hps) == ("defender", (0, 0))
