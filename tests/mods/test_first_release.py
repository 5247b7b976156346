"""What mods of the first release could change, they still can."""

import json
from pathlib import Path

import pytest

from game.saves.store import UnreadableError
from game.session import Session, standard_options
from game.text.released import FORMER_SLOTS, RETIRED_KEYS
from game.text.translator import Translator
from systems.scenario.library import scenario_named, tales_in

TALES = ("seventh_jizo", "candy_shop", "hundredth_story", "well")
TEXT = json.loads(Path(__file__).with_name("first_release_text.json").read_text(encoding="utf-8"))
"""Each of its keys, with its slots."""


@pytest.mark.parametrize("tale", TALES)
def test_its_tales_can_be_patched_in_json(lone, tale):
    loaded = lone({"tales": [{"patch": tale, "text": "Retold."}]})
    (told,) = (each for each in tales_in(loaded.catalog) if each.id == tale)
    assert loaded.problems == []
    assert "Retold." in [getattr(step, "words", {}).get("en") for step in told.steps]


def test_story_json_takes_the_place_of_the_introduction_and_of_one_ending(packed, catalog):
    modded = packed({"story.json": {"introduction": ["Dusk."], "victory": ["Dawn."]}}).catalog
    assert Session.begin(modded, standard_options(modded, 1)).view().passage.words == {"en": "Dusk."}
    assert scenario_named(modded, "victory").steps[-1].words == {"en": "Dawn."}
    assert scenario_named(modded, "defeat") == scenario_named(catalog, "defeat")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_each_of_its_lines_keeps_its_slots_or_is_said_to_be_shown_no_longer(packed, catalog, language):
    loaded = packed({f"text/{language}.json": {key: f"Words {slots}" for key, slots in TEXT.items()}})
    assert (loaded.errors, loaded.catalog.texts[language]["menu.begin"]) == ([], "Words ")
    assert sorted(warning.message for warning in loaded.warnings) == sorted(
        f"the game no longer shows the line '{key}'" for key in RETIRED_KEYS
    )
    assert TEXT.keys() - catalog.texts[language].keys() == RETIRED_KEYS


def test_the_slots_that_the_games_own_lines_have_dropped_are_still_filled(packed):
    from game.ui.troubles import describe_trouble

    assert {"file.newer": {"path"}} == FORMER_SLOTS, "show each here"
    tr = Translator(packed({"text/en.json": {"file.newer": "{path} is newer"}}).catalog.texts, "en")
    assert describe_trouble(tr, UnreadableError(path := Path("home/run.json"), newer=True)) == f"{path} is newer"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ({"file.damaged": "{file} is torn"}, ["has no {file}, so that may be shown unfilled; it has {path}"]),
        ({"menu.begin": "Begin, {name}"}, ["has no {name}, so that may be shown unfilled; it has no slots"]),
        ({"mods.cards.one": "{count} card", "file.damaged": "Torn", "keyword.odd": "{odd}"}, []),
    ],
)
def test_a_slot_that_the_games_line_lacks_is_a_warning(packed, line, words):
    loaded = packed({"text/en.json": line})
    assert [warning.message.removeprefix("the game's own line ") for warning in loaded.warnings] == words
