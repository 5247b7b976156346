"""What mods of the first release could change, they still can."""

import pytest

from game.session import Session, standard_options
from systems.scenario.library import scenario_named, tales_in

TALES = ("seventh_jizo", "candy_shop", "hundredth_story", "well")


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
