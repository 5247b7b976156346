"""The mistakes that a first-time modder makes, and what each is told."""

import json

import pytest

from components.skills import FirstStrike
from game.cli.main import main
from game.mods.loader import find_mods, lay_mods
from game.mods.read_skills import SKILLS
from game.mods.spellings import canonical
from game.mods.suggestions import closest
from tests.cards import skill, when
from tests.mods.modding import FOE, FOX, SUMMONER, Loaded, card, write, write_zip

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


FIRE_ONLY = when("enemy_is_element", elements="fire")


@pytest.mark.parametrize(
    "block",
    [{"keyword_condition": {"強打": FIRE_ONLY}}, {"keyword_conditions": {"power_strke": FIRE_ONLY}}],
)
def test_a_keyword_whose_conditions_went_astray_is_left_out(lone, block):
    loaded = lone(FOX | {"ability_parsed": {"keywords": ["強打", "先制"], **block}})
    assert loaded.cards["m:fox"].skills == (FirstStrike(),)
    assert "did you mean" in loaded.warnings[0].message


@pytest.mark.parametrize("order", [1, -1])
def test_an_effect_is_paired_with_the_keyword_that_agrees_with_it(lone, order):
    of_scrolls = skill("reflect_damage", reflect_ratio=1, attack_types=["scroll"])
    loaded = lone(card("fox", *["反射[1/2]", "反射[巻物]"][::order], of_scrolls))
    assert loaded.problems == []
    assert {(s.ratio, *s.attack_types) for s in loaded.cards["m:fox"].skills} == {(0.5, "normal"), (1, "scroll")}


@pytest.mark.parametrize(
    ("skills", "notes", "unparsed"),
    [
        (["先制"], {"ability_detail": "飛行"}, "飛行"),
        (["先制"], {"ability_detail": "秘術[G20・一枚引く]"}, "秘術[G20・一枚引く]"),
        ([], {"ability_detail": "秘術[対象に不屈を与える]"}, "秘術[対象に不屈を与える]"),
        (
            [skill("nullify", nullify_type="scroll_attack")],
            {"ability_detail": "無効化[巻物]；無効化[火]"},
            "無効化[火]",
        ),
        (["先制"], {"ability_detail": "先制", "ability": "先制；再生"}, "再生"),
    ],
)
def test_no_other_skill_answers_for_an_unparsed_clause(lone, skills, notes, unparsed):
    (warning,) = lone(card("fox", *skills, **notes)).warnings
    assert f"'{unparsed}' has no parsed skill" in warning.message


@pytest.mark.parametrize("fault", [b'"name": "a\\ud83d", "ap": 3', b'"name": "a", "ap": ' + b"9" * 5000])
def test_half_a_character_or_a_vast_number_costs_only_its_card(lone, fault):
    loaded = lone(b'[{"id": 4, "name": "b", "ap": 3},\n{"id": 1, ' + fault + b"}]")
    assert list(loaded.cards) == ["m:4"]
    assert [(error.line, error.card) for error in loaded.errors] == [(2, "1")]


def test_one_error_does_not_hide_the_next(lone):
    effect = skill("power_strike", when("enemy_is_element", elements="fier"), multiplier="x")
    assert len(lone(card("fox", effect)).errors) == 2
    assert len(lone(b'{"id": 1, "name": "a", "ap": 1, "ap": 2, "element": "fier"}').errors) == 2


def test_a_readme_beside_the_zipped_folder_and_jsonc_files_are_no_trouble(tmp_path):
    files = {"README.txt": b"hello", "w/mod.json": {"id": "w"}, "w/cards.jsonc": FOX}
    loaded = Loaded(write_zip(tmp_path / "m.zip", files))
    assert (loaded.problems, list(loaded.cards)) == ([], ["w:fox"])


def test_a_reversed_operator_is_not_taken_for_another(lone):
    assert (
        "did you mean '>='"
        in lone(card("fox", skill("first_strike", when("enemy_st_check", operator="=>", value=1)))).error
    )
