import re
from typing import get_args

import pytest

from components.conditions import Condition, SupportFilter
from components.skills import AnySkill, NullifyType
from components.terms import ItemType
from components.triggers import Deed, Pick, Scope, Trigger
from game.text.rules_text import describe_skills
from game.text.translator import Translator
from tests.cards import deed, define, skill, spirit, support, triggered, when

RAW = re.compile(r"[{}_]|[a-z]\.[A-Za-z]|[a-z][A-Z]")
"""An unfilled slot, an identifier, a key of the table or the name of a class."""

CONDITIONS = [
    *(when(kind, element="fire") for kind in ("on_element_land", "enemy_is_element", "user_element", "defender_role")),
    *(when(kind, value=3) for kind in ("land_level_check", "attacker_st_check", "enemy_st_check", "mhp_above")),
    *(when("element_land_count", element="all", value=1, operator=op) for op in (">=", ">", "==", "<", "<=", "!=")),
    *(when("has_item_type", item_type=kind) for kind in ItemType),
    *map(when, ("adjacent_ally_land", "defender_role", "self_no_item", "enemy_no_item", "has_mark")),
    when("attacked_face_down"),
]
FILTERS = [
    when("element", elements=["fire", "wind"]),
    when("battle_role", role="attacker"),
    when("battle_role", role="defender"),
    when("race", race="oni"),
    when("name_contains", name_pattern="fox"),
    when("owner_match"),
    when("adjacent_to_supporter"),
]
DEEDS = [
    *(deed(action, amount) for action in ("damage", "heal", "draw", "mana") for amount in (1, 2)),
    deed("destroy"),
    deed("turn_face_down"),
    deed("change_land", element="fire", levels=-1),
]
NULLIFY = {"element": {"element": "fire"}, "has_ability": {"ability": "first_strike"}}
SKILLS = [
    *map(skill, ("first_strike", "last_strike", "steal_item", "nullify_item_manipulation", "assist", "penetration")),
    *map(skill, ("scroll_attack", "scroll_power_strike", "double_attack", "nullify_reflect", "regeneration")),
    *map(skill, ("unyielding", "aura", "grudge", "veil", "mend", "反射[1/2]", "反射[巻物]", "反射[全]")),
    skill("destroy_item", target_types=["tool", "scroll"]),
    skill("stat_bonus", ap=10, hp=-10),
    skill("grant_skill", when("with_weapon"), skill="first_strike"),
    skill("scroll_attack", scroll_type="fixed_st", value=30),
    skill("resonance", element="fire", stat_bonus={"ap": 10}),
    skill("land_count_multiplier", stat="hp", elements="fire", multiplier=5),
    skill("instant_death", probability=50),
    skill("counter_attack", damage_ratio=0.5),
    skill("nullify", nullify_type="all_attacks", reduction_rate=0.5),
    *(
        skill("nullify", nullify_type=kind, **NULLIFY.get(kind, {} if "attack" in kind else {"value": 30}))
        for kind in NullifyType
    ),
    *(skill("power_strike", condition) for condition in CONDITIONS),
    *(support(test, ap=10, hp_per_adjacent_land=5) for test in FILTERS),
    *(triggered(trigger, "self", DEEDS[0]) for trigger in Trigger),
    *(triggered("on_appear", scope, *DEEDS) for scope in Scope),
    *(triggered("on_appear", "enemies", DEEDS[0], pick=pick, elements="fire") for pick in Pick),
]
FORMULA = skill("modify_stats", stat="ap", formula="fire_lands * 10")


@pytest.fixture(params=["en", "ja"])
def tr(request, catalog):
    return Translator(catalog.texts, request.param)


def typed(*effects):
    return define(spirit(1, 1, *effects)).skills


def test_the_samples_cover_the_whole_language():
    found = typed(*SKILLS, FORMULA)
    parts = [
        part for each in found for field in ("conditions", "filters", "deeds") for part in getattr(each, field, ())
    ]
    kinds = {kind for union in (AnySkill, Condition, SupportFilter, Deed) for kind in get_args(union)}
    assert {type(each) for each in (*found, *parts)} == kinds


def test_every_kind_of_skill_is_put_into_words_of_its_own(tr):
    found = list(dict.fromkeys(typed(*SKILLS)))
    lines = describe_skills(tr, found)
    assert [line for line in lines if RAW.search(line) or len(line) < 5] == []
    assert len(set(lines)) == len(found)


def test_a_formula_is_shown(tr):
    (line,) = describe_skills(tr, typed(FORMULA))
    assert "10" in line
    assert not RAW.search(line.replace("fire_lands", ""))


def test_the_figures_in_the_text_are_the_skills(tr):
    effects = (
        skill("power_strike", when("enemy_st_check", value=37), multiplier=2.5),
        skill("反射", reflect_ratio=0.25),
    )
    figures = [set(re.findall(r"\d+(?:\.\d+)?", line)) for line in describe_skills(tr, typed(*effects))]
    assert figures == [{"37", "2.5"}, {"25", "75"}]


def test_the_base_games_cards_and_kings_read_cleanly(tr, catalog):
    holders = [*catalog.cards.values(), *catalog.encounters.values()]
    assert [line for holder in holders for line in describe_skills(tr, holder.skills) if RAW.search(line)] == []
