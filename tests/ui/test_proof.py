"""Layout at every text size, and reach by d-pad, over every scene of the gallery. See `python -m tools.proof`."""

import pytest

from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.gallery.programme import PROGRAMME
from game.ui.geometry import Box, Point
from game.ui.screen import Screen
from tools.proof.faults import faults_in
from tools.proof.galley import Galley
from tools.proof.reach import dead_ends
from tools.proof.reader import proofread, reader_for
from tools.proof.sweep import SWEEP, every_string

SHEET = Box(100, 100, 200, 60)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_scene_holds_at_every_text_size_and_the_dpad_reaches_every_control(catalog, language):
    reader = proofread(catalog, language, PROGRAMME["screens"])
    assert reader.layout_faults() == []
    assert reader.reach == []


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_card_speech_page_and_string_is_laid_out_at_every_text_size(catalog, language):
    assert proofread(catalog, language, SWEEP).layout_faults() == []
    assert list(every_string(catalog, language)) == []


def spilling(painter):
    painter.picture("ui/paper", SHEET)
    painter.paragraph("some words " * 9, SHEET._replace(height=0), theme.BODY)


def colliding(painter):
    painter.text("first words", Point(100, 100), theme.BODY)
    painter.text("others", Point(150, 104), theme.BODY)


def cut_short(painter):
    from game.ui.gfx.typesetting import wrap

    painter.text(wrap("some words " * 9, theme.BODY, 200)[0], Point(100, 100), theme.BODY)


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (spilling, "runs off its ui/paper"),
        (colliding, "runs into"),
        (cut_short, "is cut short"),
        (lambda painter: painter.text("at the edge", Point(1250, 100), theme.BODY), "leaves the screen"),
        (lambda painter: painter.text("ก", Point(100, 100), theme.BODY), "has no glyph"),
        (lambda painter: painter.text("squeezed", Point(100, 100), theme.BODY, width=20), "too small"),
    ],
)
def test_the_proofreader_sees_each_kind_of_fault(draw, fault):
    assert fault in " ".join(faults_in(Galley().pull(draw)))


def test_the_proofreader_sees_a_control_that_the_dpad_cannot_reach(catalog):
    class Nested(Screen):
        def controls(self):
            return [Control("outer", SHEET, look=Look.PLAQUE), Control("inner", SHEET.grown(-10), look=Look.PLAQUE)]

    with reader_for(catalog, "en") as reader:
        reader.app.open(Nested(reader.app))
        assert list(dead_ends(reader.app)) == ["the d-pad does not lead from 'outer' to 'inner'"]
