import pytest

from game.mods.loader import BASE_GAME
from tests.cards import skill, support, when, written_cards
from tests.mods.modding import FOX, card, reviving, write, write_folder, write_zip


@pytest.mark.parametrize("paths", [(), (BASE_GAME,)])
def test_the_base_game_passes_with_no_warning(spiritboard, catalog, paths):
    ran = spiritboard("check", *paths, "--json")
    assert (ran.status, ran.err, ran.json) == (
        0,
        "",
        {"cards": len(written_cards(catalog)), "errors": [], "warnings": []},
    )


def test_an_error_exits_1_with_file_line_and_card(spiritboard, tmp_path):
    path = write(tmp_path / "m.json", b'[{"id": 1, "name": "a", "ap": 1},\n{"id": "b", "name": "b", "ap": "x"}]')
    ran, plain = spiritboard("check", path, "--json"), spiritboard("check", path)
    (error,) = ran.json["errors"]
    assert (ran.status, ran.json["cards"], error["file"], error["line"], error["card"]) == (1, 1, str(path), 2, "b")
    assert plain.status == 1
    assert plain.out == f"{path}:2: error: card b: [1].ap: {error['message']}\n1 card, 1 error, 0 warnings\n"


def test_warnings_exit_0_and_are_grouped_unless_all_are_asked_for(spiritboard, tmp_path):
    path = write(tmp_path / "m.json", [card(name, restrictions={}) for name in "abc"])
    ran = spiritboard("check", path, "--json")
    (group,) = ran.json["warnings"]
    assert (ran.status, [each["card"] for each in (group, *group["also"])]) == (0, ["a", "b", "c"])
    assert [each["card"] for each in spiritboard("check", path, "--json", "--all").json["warnings"]] == ["a", "b", "c"]


@pytest.mark.parametrize("name", ["absent.json", "absent.zip", "absent", "x" * 300, "\udc8c.json"])
def test_a_path_that_is_not_there_is_an_error(spiritboard, tmp_path, name):
    ran = spiritboard("check", tmp_path / name, "--json")
    assert (ran.status, [error["file"] for error in ran.json["errors"]]) == (1, [str(tmp_path / name)])


def test_paths_with_one_name_are_several_mods_and_one_path_is_one(spiritboard, tmp_path):
    paths = [write(tmp_path / folder / "cards.json", {"cards": [FOX]}) for folder in "ab"]
    paths += [write_zip(tmp_path / "cards.zip", {"c.json": FOX}), tmp_path / "a/../b/cards.json"]
    assert spiritboard("check", *paths, "--json").json == {"cards": 3, "errors": [], "warnings": []}


def test_a_manifest_can_be_checked_by_itself(spiritboard, tmp_path):
    ran = spiritboard("check", write(tmp_path / "mod.json", {"id": "m", "name": "M", "version": "1"}), "--json")
    assert ran.json == {"cards": 0, "errors": [], "warnings": []}


def test_a_dependency_is_found_among_the_installed_mods(spiritboard, tmp_path, home):
    path = write(tmp_path / "m.json", {"dependencies": ["river"], "cards": [reviving("kit", "river:fox")]})
    assert spiritboard("check", path).status == 1
    write(home / "mods/river.json", FOX)
    assert spiritboard("check", path, "--json").json == {"cards": 1, "errors": [], "warnings": []}


def test_installed_mods_are_checked_and_listed_and_a_bad_one_stops_nothing(spiritboard, catalog, home):
    write_folder(home / "mods", {"good.json": FOX, "bad.json": b"{"})
    checked, listed = spiritboard("check", "--json"), spiritboard("content", "--json")
    assert (checked.status, checked.json["cards"], len(checked.json["errors"])) == (
        1,
        len(written_cards(catalog)) + 1,
        1,
    )
    assert (listed.status, listed.json["spirits"][-1]["id"], "bad.json" in listed.err) == (0, "good:fox", True)


def test_a_mods_text_is_never_a_format_string_or_a_terminal_escape(spiritboard, home):
    shown = "{0.__class__} {name} %s%n $x <b>"
    evil = f"\x1b[2J\x9b\x07\r\u202e{shown}"
    filters = [when("race", race=evil), when("name_contains", name_pattern=evil)]
    cards = [
        card(f"a{evil}", "ward", *(support(each, ap=1) for each in filters), evil, name=evil, **{evil: 1}),
        card("b", element=evil, picture=evil, ability_detail=evil),
    ]
    keywords = {"ward": skill("first_strike", name=evil), evil: skill("first_strike")}
    files = {"\x1b[2J.json": {"keywords": keywords, "cards": cards}, "text/en.json": {"join.comma": evil}}
    write_folder(home / "mods" / "\x1b[2J", files)
    for command in ("check", "content"):
        ran = spiritboard(command)
        assert (ran.out + ran.err).replace("\n", "").isprintable()
        assert shown in ran.out
    spirit = spiritboard("content", "--json").json["spirits"][-1]
    assert spirit["name"]["en"].endswith(shown)
    assert sum(shown in rule for rule in spirit["rules"]) >= 2
