"""What the deck says of a spirit's level and wounds."""

import pytest

from components.terms import CardCopy
from game.text.party_text import describe_growth
from game.text.translator import Translator


@pytest.fixture
def said(catalog):
    return lambda **growth: describe_growth(Translator(catalog.texts, "en"), catalog, CardCopy("yurei", **growth))


def test_a_spirit_that_has_not_fought_has_no_line(said):
    assert said() == []


def test_it_gives_the_way_to_the_next_level_and_the_wounds(said, catalog):
    assert said(exp=7, wounds=10) == [
        f"Level 1, 7 of {catalog.tuning.levels[0].exp} EXP. Lacks 10 HP in party fights until you rest."
    ]


def test_the_last_level_has_no_next(said, catalog):
    last = len(catalog.tuning.levels) + 1
    assert said(level=last, exp=9999) == [f"Level {last}, the highest."]
