"""No traceback, whatever is in a collection's scripts, enemies, statuses, actions and goods, read or played."""

import os
import re

import pytest

from components.party_actions import GiveUp
from game import simulation
from game.session import Session, standard_options
from game.text.action_text import describe_action
from game.text.translator import Translator
from systems.dice import Stream
from tests.cards import deed, triggered
from tests.mods.modding import Loaded, as_bytes, write_zip
from tests.mutation import damaged, mutated
from tests.stories import AIMED, action, afflict, enemy, hero, reloaded

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "60"))
SCRIPT = """entry bell The Bell
  ja: 鈴
background village
title Inn
label top
say Maid: Well?
choice Fight -> fight if not beaten and coins >= 0
choice Rest -> rest if has salve
label rest
action run.rest
action run.change item=salve count=2 darkness=5 card=maid
add rests 1
chance 50 goto top
label fight
action battle.set_core core=cards
action battle.init scene=after enemies=rat,rat quest_id=bell new_tag=rats win_flag=beaten
switch_scene Battle
end
label after
action journal.complete quest_id=bell
action rpg.battle encounter=den core=command
if escaped goto top
action run.end ending=victory
"""
LOOT = [{"ItemId": "salve", "MinCount": 1, "MaxCount": 2, "Probability": 90}, {"item_id": "maid"}]
COLLECTION = {"first_scenario": "inn", "party": ["maid", "maid"], "settings": {"battle.core": "command"}}
FILES = {
    "mod.json": {"id": "m", "collection": COLLECTION},
    "cards.json": [hero("maid", 20, 90, triggered("on_hit", "opponent", afflict("itch")), active="hew")],
    "enemies.json": [enemy("rat", 5, 20, level=2, loot=LOOT, actions=["gnaw", "hew"], bolts_below=20, recruit="maid")],
    "encounters.json": [{"id": "den", "kind": "warden", "name": "Den", "place": "Den", "enemies": ["rat"]}],
    "status_effects.json": [
        {"Id": "itch", "Type": "debuff", "Duration": 2, "Actions": ["scratch"], "Icon": "poison"},
        {"id": "haste", "type": "buff", "duration": 1, "ability_parsed": {"keywords": ["double_attack"]}},
    ],
    "actions.json": [
        action("hew", deed("formula", formula="a.atk * 2 - b.level"), target=AIMED, cost=2, once=True),
        action("gnaw", afflict("itch", 1), attack=0.5, and_self=[afflict("haste")]),
        action("scratch", deed("damage", 3)),
    ],
    "goods.json": [{"id": "salve", "name": "Salve", "price": 3, "training": {"hp": 1}, "action": "scratch"}],
    "inn.scenario": SCRIPT.encode(),
}
SCRAPS = ("", "=", ",", '"', "->", ":", "-1", "0", "9" * 30, "1.5", "²", "%", "\\", "m:rat", "x:y", "Map", "\n", "火")


def spoil_structure(dice):
    name = dice.choice([name for name in FILES if name.endswith(".json")])
    return {name: mutated(FILES[name], dice)}


def spoil_bytes(dice):
    name = dice.choice([*FILES, *["inn.scenario"] * len(FILES)])
    return {name: damaged(as_bytes(FILES[name]), dice)}


def spoil_words(dice):
    pieces = re.split(r"([ =,\n])", SCRIPT)
    pieces[dice.below(len(pieces))] = dice.choice(dice.choice((pieces, SCRAPS)))
    return {"inn.scenario": "".join(pieces).encode()}


def spoil_lines(dice):
    lines = SCRIPT.splitlines()
    for _ in range(dice.between(1, 3)):
        moved = lines.pop(dice.below(len(lines)))
        lines[(at := dice.below(len(lines))) : at] = [moved] * dice.below(3)
    return {"inn.scenario": "\n".join(lines).encode()}


def play(game, seed):
    """Returns the cores that it came to."""
    tr, session, cores = Translator(game.texts, "ja"), Session.begin(game, standard_options(game, seed)), set()
    assert all(describe_action(tr, each) for each in game.actions.values() if each.id.startswith("m:"))
    dice = Stream(seed)
    for _ in range(30):
        if session.ending:
            break
        if (battle := session.battle) and not battle.outcome:
            cores.add(session.core.id)
            session.act(battle.acting, dice.choice([each for each in battle.legal_actions() if each != GiveUp()]))
        else:
            simulation.step(session, "novice")
    assert reloaded(session).state_hash() == session.state_hash()
    return cores


def test_the_collection_is_sound_before_it_is_spoilt(tmp_path):
    loaded = Loaded(write_zip(tmp_path / "m.zip", FILES))
    assert loaded.problems == []
    assert set().union(*(play(loaded.mods[0].game, seed) for seed in range(5))) == {"cards", "command"}


@pytest.mark.parametrize("spoil", [spoil_structure, spoil_bytes, spoil_words, spoil_lines])
def test_a_spoilt_collection_is_reported_or_plays(tmp_path, spoil):
    path, played = tmp_path / "m.zip", 0
    for seed in range(ROUNDS):
        loaded = Loaded(write_zip(path, FILES | spoil(Stream(seed))))
        assert all(p.file.startswith(str(path)) and p.message and "\n" not in str(p) for p in loaded.problems), seed
        if game := loaded.mods[0].game:
            played += 1
            play(game, seed)
    assert 0 < played < ROUNDS
