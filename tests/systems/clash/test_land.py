import pytest

from tests.cards import NEVER, item, skill, spirit, when
from tests.duel import duel, side

FIRE_3 = {"element": "fire", "level": 3}
SALAMANDER = spirit(0, 100, element="fire")


@pytest.mark.parametrize("level", range(1, 6))
def test_its_own_element_gives_a_defender_ten_hp_a_level(level):
    assert duel(spirit(60, 10), SALAMANDER, tile={"element": "fire", "level": level}).defender.hp == 40 + 10 * level


@pytest.mark.parametrize(("element", "land"), [("water", "fire"), ("neutral", "neutral"), ("fire", "neutral")])
def test_other_land_and_neutral_land_give_nothing(element, land):
    assert duel(spirit(60, 10), spirit(0, 100, element=element), tile={"element": land, "level": 3}).defender.hp == 40


def test_an_attacker_gets_no_land_hp():
    assert duel(SALAMANDER, spirit(60, 10), tile=FIRE_3).attacker.hp == 40


@pytest.mark.parametrize(
    ("attacker", "left"),
    [
        (spirit(60, 10, "penetration"), 40),
        (spirit(60, 10, skill("penetration", when("attacker_st_check", value=60))), 40),
        (spirit(60, 10, skill("penetration", NEVER)), 70),
        (spirit(60, 10, "scroll_attack"), 40),
        (side(spirit(60, 10), item=item("scroll")), 40),
        (side(spirit(60, 10), item=item("tool", skill("grant_skill", skill="penetration"))), 40),
        (spirit(60, 10, "scroll_power_strike"), 70),
    ],
)
def test_penetration_and_scrolls_pass_it(attacker, left):
    assert duel(attacker, SALAMANDER, tile=FIRE_3).defender.hp == left


@pytest.mark.parametrize("own", ["penetration", "scroll_attack"])
def test_a_defenders_own_penetration_or_scroll_costs_it_nothing(own):
    assert duel(spirit(60, 10), spirit(0, 100, own, element="fire"), tile=FIRE_3).defender.hp == 70
