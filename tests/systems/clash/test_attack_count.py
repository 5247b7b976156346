import pytest

from tests.cards import NEVER, item, skill, spirit
from tests.duel import duel, side


@pytest.mark.parametrize(
    ("effect", "blows"),
    [("double_attack", 2), (skill("double_attack", count=4), 4), (skill("double_attack", NEVER), 1)],
)
def test_the_number_of_blows(effect, blows):
    assert duel(spirit(10, 100, effect), spirit(1, 100, effect)).hps == (100 - blows, 100 - 10 * blows)


def test_two_double_attacks_are_still_two_blows():
    assert duel(side(spirit(10, 10, "double_attack"), item=item("tool", "double_attack"))).defender.hp == 480
