import json
from pathlib import Path

import pytest

from components.skills import Unyielding
from game.mods.problems import ContentError
from tests.cards import define, item, read, scroll, skill, spirit, sword, when
from tests.duel import duel, side

_SET = json.loads((Path(__file__).parents[1] / "cases" / "japanese_cards.json").read_text(encoding="utf-8"))
JAPANESE = {card["name"]: card for card in _SET["cards"] if card["type"] != "spell"}


def test_defaults():
    card = define({"ap": 30})
    assert (card.is_spirit, card.hp, card.element, card.rarity, card.cost) == (True, 30, "neutral", "common", 0)
    assert define({"type": "item"}).item_type == "tool"


@pytest.mark.parametrize(
    ("card", "place"),
    [
        ({"hp": 10}, ""),
        ({"ap": 0}, "ap"),
        (spirit(10, 0), "hp"),
        (spirit(-1, 10), "ap"),
        (spirit("3,0", 10), "ap"),
        (spirit(True, 10), "ap"),
        (spirit(1.5, 10), "ap"),
        (spirit(float("nan"), 10), "ap"),
        (spirit(1, 1, st=1), "st"),
        (spirit(1, 1, element="light"), "element"),
        (spirit(1, 1, element=["fire", "wind"]), "element"),
        (spirit(1, 1, rarity="X"), "rarity"),
        (spirit(1, 1, cost={"mp": -5}), "cost.mp"),
        (spirit(1, 1, id=[1]), "id"),
        (spirit(1, 1, name=5), "name"),
        (item("hat"), "item_type"),
        (spirit(1, 1, skill("instant_death", probability=101)), "ability_parsed.effects[0].probability"),
        (spirit(1, 1, skill("power_strike", multiplier="twice")), "ability_parsed.effects[0].multiplier"),
        (spirit(1, 1, skill("modify_stats", stat="ap", formula="1 +")), "ability_parsed.effects[0].formula"),
        (
            spirit(1, 1, skill("penetration", when("enemy_st_check", value=1, operator="=>"))),
            "ability_parsed.effects[0].conditions[0].operator",
        ),
    ],
)
def test_a_wrong_type_or_range_is_an_error_with_its_place(card, place):
    with pytest.raises(ContentError) as error:
        read(card)
    assert [(problem.place, problem.is_error) for problem in error.value.problems] == [(place, True)]


@pytest.mark.parametrize("keywords", [(), ("不屈",)])
def test_unyielding_in_the_notes_is_a_skill(keywords):
    assert define(spirit(1, 1, *keywords, ability_detail="不屈")).skills == (Unyielding(),)


@pytest.mark.parametrize(
    ("card", "unparsed"),
    [
        (spirit(1, 1, ability="先制"), ["先制"]),
        (spirit(1, 1, ability_detail="Quick as the wind"), ["Quick as the wind"]),
        (item("tool", effect="ST+10"), ["ST+10"]),
        (sword(10, effect="ST+10；再生"), ["再生"]),
        (spirit(1, 1, "強打", ability_detail="巻物強打；強打[先制]；"), ["巻物強打"]),
        (spirit(1, 1, "先制", ability="先制", ability_detail="Quick as the wind"), []),
        (spirit(1, 1, ability="", ability_detail=""), []),
    ],
)
def test_each_clause_of_the_notes_with_no_skill_is_warned_of(card, unparsed):
    assert [warning.split("'")[1] for warning in read(card)[1]] == unparsed


@pytest.mark.parametrize("name", sorted(set(JAPANESE) - {"塗壁"}))
def test_the_japanese_set_loads_with_a_warning_only_for_what_it_leaves_unparsed(name):
    lacking = {"輪入道": ["nullify_type", "無効化[巻物]"], "鬼の頭": ["秘術", "秘術[G20・一枚引く]"]}.get(name, [])
    warnings = read(JAPANESE[name])[1]
    assert [word in warning for word, warning in zip(lacking, warnings, strict=True)] == [True] * len(lacking)


def of(element, *skills):
    return spirit(20, 100, *skills, element=element)


@pytest.mark.parametrize(
    ("attacker", "defender", "hps"),
    [
        (of("wind"), side(JAPANESE["火車"], lands={"地": 1}), (60, 20)),
        (JAPANESE["雪女"], of("fire"), (40, 0)),
        (JAPANESE["雪女"], of("wind"), (20, 70)),
        (of("neutral"), JAPANESE["濡女"], (0, 10)),
        (JAPANESE["濡女"], of("neutral"), (10, 80)),
        (of("wind"), JAPANESE["雲外鏡"], (80, 20)),
        (side(of("wind"), item=scroll(90)), side(JAPANESE["山姥"], assist=spirit(5, 5)), (75, 40)),
        (JAPANESE["鎌鼬"], of("earth"), (0, 55)),
        (of("wind", "first_strike"), JAPANESE["煙々羅"], (80, 20)),
        (side(of("fire"), item=JAPANESE["火箸"]), of("wind"), (80, 55)),
        (side(of("wind"), item=JAPANESE["火箸"]), of("wind"), (80, 70)),
        (of("wind"), side(of("wind"), item=JAPANESE["照魔鏡"]), (50, 100)),
        (side(of("wind"), item=sword(0)), side(of("wind"), item=JAPANESE["照魔鏡"]), (70, 80)),
    ],
)
def test_the_japanese_set_fights_as_its_notes_say(attacker, defender, hps):
    assert duel(attacker, defender, rolls=[0]).hps == hps


def test_a_card_with_a_warning_fights_with_the_rest_of_its_skills():
    assert duel(side(JAPANESE["輪入道"], lands={"fire": 2}), JAPANESE["鬼の頭"], warns=True).atks == (40, 40)
    assert duel(spirit(10, 10), JAPANESE["塗壁"], warns=True).hps == (10, 60)
