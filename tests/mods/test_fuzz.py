"""No traceback, whatever is in a mod. FUZZ_ROUNDS in the environment makes it longer."""

import json
import os
import zipfile

import pytest

from game.mods.loader import BASE_GAME
from game.mods.problems import grouped
from game.text.rules_text import describe_skills
from game.text.translator import Translator
from systems.dice import Stream
from tests.cards import deed, skill, triggered
from tests.mods.modding import FOE, FOX, SUMMONER, TALE, WAV, Loaded, as_bytes, card, png, reviving, write, write_zip
from tests.mutation import damaged, mutated
from tools.bench_check import japanese_set

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "250"))
SPELLS = json.loads((BASE_GAME / "cards/spells.json").read_text(encoding="utf-8"))
WARD = triggered("on_appear", "allies", deed("enchant", skill="先制", turns=1), deed("shield", 5), pick="weakest")
FUSING = card("oni", "ward", "phoenix", skill("synthesis", target_element="fire", target_name="The fox"))
FILES = {
    "mod.json": {"id": "m", "name": "M", "version": "1.0", "dependencies": ["base >= 1"], "load_after": ["x"]},
    "keywords.json": {"ward": WARD | {"name": "Ward"}, "phoenix": skill("revive", creature_id="kit")},
    "cards.json": [FOX | {"picture": "a.png", "sound": "a.wav", "formerly": ["cub"]}, reviving("kit", "cub"), FUSING],
    "set.json": {"cards": japanese_set(13)},
    "spells.json": SPELLS,
    "patch.json": [{"patch": "fox", "ap": 5, "add_skills": {"keywords": ["ward"]}}],
    "more.json": {"encounters": [FOE, {"patch": "foe", "depth": [0, 9]}], "summoners": [SUMMONER], "tales": [TALE]},
    "text/ja.json": {"keyword.ward": "結界"},
    "tuning.json": {"board": {"income": 40}, "run": {"odds": {"rare": 1}}},
    "story.json": {"victory": ["Dawn."]},
    "a.png": png(),
    "a.wav": WAV,
}


def spoil_structure(path, dice):
    files = dict(FILES)
    for _ in range(1 + dice.below(4)):
        name = dice.choice([name for name, value in files.items() if value and not isinstance(value, bytes)])
        files[name] = mutated(files[name], dice)
    write_zip(path, files)


def spoil_a_file(path, dice):
    name = dice.choice(list(FILES))
    write_zip(path, FILES | {name: damaged(as_bytes(FILES[name]), dice)})


def spoil_the_zip(path, dice):
    small = {name: FILES[name] for name in ("mod.json", "a.png", "a.wav")} | {"狐.json": FILES["cards.json"][0]}
    raw = write_zip(path, small, "top/", dice.choice((zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED))).read_bytes()
    at = dice.below(len(raw))
    write(path, dice.choice((damaged(raw, dice), raw[:at] + bytes([dice.below(256)]) + raw[at + 1 :])))


def test_the_mod_is_sound_before_it_is_spoilt(tmp_path):
    assert Loaded(write_zip(tmp_path / "m.zip", FILES)).errors == []


@pytest.mark.parametrize("spoil", [spoil_structure, spoil_a_file, spoil_the_zip])
def test_a_spoilt_mod_is_reported_and_its_neighbour_loads(tmp_path, spoil):
    path, neighbour, refused = tmp_path / "m.zip", write(tmp_path / "zz.json", FOX), 0
    for seed in range(ROUNDS):
        spoil(path, Stream(seed))
        loaded = Loaded(path, neighbour)
        refused += bool(loaded.errors)
        assert "zz:fox" in loaded.cards, seed
        assert all(p.file.startswith(str(path)) and p.message for p in loaded.problems), seed
        assert all("\n" not in str(group) for group in grouped(loaded.problems)), seed
        tr = Translator(loaded.catalog.texts, "ja")
        for each in loaded.cards.values():
            assert all(describe_skills(tr, each.skills)), seed
            named = [getattr(deed, "card", None) for own in each.skills for deed in getattr(own, "deeds", ())]
            assert all(loaded.catalog.cards[name].is_spirit for name in named if name), seed
    assert ROUNDS // 4 < refused < ROUNDS
