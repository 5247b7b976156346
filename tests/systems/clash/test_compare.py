import pytest

from tests.cards import skill, spirit, sword
from tests.duel import duel, side

COMPARE = {"clash": "compare"}


def test_the_lower_atk_falls_and_the_other_is_unhurt():
    result = duel(spirit(20, 500), side(spirit(21, 9), hp=5), rules=COMPARE)
    assert (result.winner, result.hps) == ("defender", (0, 5))


def test_a_tie_fells_both_with_no_winner():
    result = duel(spirit(20, 50, "first_strike"), spirit(20, 50, "regeneration"), rules=COMPARE)
    assert (result.winner, result.hps) == (None, (0, 0))


def test_steps_up_to_ten_still_make_the_atk():
    assert duel(side(spirit(10, 1, "power_strike"), item=sword(10)), spirit(29, 1), rules=COMPARE).winner == "attacker"


@pytest.mark.parametrize(
    "useless",
    ["double_attack", "反射", skill("nullify", nullify_type="all_attacks"), skill("instant_death", probability=100)],
)
def test_skills_of_the_blows_do_nothing(useless):
    assert duel(spirit(30, 10), spirit(20, 90, useless), rules=COMPARE).hps == (10, 0)


def test_step_fourteen_still_follows():
    assert duel(side(spirit(30, 40, "regeneration"), hp=1), spirit(20, 90), rules=COMPARE).hps == (40, 0)
