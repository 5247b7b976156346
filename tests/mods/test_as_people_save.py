"""Files as people save them give the same result as clean ones."""

import json

import pytest

from game.text.rules_text import describe_skills
from game.text.translator import Translator
from systems.dice import Stream
from tests.cards import deed, skill, triggered
from tests.mods.modding import FOE, FOX, SUMMONER, TALE, card
from tools.bench_check import japanese_set

TRICKY = card("fox", skill("power_strike", multiplier=2), triggered("on_appear", "enemies", deed("damage", 5)))
CLEAN = {
    "cards": [*japanese_set(13), TRICKY | {"lore": 'ソ表 // /* # ,] "\\ ３０'}],
    "encounters": [FOE | {"start_mana": 20, "terrain": [{"element": "fire", "level": 2}]}],
    "summoners": [SUMMONER],
    "tales": [TALE],
}
WORD_KEYS = {"keywords", "element", "elements", "type", "rarity", "effect_type", "condition_type", "trigger", "kind"}
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932")
GAPS = ("", "", " ", "\n", "\t", "　", ' // a "note", ]\n', "/* 注, } \n */")


def wide(text):
    return "".join(chr(ord(letter) + 0xFEE0) if "!" < letter <= "~" else letter for letter in text)


def retyped(word, dice):
    return dice.choice((word, word.upper(), word.title(), f" {word} ", f"{word}　", wide(word)))


def typed(value, dice, key=""):
    def gap():
        return dice.choice(GAPS)

    def listed(parts):
        return ",".join(gap() + part + gap() for part in parts) + dice.choice(("", ",")) * bool(parts) + gap()

    if isinstance(value, dict):
        return "{" + listed([f'"{retyped(k, dice)}"{gap()}:{typed(v, dice, k)}' for k, v in value.items()]) + "}"
    if isinstance(value, list):
        return "[" + listed([typed(each, dice, key) for each in value]) + "]"
    if isinstance(value, str):
        return json.dumps(retyped(value, dice) if key in WORD_KEYS else value, ensure_ascii=dice.below(4) == 0)
    digits = str(value)
    padded = digits if key == "id" and dice.below(2) else f"{value:.2f}"
    return dice.choice((digits, padded, f'"{digits}"', f'" {digits}"', wide(digits), f'"{wide(digits)}"'))


def result(loaded):
    tr = Translator(loaded.catalog.texts, "en")
    rules = [describe_skills(tr, each.skills) for each in loaded.cards.values()]
    return loaded.catalog, repr(loaded.cards), rules, loaded.errors, len(loaded.warnings)


@pytest.mark.parametrize("seed", range(60))
def test_any_mix_of_habits_gives_the_clean_result(lone, seed):
    dice = Stream(seed)
    text = typed(CLEAN, dice).replace("\n", dice.choice(("\n", "\r\n", "\r")))
    loaded = lone(("\n" + text).encode(ENCODINGS[seed % len(ENCODINGS)]))
    assert len(loaded.cards) == 14
    assert result(loaded) == result(lone(CLEAN))


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_lines_are_counted_as_the_editor_shows_them(lone, encoding):
    text = '/* 一\r\n二 */ [ // 三\r\n{"id": 1, "name": "きつね",\r\n"ap": -1,},]'
    assert [error.line for error in lone(text.encode(encoding)).errors] == [4]


def test_the_invisible_marks_of_pasted_text_are_no_part_of_a_word(lone):
    pasted = card(
        "fox\u200b", "\ufefffirst_strike", element="fire\u200b", ap="\u00a010", name="\x1b[32mThe\u00a0fox\x1b[0m"
    )
    assert lone(pasted).cards == lone(card("fox", "first_strike", element="fire")).cards


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (FOX | {"ap": "1,000"}, "no comma"),
        (FOX | {"ap": 30.5}, "whole number"),
        (b"{'id': 1}", "double quotes"),
        ("{“id”: 1}".encode(), "curly"),
        (b'{"picture": "art\\x.png"}', "backslash"),
        (b"{}\n{}", "go in a list"),
        (b"```json\n{}\n```", "``` lines"),
        (b"// nothing", "empty"),
        ('{"name": "Café noir"}'.encode("cp1252"), "save it as UTF-8"),
        ('{"name": "きつね"}'.encode("euc_jp"), "save it as UTF-8"),
        (b'\xef\xbb\xbf{"name": "\x8c\xcf"}', "save it as UTF-8"),
    ],
)
def test_where_the_meaning_is_unclear_the_message_names_the_cause(lone, raw, cause):
    assert cause in lone(raw).error
