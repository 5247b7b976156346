"""The examples of battles.md and scenarios.md work, and their tables are whole."""

import re

from components.definitions import ActionDef, EnemyDef, GoodsDef, StatusDef
from components.party_actions import EndRound
from components.run import BattlePlan
from components.terms import PLAYER
from game.mods.namespace import Namespace
from game.mods.read_scenario import ScenarioReader
from game.mods.read_script_actions import ACTIONS
from game.mods.script import Script
from game.session import Session, standard_options
from systems.scenario.library import tales_in
from tests.docs.pages import named_in_first_column, page, rows, section


def test_the_example_enemy_lays_the_example_status(follow):
    modded = follow(page("battles.md"))
    session = Session.skirmish(modded, standard_options(modded, 1), BattlePlan(enemies=("marsh:leech",), core="cards"))
    events = []
    while not session.battle.outcome:
        idle = session.battle.acting == PLAYER
        events += session.act(PLAYER, EndRound()) if idle else session.play_opponent()
    assert "marsh:chill" in {getattr(event, "status", None) for event in events}
    assert modded.enemies["marsh:leech"].loot[0].item_id in modded.goods


def test_the_example_tale_is_on_the_road_and_the_collection_is_not(follow):
    modded = follow(page("scenarios.md"))
    assert "ferry:lost_bell" in {tale.id for tale in tales_in(modded)}
    assert modded.mods == ("ferry",)


def test_the_tables_name_every_field(catalog):
    written_otherwise = {"skills": "ability_parsed", "deeds": "actions", "own_deeds": "and_self", "body": "id"}
    kinds = {"Actions": ActionDef, "Enemies": EnemyDef, "Goods": GoodsDef, "Status effects": StatusDef}
    for heading, kind in kinds.items():
        fields = {written_otherwise.get(field, field) for field in kind.__struct_fields__}
        assert named_in_first_column(section("battles.md", heading)) - set(catalog.statuses) == fields


def test_the_table_of_statuses_is_the_games(catalog):
    stated = {row[0].strip("`"): row[2] for row in rows(section("battles.md", "Status effects"))}
    assert all(stated[status.id] == str(status.duration) for status in catalog.statuses.values())


def test_the_tables_name_every_command_and_action(catalog):
    commands = ScenarioReader(Script("x", b"", "x"), Namespace.of_everything(catalog)).commands
    assert set(commands) <= named_in_first_column(section("scenarios.md", "Commands"))
    assert re.findall(r"^\| `([\w.]+)`", section("scenarios.md", "Actions"), re.MULTILINE) == list(ACTIONS)
