"""The shipped cards and foes as a set: how many, how different, and that all of it is data."""

import ast
import itertools
import json
import re
from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

from components.definitions import CardKind, EncounterKind
from components.run import MAX_DARKNESS
from game.mods.loader import BASE_GAME
from game.mods.read_skills import SKILLS
from game.text.rules_text import describe_skills
from game.text.translator import Translator
from tests.cards import base_game, define, spirit

ROOT = Path(__file__).parents[2]
POSED = (ROOT / "game" / "posing", ROOT / "game" / "ui" / "gallery")
"""These only choose who sits for the screenshots."""
CARDS, FOES = base_game().cards, base_game().encounters
COLLECTIBLE = [card for card in CARDS.values() if card.collectible]
SPIRITS = [card for card in COLLECTIBLE if card.is_spirit]
GENERALS = [foe for foe in FOES.values() if foe.kind in (EncounterKind.MIDDLE_GENERAL, EncounterKind.LAST_GENERAL)]
LONGEST_RULES = {"en": 200, "ja": 100}
"""Letters. More, and the details panel has to grow over the board."""


def test_the_counts():
    kinds = Counter(card.kind for card in COLLECTIBLE)
    assert kinds == {CardKind.SPIRIT: 48, CardKind.ITEM: 20, CardKind.SPELL: 12, CardKind.CHARM: 17}
    foes = Counter(foe.kind for foe in FOES.values())
    assert [foes[kind] for kind in ("opponent", "officer", "middle_general", "last_general")] == [12, 3, 3, 3]


def test_each_summoner_has_a_deck_and_a_charm_that_no_other_can_have():
    decks = [summoner.deck for summoner in base_game().summoners.values()]
    charms = [[CARDS[card] for card in deck if CARDS[card].kind is CardKind.CHARM] for deck in decks]
    assert len({charm.id for (charm,) in charms if not charm.collectible}) == len(decks) == 3
    for one, another in itertools.combinations(decks, 2):
        assert (Counter(one) & Counter(another)).total() <= 2


def shape_of(card):
    """Its skills with every number taken out."""
    return sorted(re.sub(r"-?\d+(\.\d+)?", "N", repr(skill)) for skill in card.skills)


def test_no_card_has_the_skills_of_another_even_with_other_numbers():
    shapes = Counter((card.kind, card.item_type, *shape_of(card)) for card in COLLECTIBLE)
    assert [card.id for card in COLLECTIBLE if shapes[card.kind, card.item_type, *shape_of(card)] > 1] == []


def beats(card, rival):
    """No worse in cost, ATK, HP or number of skills, and better in one."""
    gains = (rival.cost - card.cost, card.ap - rival.ap, card.hp - rival.hp, len(card.skills) - len(rival.skills))
    return (card.rarity, card.element) == (rival.rarity, rival.element) and min(gains) >= 0 < max(gains)


def test_no_spirit_beats_another_of_its_rarity_and_element():
    assert beats(define(spirit(10, 20, "mend")), define(spirit(10, 10, "first_strike")))
    assert [(a.id, b.id) for a, b in itertools.permutations(SPIRITS, 2) if beats(a, b)] == []


def test_no_item_or_spell_does_all_that_another_does_for_no_more():
    def covers(card, rival):
        return card.item_type == rival.item_type and card.cost <= rival.cost and set(rival.skills) <= set(card.skills)

    others = [card for card in COLLECTIBLE if not card.is_spirit]
    assert [(a.id, b.id) for a, b in itertools.permutations(others, 2) if covers(a, b)] == []


def skill_words(written):
    if isinstance(written, dict):
        yield from written.get("keywords", ())
        yield from (written[key] for key in ("effect_type", "creature_type") if key in written)
        yield from ["triggered"] * ("actions" in written) + ["stat_bonus"] * ("stat_bonus" in written)
    for inner in written.values() if isinstance(written, dict) else written if isinstance(written, list) else ():
        yield from skill_words(inner)


def test_every_skill_and_keyword_is_in_use():
    files = (BASE_GAME / "cards").rglob("*.json")
    cards = [card for path in files for card in json.loads(path.read_text(encoding="utf-8"))["cards"]]
    on_cards = set(skill_words([card for card in cards if card.get("collectible", True)]))
    assert set(SKILLS) - on_cards == set()
    on_kings = {skill.keyword for foe in FOES.values() for skill in foe.skills}
    assert set(base_game().keywords) - on_cards - on_kings == set()


def test_no_card_foe_or_rule_is_named_in_the_source():
    rules = {skill.keyword for foe in FOES.values() for skill in foe.skills}
    names = {*CARDS, *FOES, *rules}
    named = [
        (path.name, node.value)
        for package in ("components", "systems", "game")
        for path in (ROOT / package).rglob("*.py")
        if path.parent not in POSED
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and node.value in names
    ]
    assert named == []


def test_every_card_has_lore_and_every_spirit_a_race_and_two_sentences():
    assert [card.id for card in CARDS.values() if not card.is_body and set(card.lore) != {"en", "ja"}] == []
    assert [card.id for card in SPIRITS if f"race.{card.race}" not in base_game().texts["ja"]] == []
    assert [card.id for card in SPIRITS if min(card.lore["en"].count("."), card.lore["ja"].count("。")) < 2] == []


@pytest.mark.parametrize("language", LONGEST_RULES)
def test_rules_text_is_short(language):
    tr = Translator(base_game().texts, language)
    lengths = {each.id: len("".join(describe_skills(tr, each.skills))) for each in (*CARDS.values(), *FOES.values())}
    assert {name: length for name, length in lengths.items() if length > LONGEST_RULES[language]} == {}


def test_no_two_generals_share_a_rule_and_each_has_eight_lines():
    rules = [rule for general in GENERALS for rule in (*general.skills, general.rules.clash) if rule]
    assert len(set(rules)) == len(rules)
    assert [general.id for general in GENERALS if sum(map(len, general.speech.values())) < 8] == []


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_kings_rule_is_put_in_plain_words_with_the_rules_own_figures(language):
    tr = Translator(base_game().texts, language)
    for skill in (skill for foe in FOES.values() for skill in foe.skills):
        plain, generated = describe_skills(tr, [skill, replace(skill, keyword="")])
        assert tr(f"words.{skill.keyword}").casefold() in plain.casefold()
        assert set(re.findall(r"\d+", plain)) - {"1"} == set(re.findall(r"\d+", generated)) - {"1"}


def test_each_stretch_of_road_has_a_choice_of_opponents_and_the_deeper_are_of_no_lower_level():
    opponents = [foe for foe in FOES.values() if foe.kind is EncounterKind.OPPONENT]
    assert [at for at in range(101) if sum(foe.depth[0] <= at <= foe.depth[1] for foe in opponents) < 2] == []
    levels = [foe.level for foe in sorted(opponents, key=lambda foe: foe.depth)]
    assert levels == sorted(levels)


def test_each_darkness_has_one_officer_and_the_darker_a_greater():
    officers = [foe for foe in FOES.values() if foe.kind is EncounterKind.OFFICER]
    met = [[foe for foe in officers if foe.darkness[0] <= dark <= foe.darkness[1]] for dark in range(MAX_DARKNESS)]
    levels = [officer.level for (officer,) in met]
    assert levels == sorted(levels)
    assert len(set(levels)) == len(officers)
