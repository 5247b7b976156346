"""The first mod of code-mods.md works, and its tables name the whole API."""

import json
import re

import pytest

from game import api
from tests.docs.pages import blocks, page, section


def test_the_first_mod_gives_data_mods_a_new_action(spiritboard, home, mods):
    code, command = blocks(section("code-mods.md", "A first one"))
    (home / "plugins").mkdir()
    (home / "plugins" / "leeching.py").write_text(code.text, encoding="utf-8")
    skill = {"trigger": "on_appear", "target": "enemies", "actions": [{"action": "halve"}]}
    card = {"id": "leech", "name": "Leech", "type": "creature", "cost": 10, "ap": 10, "hp": 10}
    (mods / "leech.json").write_text(json.dumps({**card, "ability_parsed": {"effects": [skill]}}), encoding="utf-8")

    assert "halve" in spiritboard("check", mods / "leech.json").out
    assert spiritboard(*command.text.split()[1:]).status == 0
    assert spiritboard("check", mods / "leech.json").status == 0


@pytest.mark.parametrize(
    "kind", [api.ModApi, api.Fighter, api.Run, api.Run.__base__, api.Battle, api.Arena, api.Combatant, api.BattleEnd]
)
def test_every_member_is_named(kind):
    named = set(re.findall(r"`(\w+)[`(]", page("code-mods.md")))
    assert {member for member in vars(kind) if not member.startswith("_")} <= named
