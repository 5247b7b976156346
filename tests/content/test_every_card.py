"""Every shipped card reads well, and each of its skills changes a real battle."""

import pytest

from components.definitions import CardDef, CardKind
from game.text.rules_text import describe_skills
from game.text.tooltips import tooltips_for
from game.text.translator import Translator
from tests.cards import NEVER, base_game, deed, define, on_cast, skill, spell, spirit, triggered
from tests.content.crowd import CARDS, takes_effect
from tests.content.test_rules_text import RAW

FOES = base_game().encounters


@pytest.mark.parametrize(("card", "index"), [(card.id, n) for card in CARDS.values() for n in range(len(card.skills))])
def test_each_skill_takes_effect(card, index):
    assert takes_effect(CARDS[card], index)


@pytest.mark.parametrize(("foe", "index"), [(foe.id, n) for foe in FOES.values() for n in range(len(foe.skills))])
def test_each_rule_of_a_king_takes_effect(foe, index):
    assert takes_effect(CardDef("rule", {}, kind=CardKind.CHARM, skills=FOES[foe].skills), index)


@pytest.mark.parametrize(
    "dud",
    [
        spirit(30, 30, triggered("on_appear", "enemy_king", deed("damage", 1), only_if=[NEVER])),
        spirit(30, 30, skill("instant_death", probability=0)),
        spell(on_cast("allies", deed("enchant", skill=skill("power_strike", NEVER)))),
    ],
)
def test_the_search_finds_no_effect_where_there_is_none(dud):
    assert not takes_effect(define(dud), 0, battles=4)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("card", CARDS)
def test_each_card_has_a_name_and_clean_words(card, language):
    card, tr = CARDS[card], Translator(base_game().texts, language)
    lines, tips = describe_skills(tr, card.skills), tooltips_for(tr, card.skills)
    words = [card.name[language], *lines, *(part for tip in tips for part in tip)]
    assert [each for each in words if not each or RAW.search(each)] == []
    assert language == "en" or [each for each in words if any("a" <= letter <= "z" for letter in each)] == []
