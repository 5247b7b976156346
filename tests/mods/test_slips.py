"""The mistakes that a first-time modder makes, and what each is told."""

import json

import pytest

from game.cli.main import main
from game.mods.loader import find_mods, lay_mods
from game.mods.read_skills import SKILLS
from game.mods.spellings import canonical
from game.mods.suggestions import closest
from tests.cards import skill
from tests.mods.modding import FOE, FOX, SUMMONER, card, write

DESTROY = {"trigger": "on_appear", "actions": ["destroy"]}


@pytest.mark.parametrize(
    ("effect", "meant"),
    [
        (DESTROY | {"targt": "enemies"}, "target"),
        (DESTROY | {"targets": "enemies"}, "target"),
        (DESTROY | {"target": {"scope": "enemies", "pik": "weakest"}}, "pick"),
        (DESTROY | {"target": {"scope": "enemies", "elemnt": "fire"}}, "element"),
        (skill("support", bonus={"ap": 10}, taget={"conditions": ["owner_match"]}), "target"),
        ({"trigger": "on_appear", "actions": [{"action": "shield", "amount": 10, "turn": 1}]}, "turns"),
        (DESTROY | {"target": "enemy"}, "enemies"),
        (DESTROY | {"trigger": "on_summon"}, "on_appear"),
    ],
)
def test_a_slip_never_makes_a_skill_wider(lone, effect, meant):
    loaded = lone(card("fox", effect))
    assert loaded.cards["m:fox"].skills == ()
    assert [f"did you mean '{meant}'" in warning.message for warning in loaded.warnings] == [True]


def test_action_for_actions_is_named(lone):
    (warning,) = lone(card("fox", {"trigger": "on_appear", "action": ["destroy"]})).warnings
    assert "it needs 'actions'; is 'action' meant to be that?" in warning.message


@pytest.mark.parametrize("key", ["keywords", "effects"])
def test_skills_outside_their_block_are_shown_the_way_in(lone, key):
    (warning,) = lone(FOX | {key: ["first_strike"]}).warnings
    assert "belongs inside 'ability_parsed'" in warning.message


def test_atk_is_taken_for_ap(lone):
    loaded = lone({"id": "fox", "name": "Fox", "atk": 10})
    assert "is 'atk' meant to be that?" in loaded.error


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_name_printed_on_a_card_is_accepted_or_leads_to_its_keyword(catalog, language):
    known = (*SKILLS, *catalog.keywords)
    for word in known:
        keys = (f"keyword.{word}", f"keyword.{SKILLS[word][0].__name__}" if word in SKILLS else "")
        if printed := next((catalog.texts[language][key] for key in keys if key in catalog.texts[language]), None):
            assert word in (canonical(printed), closest(canonical(printed), known)), printed


@pytest.mark.parametrize(
    ("files", "meant"),
    [
        ({"cards.json": FOX | {"figure": "yurey"}}, "yurei"),
        ({"cards.json": FOX, "encounters.json": FOE | {"backdrop": "shrin"}}, "shrine"),
        ({"text/en.json": {"menu.begn": "Go"}}, "menu.begin"),
    ],
)
def test_a_name_that_the_game_lacks_is_a_warning(packed, files, meant):
    loaded = packed(files)
    assert (loaded.errors, [f"'{meant}'?" in warning.message for warning in loaded.warnings]) == ([], [True])


def test_a_file_may_be_named_in_the_singular_or_by_notepad(packed):
    loaded = packed({"cards.json.txt": FOX, "summoner.json": SUMMONER})
    assert (loaded.problems, list(loaded.cards)) == ([], ["m:fox"])
    assert "m:nun" in loaded.catalog.summoners


def test_a_lone_file_saved_by_notepad_is_found(catalog, tmp_path):
    write(tmp_path / "mods" / "foxes.json.txt", FOX)
    assert "foxes:fox" in lay_mods(catalog, find_mods(tmp_path / "mods")).catalog.cards


def test_check_finds_an_installed_mod_by_its_name(home, capsys):
    write(home / "mods" / "foxes" / "cards.json", FOX)
    assert main(["check", "foxes", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["cards"] == 1
