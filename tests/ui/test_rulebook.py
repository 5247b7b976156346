"""The rulebook and its glossary."""

import re

import pytest
from msgspec.structs import replace

from game.text.glossary import glossary
from game.text.rules_text import name_skill
from game.text.translator import Translator
from game.ui.input.intents import Intent
from tests.cards import define, skill, spirit
from tests.ui.devices import Keyboard, Mouse
from tests.ui.title import press_entry


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_number_in_it_comes_from_the_tuning(display, catalog, language):
    from game.ui.rulebook.chapters import CHAPTERS, numbers

    tr = Translator(catalog.texts, language)
    tuning = replace(catalog.tuning, board=replace(catalog.tuning.board, set_cost=4321))
    keys = [f"rulebook.{topic.__name__}.text" for topics in CHAPTERS.values() for topic in topics]

    assert [key for key in keys if key not in tr or re.search("[1-9]", tr(key))] == []
    assert [key for key in keys if "{" in tr(key, **numbers(tuning))] == []
    assert "4321" in tr("rulebook.setting.text", **numbers(tuning))


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_glossary_has_every_keyword_and_status(catalog, language):
    tr = Translator(catalog.texts, language)
    terms = {term.name: term for term in glossary(tr, catalog)}
    skills = [*catalog.keywords.values(), *(each for card in catalog.cards.values() for each in card.skills)]
    named = {name_skill(tr, each) for each in skills} | {tr(f"status.{status}") for status in catalog.statuses}
    named |= {words for key, words in catalog.texts[language].items() if re.match(r"keyword\.[A-Z]", key)}

    assert named - {""} <= terms.keys()
    assert all(term.rule for term in terms.values())


def test_a_mods_keyword_joins_the_glossary_with_its_card(catalog):
    card = define(spirit(10, 10, skill("buff_ap", value=70), id="mod:imp"))
    card = replace(card, skills=(replace(card.skills[0], keyword="spite"),))
    terms = glossary(Translator(catalog.texts, "en"), replace(catalog, cards=catalog.cards | {card.id: card}))
    assert [(term.card, "70" in term.rule) for term in terms if term.name.lower() == "spite"] == [("mod:imp", True)]


def test_pages_turn_with_the_focus_or_a_click_and_the_glossary_stays_open_when_left(open_game):
    from game.ui.rulebook.screen import PAGES, OnTerm

    game = open_game()
    keys = Keyboard(game)
    press_entry(keys, "help")
    keys.tap(Intent.DOWN)
    game.tick()
    assert game.screen.page == PAGES[1]
    Mouse(game).press("keywords")
    keys.press(OnTerm(1))
    keys.tap(Intent.LEFT)
    game.tick()
    assert (game.screen.page, game.screen.focus) == ("keywords", "keywords")
