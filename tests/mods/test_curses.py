import pytest

from components.definitions import Feat, Gate
from components.run import Ending, Unlocks
from game.text.curse_text import describe_unlock
from game.text.translator import Translator
from systems.run.curses import cursed
from systems.run.unlocks import open_curses, open_summoners
from tests.mods.modding import FOX, SUMMONER, Loaded, write, write_folder

CURSE = {"id": "foxed", "level": 12, "name": "Foxed", "start": {"cards": ["fox"]}}


@pytest.fixture
def mod(tmp_path):
    return lambda **sections: Loaded(write(tmp_path / "m.json", {"cards": [FOX], **sections}))


def test_a_mod_adds_a_level(mod, catalog):
    modded = mod(curses=[CURSE])
    assert (modded.problems, open_curses(modded.catalog, Unlocks(curse=12))[-2:]) == ([], [10, 12])
    assert cursed(modded.catalog, 12).summoners["pilgrim"].deck[-1] == "m:fox"
    assert "m:foxed" not in catalog.curses


def test_a_patch_changes_only_what_it_gives(mod, catalog):
    patches = [{"patch": "two_graves", "road": {"price_rise": 5}}, {"patch": "dead_weight", "start": {"darkness": 5}}]
    curses = mod(curses=[*patches, {"patch": "cornered", "foes": [{"kinds": "prey", "income": 5}]}]).catalog.curses
    assert (curses["two_graves"].foes, curses["two_graves"].road.price_rise) == (catalog.curses["two_graves"].foes, 5)
    assert (curses["dead_weight"].start.cards, curses["dead_weight"].start.darkness) == (("weeping_stone",), 5)
    assert [(foes.income, foes.skills) for foes in curses["cornered"].foes] == [(5, ())]


def test_a_file_of_cards_may_still_be_called_curses(tmp_path):
    assert list(Loaded(write_folder(tmp_path / "m", {"curses.json": [FOX]})).cards) == ["m:fox"]


@pytest.mark.parametrize(
    ("slip", "on_its_line", "words"),
    [
        ({"level": 0}, '"level"', "1"),
        ({"road": {"price_rize": 5}}, "price_rize", "price_rise"),
        ({"road": {"price_rise": -5}}, "price_rise", "0"),
        ({"start": {"cards": ["fox", "foxx"]}}, "foxx", "no card has the id"),
        ({"foes": [{"kinds": ["genral"]}]}, "genral", "middle_general"),
        ({"foes": [{"kinds": ["prey"], "skills": []}]}, "skills", "ability_parsed"),
        ({"start": {}}, "{", "must change something"),
        ({"start": {}, "foes": [{"kinds": ["prey"]}]}, "{", "must change something"),
    ],
)
def test_a_wrong_curse_is_named_by_file_and_line_and_costs_only_itself(mod, tmp_path, slip, on_its_line, words):
    modded = mod(curses=[CURSE | slip, CURSE | {"id": "sound"}])
    assert words in modded.error
    assert modded.errors[0].file == str(tmp_path / "m.json")
    assert on_its_line in (tmp_path / "m.json").read_text().splitlines()[modded.errors[0].line - 1]
    assert [curse for curse in modded.catalog.curses if ":" in curse] == ["m:sound"]


def test_a_summoner_with_no_unlock_is_open_and_a_patch_can_open_one(mod):
    modded = mod(summoners=[SUMMONER, {"patch": "medium", "unlock": []}, {"patch": "nail_wife", "coins": 1}])
    assert (modded.problems, open_summoners(modded.catalog, Unlocks())) == ([], ["pilgrim", "medium", "m:nun"])


def test_an_unlock_is_read_and_put_in_words(mod):
    unlock = [{"reach": "last_gate", "curse": 2}, {"ending": "fallen"}]
    modded = mod(summoners=[SUMMONER | {"unlock": unlock}]).catalog
    nun = modded.summoners["m:nun"]
    assert nun.unlock == (Feat(Gate.LAST, curse=2), Feat(ending=(Ending.FALLEN,)))
    words = describe_unlock(Translator(modded.texts, "en"), nun)
    assert words == "Reach the last gate under Curse 2 or higher, or fall to the dark."


@pytest.mark.parametrize(("unlock", "words"), [({}, "asks for nothing"), ({"reach": "midle_gate"}, "middle_gate")])
def test_a_wrong_unlock_is_an_error(mod, unlock, words):
    assert words in mod(summoners=[SUMMONER | {"unlock": unlock}]).error
