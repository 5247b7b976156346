"""Every problem in one pass, each with its place, and none stopping the rest."""

import pytest

from game.mods.problems import grouped
from game.mods.suggestions import MOST_SEARCHES
from tests.cards import item, skill, support, when
from tests.mods.modding import FOE, FOX, SUMMONER, card, reviving

SLIPS = b"""{"cards": [
 {"id": "a", "name": "A", "ap": "many",
  "element": "fier",
  "ability_parsed": {"effects": [7,
    {"effect_type": "instant_death", "probability": 101}],
   "keywords": [false, "frist_strike"]}},
 {"id": "a", "name": "A", "ap": 1, "hp": 0},
 {"id": "b", "name": "B", "ap": 1, "rarty": "N"},
 {"name": {"en": "C"}, "type": "creture", "ap": -1},
 {"id": "d", "name": "D", "ap": 1, "ap": 2, "hp": 1, "HP": 2}
]}"""


def test_all_problems_come_in_one_pass(lone):
    loaded = lone(SLIPS)
    hints = [(p.line, p.card, p.message.partition("did you mean ")[2]) for p in loaded.errors]
    assert sorted(hints) == [
        (2, "a", ""),
        (3, "a", "'fire'?"),
        (4, "a", ""),
        (5, "a", ""),
        (6, "a", ""),
        *[(7, "a", "")] * 2,
        *[(9, "C", "")] * 2,
        (9, "C", "'creature'?"),
        *[(10, "d", "")] * 2,
    ]
    assert [(p.line, p.card, p.message.rpartition(" ")[2]) for p in loaded.warnings] == [
        (6, "a", "'first_strike'?"),
        (8, "b", "'rarity'?"),
    ]
    assert list(loaded.cards) == ["m:b"]


def test_all_problems_of_an_encounter_come_in_one_pass(lone):
    foe = FOE | {"kind": "foe", "start_mana": -1, "bakdrop": "x", "terrain": [{"element": "fire", "level": 9}]}
    places = {error.place.removeprefix("encounters.") for error in lone({"cards": FOX, "encounters": foe}).errors}
    assert places == {"kind", "start_mana", "bakdrop", "terrain[0].level"}


def test_an_entry_that_could_never_be_played_is_an_error(lone):
    loaded = lone({"cards": FOX, "encounters": FOE | {"depth": [90, 10]}, "summoners": SUMMONER | {"deck": []}})
    assert [error.place for error in loaded.errors] == ["encounters.depth", "summoners.deck"]


def test_a_bad_file_does_not_stop_the_rest_of_its_mod(packed):
    loaded = packed({"a.json": b"[", "b.json": [None, 5, FOX], "c.json": FOX})
    assert (list(loaded.cards), len(loaded.errors)) == (["m:fox"], 4)


def test_a_misnamed_list_is_called_one(lone):
    assert "did you mean 'cards'" in lone({"card": [FOX]}).error


@pytest.mark.parametrize("order", [1, -1])
def test_a_chain_of_dangling_references_is_kept_out_whole(lone, order):
    chain = [reviving(number, number + 1) for number in range(1500)][::order]
    ring = [reviving("x", "y"), reviving("y", "x")]
    loaded = lone({"cards": chain + ring, "encounters": FOE | {"deck": [0]}})
    assert (list(loaded.cards), "m:foe" in loaded.catalog.encounters) == (["m:x", "m:y"], False)
    assert sorted(error.card for error in loaded.errors) == sorted([*map(str, range(1500)), "foe"])


def test_only_a_spirit_can_be_become(lone):
    loaded = lone([reviving("a", "sword"), {"id": "sword", "name": "S", **item("weapon")}, reviving("b", "sword")])
    assert (list(loaded.cards), len(loaded.errors)) == (["m:sword"], 2)


def fusing(identity, into):
    return card(identity, skill("synthesis", target_element="fire", target_name=into))


def test_a_spirit_is_found_by_its_name(lone, catalog):
    shipped = next(each for each in catalog.cards.values() if each.is_spirit)
    names = ["鬼（大）", shipped.name["ja"], "oni", "鬼（大）x"]
    namesake = {"id": "club", "name": "鬼（大）", **item("weapon")}
    loaded = lone([*map(fusing, "abcd", names), namesake, card("oni", name="鬼（大）")])
    assert [loaded.cards[f"m:{each}"].skills[0].becomes for each in "abc"] == ["m:oni", shipped.id, "m:oni"]
    assert "did you mean '鬼(大)'" in loaded.error


def test_only_the_first_slips_of_a_flood_are_searched_for(lone):
    errors = lone([reviving(f"card_{number}", f"crad_{number}") for number in range(200)]).errors
    assert ["did you mean" in error.message for error in errors] == [n < MOST_SEARCHES for n in range(200)]


@pytest.mark.parametrize(
    "effect",
    [
        skill("power_strike", condtions=[when("adjacent_ally_land")]),
        skill("power_strike", conditon_type="adjacent_ally_land"),
        support(ap=10) | {"target": {"condtions": [when("owner_match")]}},
    ],
)
def test_a_misspelt_condition_key_never_makes_a_skill_unconditional(lone, effect):
    loaded = lone(card("fox", effect))
    assert loaded.cards["m:fox"].skills == ()
    assert ["did you mean 'condition" in problem.message for problem in loaded.problems] == [True]


def test_a_note_that_is_not_text_is_not_dropped_in_silence(lone):
    assert [problem.place for problem in lone(FOX | {"ability": ["先制"]}).warnings] == ["ability"]


def test_one_unknown_keyword_is_one_group_whatever_its_parameters(lone):
    (group,) = grouped(lone([card(number, f"秘術[G{number}]") for number in range(20)]).problems)
    assert len(group.also) == 19
