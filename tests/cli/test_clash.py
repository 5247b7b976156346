import json
import re
from pathlib import Path

import pytest

from systems.dice import Stream
from tests.cards import deed, skill, spirit, support, triggered
from tests.mutation import mutated

FUZZ_ROUNDS = 15
EXAMPLES = Path(__file__).parents[1] / "cases" / "clash.json"
CASES = json.loads(EXAMPLES.read_text(encoding="utf-8"))
PLAIN = {"attacker": {"card": {"ap": 20}}, "defender": {"card": {"ap": 30}}}
RESULT = {"winner": "defender", "attacker": {"atk": 20, "hp": 0}, "defender": {"atk": 30, "hp": 10}}
GAMBLE = {"attacker": {"card": spirit(0, 9, skill("instant_death", probability=50))}, "defender": {"card": {"ap": 1}}}
HAUNTED = {
    "attacker": {
        "card": spirit(20, 30, triggered("on_victory", "own_king", deed("heal", 1), deed("mana", 5))),
        "hp": 9,
    },
    "defender": {"card": spirit(9, 9, "grudge", "veil"), "face_down": True, "statuses": ["curse"], "spell_hp": 5},
    "supporters": [{"owner": "attacker", "card": spirit(1, 1, "aura"), "adjacent_to": ["attacker"]}],
    "rules": {"clash": "layered", "stalemate": "stay"},
}


@pytest.fixture
def clash(spiritboard, tmp_path):
    def run(value, *flags, before=()):
        path = tmp_path / "case.json"
        path.write_text(value if isinstance(value, str) else json.dumps(value, indent=1), encoding="utf-8")
        return spiritboard(*before, "clash", path, *flags)

    return run


def test_the_worked_examples_give_their_results(spiritboard):
    ran = spiritboard("clash", EXAMPLES, "--json")
    assert (ran.status, ran.err, ran.json) == (0, "", [case["expect"] for case in CASES])


@pytest.mark.parametrize(("given", "result"), [(PLAIN, RESULT), ([PLAIN], [RESULT]), ([], [])])
def test_one_case_gives_one_result_and_a_list_a_list(clash, given, result):
    assert clash(given, "--json").json == result


def test_empty_optional_parts_are_as_good_as_none(clash):
    case = PLAIN | {"tile": {}, "supporters": [], "rules": {}, "rolls": [], "expect": {}}
    case["attacker"] = {"card": {"ap": 20}, "item": {}, "assist": {}, "spell_hp": 0, "lands": {}, "adjacent_lands": 0}
    ran = clash(case, "--json")
    assert (ran.status, ran.err, ran.json) == (0, "", RESULT)


def test_a_supporter_needs_only_its_card(clash):
    assert (
        clash(PLAIN | {"supporters": [{"card": spirit(1, 1, support(ap=10))}]}, "--json").json["winner"] == "attacker"
    )


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_explanation_has_every_step_and_no_raw_key(clash, language):
    ran = clash([*CASES, HAUNTED], before=("--lang", language))
    assert ran.status == 0
    assert re.findall(r"^ +(\d+)\. ", ran.out, re.MULTILINE)[:14] == [str(number) for number in range(1, 15)]
    assert not re.search(r"[{}]|[a-z]\.[A-Za-z]", ran.out)


@pytest.mark.parametrize(
    ("expect", "key"),
    [
        ({"winner": "defender"}, None),
        ({"defender": {"hp": 10}}, None),
        ({"winner": None}, "winner"),
        ({"winner": "attacker"}, "winner"),
        ({"attacker": {"hp": 1}}, "attacker.hp"),
        ({"defender": {"atk": 0, "hp": 10}}, "defender.atk"),
    ],
)
def test_a_result_that_differs_in_an_expected_key_exits_1_and_is_still_printed(clash, expect, key):
    ran = clash([PLAIN | {"name": "mine", "expect": expect}, PLAIN], "--json")
    assert (ran.status, ran.json) == (1 if key else 0, [RESULT] * 2)
    assert re.findall(r"case\.json: error: mine: expected (\S+)", ran.err) == ([key] if key else [])


def test_a_card_item_or_assist_may_be_a_loaded_id(clash, catalog):
    card = next(card for card in catalog.cards.values() if card.is_spirit)
    tool = next(card for card in catalog.cards.values() if card.kind == "item")
    helped = {"card": spirit(1, 1, "assist"), "assist": f"base:{card.id}"}
    assert clash(PLAIN | {"attacker": helped}, "--json").json["attacker"]["atk"] == 1 + card.ap
    ran = clash(PLAIN | {"attacker": {"card": card.id, "item": tool.id}})
    assert ran.status == 0
    assert f"ATK {card.ap}, HP {card.hp}" in ran.out
    assert clash(PLAIN | {"attacker": {"card": tool.id}}).status == 1


def test_the_seed_decides_once_the_rolls_are_used_up(clash):
    def winners(case, early=False):
        seeds = [("--seed", seed) for seed in range(10)]
        runs = [clash(case, "--json", before=seed) if early else clash(case, "--json", *seed) for seed in seeds]
        return [ran.json["winner"] for ran in runs]

    assert set(winners(GAMBLE | {"rolls": [0]})) == {"attacker"}
    assert set(winners(GAMBLE)) == {"attacker", None}
    assert winners(GAMBLE) == winners(GAMBLE, early=True)


def test_a_warning_goes_to_standard_error_and_the_case_goes_on(clash):
    ran = clash(PLAIN | {"tiel": {}}, "--json")
    assert (ran.status, ran.json) == (0, RESULT)
    assert re.search(r"case\.json:\d+: warning: tiel: .*did you mean 'tile'", ran.err)


@pytest.mark.parametrize(
    ("case", "place"),
    [
        ('{"attacker": ', "the file ends too soon"),
        ('{"attacker" 1}', "not valid JSON"),
        ("null", "expected an object"),
        ({"attacker": PLAIN["attacker"]}, "'defender' is missing"),
        ([PLAIN, PLAIN | {"defender": {}}], "[1].defender: 'card' is missing"),
        (PLAIN | {"defender": {"card": "nobody"}}, "defender.card: no loaded card"),
        (PLAIN | {"defender": {"card": {"ap": "many"}}}, "defender.card.ap:"),
        (PLAIN | {"defender": {"card": {"ap": 5}, "hp": 6}}, "defender.hp:"),
        (PLAIN | {"defender": {"card": {"ap": 5}, "lands": {"sea": 1}}}, "defender.lands.sea:"),
        (PLAIN | {"defender": {"card": {"ap": 5}, "item": {"id": 1}, "assist": {"ap": 1}}}, "defender.assist:"),
        (PLAIN | {"tile": {"level": 6}}, "tile.level:"),
        (PLAIN | {"rolls": [0, 100]}, "rolls[1]:"),
        (PLAIN | {"rules": {"clash": "dice"}}, "rules.clash:"),
        (PLAIN | {"expect": {"attacker": {"hpp": 1}}}, "expect.attacker.hpp:"),
    ],
)
def test_a_broken_case_exits_1_naming_file_and_place(clash, case, place):
    ran = clash(case, "--json")
    assert (ran.status, ran.out) == (1, "")
    assert re.search(rf"case\.json:\d+: error: {re.escape(place)}", ran.err)


@pytest.mark.parametrize("name", ["absent.json", "."])
def test_a_file_that_cannot_be_read_exits_1(spiritboard, tmp_path, name):
    ran = spiritboard("clash", tmp_path / name)
    assert ran.status == 1
    assert ran.err.startswith(f"{tmp_path / name}: error: cannot be read")


def test_a_mutated_case_is_resolved_or_reported(clash):
    dice, statuses = Stream(1), set()
    for case in [*CASES, *[HAUNTED] * 6] * FUZZ_ROUNDS:
        ran = clash(mutated({key: value for key, value in case.items() if key != "expect"}, dice))
        assert bool(re.search(r"case\.json:\d+: error: ", ran.err)) == (ran.status == 1) == (ran.out == "")
        statuses.add(ran.status)
    assert statuses == {0, 1}
