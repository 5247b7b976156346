"""Each limit holds at its value, and refuses one past it."""

import json
import os

import pytest

from game.mods import files, limits
from game.mods.document import Document
from tests.cards import deed, skill, triggered
from tests.mods.modding import FOX, Loaded, card, png, write, write_folder, write_zip


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


def keyword_of(size):
    return triggered("on_appear", "self", *[deed("enchant", skill="first_strike")] * (size - 1))


OF_A_FILE = [
    (limits.DEEPEST_NESTING, lambda n: FOX | {"odd": nested(n - 1)}),
    (limits.LARGEST_FIGURE, lambda n: FOX | {"ap": n}),
    (limits.LARGEST_FIGURE, lambda n: card("fox", skill("modify_stats", stat="ap", formula=f"fire_lands * {n}"))),
    (limits.LARGEST_RATIO, lambda n: card("fox", skill("power_strike", multiplier=n))),
    (limits.MOST_BLOWS, lambda n: card("fox", skill("double_attack", count=n))),
    (limits.MOST_SKILLS, lambda n: card("fox", *[skill("buff_ap", value=1)] * n)),
    (limits.MOST_SKILLS, lambda n: card("fox", "貫通", *[skill("buff_ap", value=1)] * (n - 1))),
    (limits.MOST_SKILLS, lambda n: card("fox", *map(str, range(n)))),
    (limits.MOST_SKILLS, lambda n: card("fox", triggered("on_appear", "self", *[deed("heal", 1)] * n))),
    (limits.MOST_SKILLS, lambda n: {"keywords": {"big": keyword_of(n)}}),
    (limits.MOST_KEYWORDS, lambda n: {"keywords": dict.fromkeys(map(str, range(n)), skill("first_strike"))}),
    (limits.LONGEST_NAME, lambda n: FOX | {"name": "x" * n}),
    (limits.LONGEST_NAME, lambda n: FOX | {"id": "x" * n}),
    (limits.LONGEST_TEXT, lambda n: FOX | {"lore": "x" * n}),
]


@pytest.mark.parametrize(("limit", "make"), OF_A_FILE)
def test_a_limit_within_a_file(lone, limit, make):
    assert lone(make(limit)).errors == []
    past = lone(make(limit + 1))
    assert str(limit) in past.error
    assert past.cards == {}


@pytest.mark.parametrize("number", ["1e999999999", "-1e400", "1e-999999999", "NaN", "Infinity", "9" * 5000])
def test_an_absurd_number_is_an_error(lone, number):
    loaded = lone(f'{{"id": 1, "name": "x", "ap": {number}, "hp": {number}}}'.encode())
    assert (loaded.cards, bool(loaded.errors)) == ({}, True)


def test_keywords_built_of_keywords_cannot_grow_without_end(lone):
    words = {f"k{n}": triggered("on_appear", "self", *[deed("enchant", skill=f"k{n - 1}")] * 9) for n in range(1, 30)}
    assert "at most" in lone({"keywords": {"k0": skill("first_strike"), **words}}).error


def test_the_size_of_a_file(tmp_path):
    raw = json.dumps(FOX).encode().ljust(limits.LARGEST_FILE + 1)
    assert Document(write(tmp_path / "fits.json", raw[:-1])).value == FOX
    for path in (write(tmp_path / "m.json", raw), write_zip(tmp_path / "m.zip", {"c.json": raw})):
        assert f"larger than {limits.LARGEST_FILE // limits.MB} MB" in Loaded(path).error


def test_the_size_of_a_mod_is_refused_before_anything_is_read(tmp_path):
    folder = write_folder(tmp_path / "m", {"c.json": b"{", "big.bin": b""})
    os.truncate(folder / "big.bin", limits.LARGEST_MOD)
    raw = bytearray(write_zip(tmp_path / "m.zip", {"c.json": b"{"}).read_bytes())
    claimed_size = raw.index(b"PK\x01\x02") + 24
    raw[claimed_size : claimed_size + 4] = (limits.LARGEST_MOD + 1).to_bytes(4, "little")
    for path in (folder, write(tmp_path / "m.zip", bytes(raw))):
        assert f"larger than {limits.LARGEST_MOD // limits.MB} MB" in Loaded(path).error


def test_the_number_of_files(tmp_path, monkeypatch):
    many = {"c.json": FOX} | dict.fromkeys(map(str, range(limits.MOST_FILES)), b"")
    assert f"more than {limits.MOST_FILES} files" in Loaded(write_zip(tmp_path / "m.zip", many)).error
    monkeypatch.setattr(files, "MOST_FILES", 2)
    assert Loaded(folder := write_folder(tmp_path / "m", {"c.json": FOX, "a": b""})).errors == []
    assert "more than 2 files" in Loaded(write_folder(folder, {"b": b""})).error


def test_the_size_of_a_picture(packed):
    side = limits.LARGEST_PICTURE_SIDE
    pictures = {"fits": png(side, 1), "wide": png(side + 1, 1), "tall": png(1, side + 1)}
    loaded = packed({"c.json": [card(name, picture=name) for name in pictures], **pictures})
    assert [name for name, each in loaded.cards.items() if each.picture] == ["m:fits"]
    assert [str(side) in warning.message for warning in loaded.warnings] == [True, True]
