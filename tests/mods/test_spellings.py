"""Each accepted spelling gives the very same card as the plain one."""

import pytest

from components.terms import Rarity
from tests.cards import define, item, scroll, skill, spirit, support, when
from tests.duel import duel, side

KEYWORDS = {
    "感応": ("resonance", {"element": "fire", "stat_bonus": {"ap": 10}}),
    "応援": ("support", {"bonus": {"ap": 10}}),
    "貫通": ("penetration", {}),
    "強打": ("power_strike", {"multiplier": 2}),
    "先制": ("first_strike", {}),
    "後手": ("last_strike", {}),
    "再生": ("regeneration", {}),
    "不屈": ("unyielding", {}),
    "2回攻撃": ("double_attack", {"count": 3}),
    "２回攻撃": ("double_attack", {}),
    "即死": ("instant_death", {"probability": 50}),
    "無効化": ("nullify", {"nullify_type": "all_attacks"}),
    "巻物攻撃": ("scroll_attack", {"scroll_type": "fixed_st", "value": 30}),
    "巻物強打": ("scroll_power_strike", {}),
    "援護": ("assist", {"target_elements": ["fire"]}),
    "反射": ("reflect_damage", {}),
    "反射無効": ("nullify_reflect", {}),
    "アイテム破壊": ("destroy_item", {"target_types": ["weapon"]}),
    "アイテム盗み": ("steal_item", {}),
    "アイテム破壊・盗み無効": ("nullify_item_manipulation", {}),
}
ELEMENTS = {"火": "fire", "水": "water", "地": "earth", "風": "wind", "無": "neutral"}
ITEM_TYPES = {
    "武器": "weapon",
    "防具": "armor",
    "アクセサリ": "accessory",
    "巻物": "scroll",
    "道具": "tool",
    "援護クリーチャー": "assist",
}
PER_LAND = {"stat": "ap", "elements": "all", "multiplier": 10}


def skills(*given, **block):
    return define(spirit(10, 10, *given, **({"ability_parsed": block} if block else {}))).skills


@pytest.mark.parametrize("word", KEYWORDS)
def test_a_keyword_holds_wherever_it_appears(word):
    plain, parameters = KEYWORDS[word]
    (expected,) = skills(skill(plain, **parameters))
    assert skills(skill(word, **parameters)) == (expected,)
    for listed, key in ((word, word), (word, plain), (plain, word)):
        assert skills(keywords=[listed], keyword_conditions={key: parameters}) == (expected,)
    assert skills(word, skill(plain, **parameters)) == (expected,)
    if plain not in ("unyielding", "assist"):  # granted within a clash, these would come too late
        assert skills(skill("grant_skill", skill=word, **parameters))[0].skill == expected
    ward = skill("nullify", nullify_type="has_ability", ability=word)
    assert duel(spirit(10, 10, skill(plain, **parameters)), spirit(0, 100, ward)).defender.hp == 100


@pytest.mark.parametrize(
    ("word", "normal", "by_scroll"),
    [
        ("反射", (60, 100), (100, 60)),
        ("反射[通常攻撃]", (60, 100), (100, 60)),
        ("反射[1/2]", (80, 80), (100, 60)),
        ("反射[巻物]", (100, 60), (60, 100)),
        ("反射[全]", (60, 100), (60, 100)),
    ],
)
@pytest.mark.parametrize("stated", [str, skill, lambda word: skill("grant_skill", skill=word)])
def test_the_forms_of_reflection(word, normal, by_scroll, stated):
    mirror = side(spirit(0, 100), item=item("accessory", stated(word)))
    assert duel(spirit(40, 100), mirror).hps == normal
    assert duel(side(spirit(1, 100), item=scroll(40)), mirror).hps == by_scroll


@pytest.mark.parametrize(("word", "plain"), ELEMENTS.items())
def test_an_element_holds_wherever_it_appears(word, plain):
    def card(name, key, value):
        test = when("enemy_is_element", **{key: value})
        uses = (skill("power_strike", test), support(when("element", **{key: value}), ap=1))
        return define(spirit(1, 1, *uses, skill("assist", target_elements=value), id="x", element=name))

    spelt = {repr(card(value, key, value)) for key in ("element", "elements") for value in (word, [word])}
    assert spelt == {repr(card(plain, "elements", [plain]))}
    counter = spirit(0, 10, skill("land_count_multiplier", when("on_element_land", element=plain), **PER_LAND))
    assert duel(side(counter, lands={word: 2}), tile={"element": word}).attacker.atk == 20


@pytest.mark.parametrize("everything", ["all", "全", ["all"], ["全"]])
def test_all_is_every_element(everything):
    (strike,) = skills(skill("power_strike", when("enemy_is_element", elements=everything)))
    assert set(strike.conditions[0].elements) == set(ELEMENTS.values())


@pytest.mark.parametrize(("word", "plain"), ITEM_TYPES.items())
def test_an_item_type_holds_wherever_it_appears(word, plain):
    def card(name):
        return define(item(name, skill("destroy_item", when("has_item_type", item_type=name), target_types=name), id=1))

    assert card(word) == card(plain)


def test_st_is_ap_wherever_it_appears():
    def card(ap):
        effects = [
            skill("resonance", element="fire", stat_bonus={ap: 1}),
            support(**{ap: 2, f"{ap}_per_adjacent_land": 3}),
            skill("modify_stats", stat=ap.upper(), formula="fire_lands"),
            skill(f"buff_{ap}", value=4),
        ]
        return define({"id": 1, ap: 5, "ability_parsed": {"effects": effects, "stat_bonus": {ap: 6}}})

    assert card("st") == card("ap")


def test_an_items_stat_bonus_sits_beside_the_effects_of_effect_parsed():
    charm = {"effect_parsed": {"stat_bonus": {"st": 10, "hp": 20}, "effects": [skill("double_attack")]}}
    assert duel(side(spirit(10, 30), item=charm), spirit(30, 100)).hps == (20, 60)


@pytest.mark.parametrize("key", ["condition", "conditions"])
@pytest.mark.parametrize("value", [when("with_weapon"), [when("with_weapon")], "with_weapon"])
def test_condition_is_conditions(key, value):
    assert skills({"effect_type": "強打", key: value}) == skills(skill("power_strike", when("with_weapon")))


@pytest.mark.parametrize("nothing", [None, [], {}, when("none")])
def test_an_empty_condition_is_none(nothing):
    assert skills({"effect_type": "強打", "condition": nothing}) == skills("power_strike")


def test_rarities():
    assert [define(spirit(1, 1, rarity=letter)).rarity for letter in "NSRE"] == [*Rarity, Rarity.RARE]


def test_ids_names_and_costs():
    short = define(spirit(1, 1, id=7, name="Fox", cost=30))
    assert short == define(spirit(1, 1, id="7", name={"en": "Fox"}, cost={"mp": 30}))
