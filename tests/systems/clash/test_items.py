import pytest

from tests.cards import armour, item, skill, spirit, when
from tests.duel import duel, side


@pytest.mark.parametrize(
    ("effects", "atk"),
    [
        ([skill("buff_ap", value=15)], 35),
        ([skill("debuff_ap", value=15)], 5),
        ([skill("debuff_ap", value=50)], 0),
        ([skill("debuff_ap", value=30), skill("buff_ap", value=20)], 10),
        ([skill("stat_bonus", ap=5)], 25),
        ([skill("stat_bonus", stat_bonus={"ap": -5})], 15),
    ],
)
def test_an_item_changes_atk_which_never_goes_below_0(effects, atk):
    assert duel(side(spirit(20, 20), item=item("tool", *effects))).attacker.atk == atk


@pytest.mark.parametrize(("blow", "left"), [(10, 30), (20, 30), (35, 15), (50, 0)])
def test_item_hp_is_lost_before_base_hp_and_does_not_last(blow, left):
    assert duel(spirit(blow, 10), side(spirit(0, 30), item=armour(20))).defender.hp == left


@pytest.mark.parametrize(("blow", "winner"), [(19, None), (20, "attacker")])
def test_an_item_that_costs_hp_brings_the_fall_nearer(blow, winner):
    assert duel(spirit(blow, 10), side(spirit(0, 30), item=armour(-10))).winner == winner


@pytest.mark.parametrize(("element", "atk"), [("fire", 30), ("water", 20)])
def test_a_skill_is_granted_if_the_condition_holds(element, atk):
    tongs = item("tool", skill("grant_skill", skill="power_strike", condition=when("user_element", elements="fire")))
    assert duel(side(spirit(20, 20, element=element), item=tongs)).attacker.atk == atk


@pytest.mark.parametrize(
    ("granted", "hps"),
    [
        ({"skill": "double_attack"}, (40, 60)),
        ({"skill": "regeneration"}, (50, 80)),
        ({"skill": "reflect_damage"}, (50, 70)),
        ({"skill": "instant_death", "probability": 100}, (50, 0)),
        ({"skill": "nullify", "nullify_type": "all_attacks"}, (50, 80)),
        ({"skill": {"effect_type": "counter_attack", "damage_ratio": 2}}, (40, 60)),
    ],
)
def test_any_skill_can_be_granted(granted, hps):
    assert duel(side(spirit(20, 50), item=item("tool", skill("grant_skill", **granted))), spirit(10, 100)).hps == hps


def test_an_assist_lends_its_printed_figures_and_no_skill():
    result = duel(side(spirit(10, 20, "assist"), assist=spirit(20, 30, "power_strike")), spirit(40, 100))
    assert result.attacker == (30, 10)


@pytest.mark.parametrize("skills", [(), (skill("assist", target_elements=["fire"]),)])
def test_an_assist_that_the_fighter_may_not_use_is_warned_of_and_left_out(skills):
    result = duel(side(spirit(10, 20, *skills), assist=spirit(20, 30, element="wind")), warns=True)
    assert result.attacker.atk == 10
    assert "assist" in result.warnings
