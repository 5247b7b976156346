import json
import shutil
from pathlib import Path

import pytest

from game.mods.loader import BASE_GAME, load_catalog
from game.mods.problems import ContentError
from game.session import Session, standard_options
from game.simulation import step
from systems.dice import Stream
from tests.mods.modding import SPEECH, WORDS
from tests.mutation import mutated

FUZZ_ROUNDS = 12
SHIPPED = sorted(str(path.relative_to(BASE_GAME)) for path in BASE_GAME.rglob("*.json"))
FOX = {"id": "test_fox", "name": "Fox", "ap": 10}
FOE = {"id": "test_foe", "kind": "opponent", "name": WORDS, "place": WORDS, "deck": ["test_fox"], "speech": SPEECH}
ANSWER = {"label": WORDS, "outcome": WORDS}
TALE = {"id": "test_tale", "name": WORDS, "text": WORDS, "answers": [ANSWER]}


@pytest.fixture
def folder(tmp_path):
    """The base game and one more card."""
    folder = shutil.copytree(BASE_GAME, tmp_path / "content")
    write(folder / "cards/extra.json", FOX)
    return folder


def write(path, value):
    path.write_text(json.dumps(value, indent=1), encoding="utf-8")


def errors(folder):
    with pytest.raises(ContentError) as error:
        load_catalog(folder)
    return error.value.problems


@pytest.mark.parametrize("shape", [FOX, [FOX], {"cards": [FOX]}, {"$schema": "cards.json", "cards": [FOX]}])
def test_the_shapes_of_a_card_file(folder, shape):
    write(folder / "cards/extra.json", shape)
    catalog, warnings = load_catalog(folder)
    assert (catalog.cards["test_fox"].ap, warnings) == (10, [])


def test_nothing_beside_the_cards_is_dropped_in_silence(folder):
    write(folder / "cards/extra.json", {"cards": [FOX], "items": [FOX]})
    assert [(warning.place, warning.is_error) for warning in load_catalog(folder)[1]] == [("items", False)]


@pytest.mark.parametrize(
    ("kind", "value", "place"),
    [
        ("cards", [FOX | {"id": 1}, FOX | {"id": "1"}], "[1].id"),
        ("cards", [{"id": 1, "ap": 1}], "[0]"),
        ("cards", [{"name": "x", "ap": 1}], "[0]"),
        ("encounters", FOE | {"deck": ["test_fox", "nobody"]}, "deck[1]"),
        ("encounters", FOE | {"kind": "friend"}, "kind"),
        ("encounters", FOE | {"core": "chess"}, "core"),
        ("encounters", FOE | {"skills": []}, "skills"),
        ("encounters", FOE | {"terrain": [{"element": "fire", "level": 6}]}, "terrain[0].level"),
        ("encounters", FOE | {"opening": [{"card": "test_fox"}] * 2}, "opening[1]"),
        ("encounters", FOE | {"loot": [{"item_id": "coins", "min_count": 2}]}, "loot[0]"),
        ("encounters", FOE | {"loot": [{"item_id": "nothing"}]}, "loot[0]"),
        ("encounters", FOE | {"speech": SPEECH | {"start": [WORDS]}}, "speech"),
        ("encounters", FOE | {"kind": "prey", "spirit": "nobody"}, "spirit"),
        ("summoners", {"id": "x", "name": WORDS, "figure": "", "deck": ["nobody"]}, "deck[0]"),
        ("tales", TALE | {"answers": [ANSWER | {"darkness": 1}]}, "answers"),
        ("tales", TALE | {"answers": [ANSWER | {"card": "nobody"}]}, "answers[0].card"),
    ],
)
def test_an_error_names_its_file_line_and_place(folder, kind, value, place):
    write(path := folder / kind / "zz.json", value)
    (problem,) = errors(folder)
    assert (problem.file, problem.place) == (str(path), place)
    assert problem.line > 1


@pytest.mark.parametrize(
    ("file", "text"),
    [("cards/zz.json", '{"id": 1, "name": "x", "ap": 1, "ap": 2}'), ("text/zz.json", '{"ap": "a", "ap": "b"}')],
)
def test_a_key_given_twice_is_an_error(folder, file, text):
    (folder / file).write_text(text)
    assert [(problem.place, "twice" in problem.message) for problem in errors(folder)] == [("ap", True)]


def test_keys_of_a_translation_table_are_not_spellings_of_each_other(folder):
    table = {"keyword.Support": "a", "keyword.support": "b", "st": "c", "ap": "d"}
    write(folder / "text/zz.json", table)
    assert load_catalog(folder)[0].texts["zz"] == table


def test_every_broken_file_is_reported_in_one_pass(folder):
    shutil.rmtree(folder / "text/en")
    (folder / "tuning.json").write_text("{")
    write(folder / "cards/zz.json", [FOX | {"id": "a", "ap": "x"}, FOX | {"id": "b", "hp": 0}])
    files = sorted(Path(problem.file).name for problem in errors(folder))
    assert files == ["en", "tuning.json", "zz.json", "zz.json"]


@pytest.mark.parametrize("change", [{"least": 30, "most": 30}, {"most": 0}, {"least": 5, "most": 4}])
def test_node_ranges_that_no_road_can_meet_are_an_error(folder, change):
    tuning = json.loads((folder / "tuning.json").read_text(encoding="utf-8"))
    for allowed in tuning["run"]["nodes"].values():
        allowed.update(change)
    write(folder / "tuning.json", tuning)
    assert all(problem.place.startswith("run.nodes") for problem in errors(folder))


@pytest.mark.parametrize("file", [name for name in SHIPPED if not name.startswith(("collections", "tutorial"))])
def test_a_mutated_file_is_reported_or_plays(folder, file):
    original, dice = json.loads((folder / file).read_text(encoding="utf-8")), Stream(1)
    for seed in range(FUZZ_ROUNDS):
        write(folder / file, mutated(original, dice))
        try:
            catalog, _ = load_catalog(folder)
        except ContentError as error:
            assert error.problems
            assert all(problem.file.startswith(str(folder)) and problem.message for problem in error.problems)
            continue
        session = Session.begin(catalog, standard_options(catalog, seed))
        for _ in range(20):
            if session.ending is None:
                step(session, "random")
        assert session.view().floor >= 1
