from decimal import Decimal

import pytest

from components import skills
from tests.cards import read, skill, spirit, when

FIRE = when("enemy_is_element", elements=["fire"])


def ability(keyword=None, parameters=None, *effects):
    block = {"keywords": [keyword] if keyword else [], "effects": list(effects)}
    if parameters is not None:
        block["keyword_conditions"] = {keyword: parameters}
    card, warnings = read(spirit(1, 1, ability_parsed=block))
    return card.skills, warnings


def alone(effect):
    return ability(None, None, effect)[0]


@pytest.mark.parametrize(
    ("keyword", "parameters", "effect"),
    [
        ("強打", None, skill("power_strike", FIRE, multiplier=2)),
        ("強打", FIRE, skill("power_strike", FIRE)),
        ("強打", when("enemy_is_element", element="火"), skill("power_strike", FIRE)),
        ("強打", None, skill("grant_skill", FIRE, skill="強打")),
        ("感応", {"element": "火", "stat_bonus": {"st": 1}}, skill("感応", elements=["fire"], stat_bonus={"ap": 1})),
        ("反射[全]", None, skill("reflect_damage", FIRE, reflect_ratio=1.0, attack_types=["scroll", "normal"])),
    ],
)
def test_a_keyword_and_its_effect_are_one_skill_and_agreement_is_not_warned_of(keyword, parameters, effect):
    assert ability(keyword, parameters, effect) == (alone(effect), [])


@pytest.mark.parametrize(
    ("keyword", "parameters", "effect"),
    [
        ("強打", {"multiplier": 3}, skill("power_strike", multiplier=2)),
        ("強打", when("enemy_is_element", elements="water"), skill("power_strike", FIRE)),
        ("強打", when("with_weapon"), skill("power_strike", FIRE)),
        ("強打", when("with_weapon"), skill("power_strike", **FIRE)),
        ("強打", {"conditions": [when("with_weapon")]}, skill("power_strike", **FIRE)),
        ("反射[1/2]", None, skill("reflect_damage", reflect_ratio=1)),
        ("反射[巻物]", None, skill("reflect_damage", attack_types=["normal"])),
    ],
)
def test_where_they_differ_the_effect_wins_with_a_warning(keyword, parameters, effect):
    found, warnings = ability(keyword, parameters, effect)
    assert found == alone(effect)
    assert ["the effect wins" in warning for warning in warnings] == [True]


def test_what_only_the_keyword_says_is_kept():
    assert ability("強打", FIRE, skill("power_strike", multiplier=2)) == (alone(skill("強打", FIRE, multiplier=2)), [])
    assert ability("反射[1/2]", None, skill("reflect_damage"))[0][0].ratio == Decimal("0.5")


@pytest.mark.parametrize("nothing", [{}, []])
def test_a_keyword_with_empty_parameters_still_works(nothing):
    assert ability("先制", nothing) == ((skills.FirstStrike(),), [])


@pytest.mark.parametrize(
    ("keyword", "effects", "named"),
    [
        ("秘術", [], "秘術"),
        ("無効化", [], "nullify_type"),
        ("即死", [], "probability"),
        ("感応", [], "element"),
        (None, [skill("power_strik")], "did you mean 'power_strike'"),
        (None, [{"value": 10}], "effect_type"),
        (None, [skill("power_strike", when("full_moon"))], "full_moon"),
        ("強打", [skill("power_strike", when("full_moon"))], "full_moon"),
        ("強打", [skill("power_strike", when("enemy_st_check"))], "value"),
        ("先制", [skill("grant_skill", when("full_moon"), skill="先制")], "full_moon"),
        (None, [skill("support", target={"conditions": [when("full_moon")]}, bonus={"ap": 1})], "full_moon"),
        (None, [skill("nullify", nullify_type="st_above")], "value"),
        (None, [skill("scroll_attack", scroll_type="fixed_st")], "value"),
        (None, [skill("triggered", trigger="on_sneeze", actions=[{"action": "destroy"}])], "on_sneeze"),
    ],
)
def test_an_unknown_or_incomplete_skill_is_left_out_whole_with_a_warning(keyword, effects, named):
    found, (warning,) = ability(keyword, None, *effects, skill("regeneration"))
    assert found == (skills.Regeneration(),)
    assert named in warning


def test_an_unknown_parameter_is_warned_of():
    found, (warning,) = ability(None, None, skill("power_strike", multiplyer=2))
    assert found == (skills.PowerStrike(),)
    assert "did you mean 'multiplier'" in warning


def test_notes_on_a_skill_need_no_warning():
    noted = skill("first_strike", triggers=["before_battle"], description="quick", scope="all_creatures")
    assert ability(None, None, noted) == ((skills.FirstStrike(),), [])
