import re
from typing import get_args

import pytest

from components.conditions import Condition, Measure, ModCondition, SupportFilter
from components.skills import AnySkill, Deed, Enchant, NullifyType
from components.terms import ItemType
from components.triggers import KING_SCOPES, ModDeed, Pick, Pile, Scope, Trigger
from game.text.rules_text import describe_skills
from game.text.tooltips import tooltips_for
from game.text.translator import Translator
from tests.cards import deed, define, on_cast, skill, spell, spirit, support, triggered, when
from tests.play.invention import INVENTED_SETS, invented_set

RAW = re.compile(r"[{}_]|[a-z]\.[A-Za-z]|[a-z][A-Z]")
"""An unfilled slot, an identifier, a key of the table or the name of a class."""

GAUGES = [*({"measure": measure} for measure in Measure), {"measure": "allies", "race": "relic"}]
CONDITIONS = [
    *(when(kind, element="fire") for kind in ("on_element_land", "enemy_is_element", "user_element", "defender_role")),
    *(when(kind, value=3) for kind in ("land_level_check", "attacker_st_check", "enemy_st_check", "mhp_above")),
    *(when("element_land_count", element="all", value=1, operator=op) for op in (">=", ">", "==", "<", "<=", "!=")),
    *(when("has_item_type", item_type=kind) for kind in ItemType),
    *map(when, ("adjacent_ally_land", "defender_role", "self_no_item", "enemy_no_item", "has_mark")),
    when("attacked_face_down"),
    *(when("measure_check", value=7, **gauge) for gauge in GAUGES),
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
KINGS_DEEDS = [deed(action, n) for action in ("damage", "heal", "draw", "mana", "darkness", "coins") for n in (1, 2)]
DEEDS = [
    *KINGS_DEEDS,
    *map(deed, ("destroy", "turn_face_down", "return_to_hand", "rouse", "transform", "cleanse", "skip_turn")),
    *(deed("status", status="stun", **lasting) for lasting in ({}, {"duration": 1}, {"duration": 2})),
    *(deed("push", tiles=tiles) for tiles in (1, 2, -1, -2)),
    *(deed("shield", 10, **lasting) for lasting in ({}, {"turns": 1}, {"turns": 2})),
    deed("enchant", skill="first_strike", turns=2),
    deed("transform", creature_id="yurei", revert_after_battle=True),
    deed("change_land", element="fire", levels=-1),
    *(deed("change_land", **land) for land in ({"element": "own"}, {"element": "own", "levels": 1}, {"levels": 1})),
]
STING = DEEDS[0]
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
    *(skill("scaling", every=every, bonus={"ap": 10}, **gauge) for gauge in GAUGES for every in (1, 2)),
    *(
        triggered("on_appear", "self", deed("call", amount, **{"from": pile}, **kind))
        for pile in Pile
        for amount in (1, 2)
        for kind in ({}, {"race": "relic"})
    ),
    skill("instant_death", probability=50),
    skill("counter_attack", damage_ratio=0.5),
    skill("nullify", nullify_type="all_attacks", reduction_rate=0.5),
    *(
        skill("nullify", nullify_type=kind, **NULLIFY.get(kind, {} if "attack" in kind else {"value": 30}))
        for kind in NullifyType
    ),
    *(skill("power_strike", condition) for condition in CONDITIONS),
    *(support(test, ap=10, hp_per_adjacent_land=5) for test in FILTERS),
    *map(skill, ("defensive", "spell_ward", "spell_reflect")),
    skill("heal", amount=10, timing="turn_start"),
    skill("revive", creature_id="yurei"),
    skill("transform", trigger="on_hit", target="opponent", creature_id="yurei"),
    skill("synthesis", target_element="fire", stat_bonus={"ap": 10}),
    skill("synthesis", target_element="fire", target_name="yurei"),
    *(triggered(trigger, "enemy_king", STING) for trigger in Trigger if trigger is not Trigger.CAST),
    *(
        triggered("on_king_hurt" if scope is Scope.SUBJECT else "on_hit", scope, *deeds)
        for scope in Scope
        for deeds in [KINGS_DEEDS if scope in KING_SCOPES else DEEDS]
    ),
    *(triggered("on_appear", "enemies", each) for each in DEEDS),
    triggered("on_appear", "enemies", deed("turn_face_up"), face_down=True),
]
SPELLS = [on_cast("enemies", STING, pick=pick, elements="fire") for pick in Pick]
FORMULA = skill("modify_stats", stat="ap", formula="fire_lands * 10")


@pytest.fixture(params=["en", "ja"])
def tr(request, catalog):
    return Translator(catalog.texts, request.param)


def typed(*effects):
    return [each for effect in effects for each in define(spirit(1, 1, effect)).skills]


def samples():
    return list(dict.fromkeys([*typed(*SKILLS), *define(spell(*SPELLS)).skills]))


def parts_of(skills):
    for each in skills:
        yield each
        for field in ("conditions", "filters", "deeds"):
            yield from parts_of(getattr(each, field, ()))
        if isinstance(each, Enchant):
            yield each.skill


def invented():
    return [each for seed in range(INVENTED_SETS) for card in invented_set(seed).values() for each in card.skills]


@pytest.mark.parametrize("source", [lambda: [*samples(), *typed(FORMULA)], invented], ids=["samples", "invented"])
def test_the_whole_language_is_covered(source):
    found = list(parts_of(source()))
    kinds = {kind for union in (AnySkill, Condition, SupportFilter, Deed) for kind in get_args(union)}
    assert kinds - {type(each) for each in found} == {ModCondition, ModDeed}  # tests/code_mods has those
    triggers = [each for each in found if hasattr(each, "trigger")]
    words = {word for each in triggers for word in (each.trigger, each.target.scope, each.target.pick)}
    assert words == {*Trigger, *Scope, *Pick}


def test_every_kind_of_skill_is_put_into_words_of_its_own(tr):
    found = samples()
    lines = describe_skills(tr, found)
    assert [line for line in lines if RAW.search(line) or len(line) < 5] == []
    assert len(set(lines)) == len(found)


def test_any_invented_skill_reads_cleanly(tr):
    assert [line for line in describe_skills(tr, invented()) if RAW.search(line)] == []


def test_every_tooltip_has_a_term_and_a_meaning(tr):
    tips = tooltips_for(tr, [*samples(), *invented()])
    assert [tip for tip in tips if not all(tip) or RAW.search(" ".join(tip))] == []


def test_every_named_skill_has_a_tooltip(tr):
    named = [each for each in samples() if each.keyword or f"keyword.{type(each).__name__}" in tr]
    assert [each for each in named if not tooltips_for(tr, [each])] == []


def test_harm_to_a_king_is_not_explained_by_shields(tr):
    meanings = [
        tooltips_for(tr, typed(triggered("on_turn_end", target, STING)))[0].meaning
        for target in ("enemies", "enemy_king")
    ]
    assert meanings == [tr("tip.Damage"), tr("tip.Damage.king")]


def test_an_enchantment_explains_the_skill_that_it_lays(tr):
    laying = typed(triggered("on_appear", "self", deed("enchant", skill="penetration")))
    assert tooltips_for(tr, typed(skill("penetration")))[0] in tooltips_for(tr, laying)


def test_one_chosen_target_is_named_once(catalog):
    card = define(spell(on_cast("allies", deed("change_land", element="fire", levels=1), STING, pick="chosen")))
    (line,) = describe_skills(Translator(catalog.texts, "en"), card.skills)
    assert line.count("choice") == 1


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
