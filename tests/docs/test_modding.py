import re

import pytest

from components.board_actions import AttackSpirit, Cast
from components.definitions import CardKind, EncounterDef, Feat, FoeCurse, RoadCurse, StartCurse, SummonerDef
from components.skills import Regeneration
from game.mods import limits
from game.mods.manifest import MANIFEST_KEYS
from game.mods.read_cards import OF_ANY_CARD, OF_ONE_KIND
from systems.run.pools import collectible
from tests.cards import spirit
from tests.docs.pages import DOCS, ModdedScene, named_in_first_column, page, rows, section
from tests.scene import at

PAGE = "modding.md"
TURNER = "my_mod:pillow_turner"
LIMITS = {
    "One file": "LARGEST_FILE",
    "One mod, unpacked": "LARGEST_MOD",
    "Files in a mod": "MOST_FILES",
    "Pixels on a side of a picture": "LARGEST_PICTURE_SIDE",
    "Depth of nested brackets": "DEEPEST_NESTING",
    "A figure, such as ATK or a cost": "LARGEST_FIGURE",
    "A ratio, such as that of `power_strike`": "LARGEST_RATIO",
    "Blows in a clash, for each fighter": "MOST_BLOWS",
    "Skills on a card, and actions in a skill": "MOST_SKILLS",
    "Keywords that a mod defines": "MOST_KEYWORDS",
    "Choices in one question of a scenario": "MOST_ANSWERS",
    "Characters in a name or an id": "LONGEST_NAME",
    "Characters in a text": "LONGEST_TEXT",
}


def test_the_walk_through_puts_the_spirit_in_a_run(follow):
    modded = follow(section(PAGE, "A new spirit in five minutes"))
    assert modded.cards[TURNER] in collectible(modded, CardKind.SPIRIT)
    assert TURNER in next(iter(modded.summoners.values())).deck


def test_the_spirit_of_the_walk_through_turns_what_it_hurts_face_down(follow):
    scene = ModdedScene(follow(section(PAGE, "A new spirit in five minutes")))
    scene.mine("b2", TURNER).theirs("b3", spirit(10, 50)).attack("b2", "b3")
    assert (scene.hp("b3"), scene.is_face_down("b3")) == (40, True)


def test_every_example_on_the_page_loads_and_takes_effect(follow, catalog):
    modded = follow(page(PAGE))
    added = "pillow_turner ember_fox hatchet sleep_paralysis ferry_token oil_baby bean_washer 101"
    assert modded.cards.keys() - catalog.cards.keys() == {f"my_mod:{card}" for card in added.split()}
    assert modded.mods == ("my_mod", "sequel")
    assert modded.cards["yurei"].hp == 40 != catalog.cards["yurei"].hp
    fox = modded.cards["my_mod:ember_fox"]
    assert (fox.name, fox.skills[2:]) == ({"en": "Ember Fox", "ja": "燠狐"}, (Regeneration(),))
    assert modded.renames["my_mod:azuki"] == "my_mod:bean_washer"
    assert TURNER in modded.encounters["my_mod:innkeeper"].deck
    assert modded.tales["my_mod:made_bed"].answers[0].card == TURNER
    assert "my_mod:ferry_token" in modded.summoners["sequel:night_clerk"].deck
    assert (modded.curses["sequel:no_vacancy"].level, modded.curses["leaf_money"].road.price_rise) == (11, 100)
    assert modded.texts["en"]["menu.begin"] != catalog.texts["en"]["menu.begin"]
    assert (modded.tuning.board.opening_hand, modded.tuning.run.rest.calm) == (4, catalog.tuning.run.rest.calm)
    assert (len(modded.story.victory), modded.story.defeat) == (1, catalog.story.defeat)


def test_the_example_spell_roots_an_enemy_for_one_of_its_turns(follow):
    scene = ModdedScene(follow(page(PAGE))).holding("my_mod:sleep_paralysis")
    scene.mine("b2", spirit(10, 50)).theirs("b3", spirit(10, 50)).play(Cast(0, at("b3"))).end_turn()
    attack = AttackSpirit(at("b3"), at("b2"))
    assert attack not in scene.legal()
    assert attack in scene.pass_round().legal()


def test_the_commands_in_the_table_exist(spiritboard):
    commands = re.findall(r"^\| `spiritboard ([a-z ]+)(.*?)`", page(PAGE), re.MULTILINE)
    assert commands
    for command, rest in commands:
        ran = spiritboard(*command.split(), "--help")
        assert ran.status == 0
        assert all(flag in ran.out for flag in re.findall(r"--\w+", rest))


def test_the_tables_name_every_field():
    of_cards = {*OF_ANY_CARD, *(key for readers in OF_ONE_KIND.values() for key in readers)}
    assert of_cards <= named_in_first_column(section(PAGE, "Card fields"))
    assert named_in_first_column(section(PAGE, "Manifest")) == set(MANIFEST_KEYS)
    of_encounters = {*EncounterDef.__struct_fields__, "ability_parsed"} - {"skills"}
    assert named_in_first_column(section(PAGE, "Encounters")) == of_encounters
    assert named_in_first_column(section(PAGE, "Summoners")) == {
        *SummonerDef.__struct_fields__,
        *Feat.__struct_fields__,
    }
    of_curses = {field for kind in (RoadCurse, StartCurse, FoeCurse) for field in kind.__struct_fields__}
    assert named_in_first_column(section(PAGE, "Curses")) == of_curses - {"skills"} | {"ability_parsed"}


def test_the_table_of_limits_is_the_codes():
    stated = {
        LIMITS[what]: int(most.removesuffix(" MB").replace(",", "")) * (limits.MB if most.endswith("MB") else 1)
        for what, most in rows(section(PAGE, "Limits"))[1:]
    }
    assert stated == {name: value for name, value in vars(limits).items() if name.isupper() and name != "MB"}


@pytest.mark.parametrize("name", sorted(path.name for path in DOCS.glob("*.md")))
def test_links_lead_somewhere(name):
    links = re.findall(r"\]\(([^)#]*)(?:#([^)]+))?\)", page(name))
    assert links or "](" not in page(name)
    for file, anchor in links:
        assert (DOCS / file).exists()
        if anchor:
            headings = re.findall(r"^##+ (.+)", page(file or name), re.MULTILINE)
            assert anchor in [heading.lower().replace(",", "").replace(" ", "-") for heading in headings]
