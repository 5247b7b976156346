import pytest

from tests.cards import NEVER, skill, spirit, support, sword
from tests.duel import duel, side


def times(multiplier, *conditions):
    return skill("power_strike", *conditions, multiplier=multiplier)


@pytest.mark.parametrize(
    ("ap", "skills", "atk"),
    [
        (25, ["power_strike"], 37),
        (20, [times(1.5), times(2)], 40),
        (20, [times(1.5), times(3, NEVER)], 30),
        (100, [times(1.15)], 115),  # 114 in binary floating point
        (20, ["power_strike", "scroll_attack"], 20),
        (20, [times(3), "scroll_attack", "scroll_power_strike"], 30),
        (20, ["scroll_power_strike"], 20),
    ],
)
def test_the_largest_multiplier_that_holds_applies(ap, skills, atk):
    assert duel(spirit(ap, 10, *skills)).attacker.atk == atk


def test_it_multiplies_all_that_the_earlier_steps_gave():
    resonance = skill("resonance", element="fire", stat_bonus={"ap": 4})
    count = skill("land_count_multiplier", stat="ap", elements="fire", multiplier=8)
    fighter = spirit(10, 10, times(2), support(ap=2), resonance, count)
    assert duel(side(fighter, item=sword(1), lands={"fire": 1})).attacker.atk == 50
