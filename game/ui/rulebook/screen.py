"""The rulebook's contents on the left, and the open page on the right."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from components.terms import CardCopy
from components.triggers import Afflict
from game.text.glossary import Term, glossary
from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import SCREEN, Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import fitted_block
from game.ui.input.intents import DIRECTIONS, Device, Intent
from game.ui.input.labels import button_label, key_label, steering
from game.ui.parts.cards import CARD_HEIGHT, CARD_WIDTH, draw_card
from game.ui.parts.statuses import draw_status
from game.ui.rulebook.chapters import CHAPTERS, Topic, numbers
from game.ui.rulebook.sketch import Sketch
from game.ui.screen import Screen
from game.ui.screens.settings import after

if TYPE_CHECKING:
    from game.ui.app import App

PAGES = (*CHAPTERS, "keywords", "controls")
_FIRST_ENTRY, _PITCH = Box(26, 100, 190, 42), 47
_BACK = Box(44, 650, 190, 42)
_PAPER = Box(272, 20, 992, 682)
_PAGE = Box(312, 104, 912, 570)
_FRAME, _WORDS, _ROW_PITCH = Box(312, 100, 340, 188), Box(680, 146, 544, 136), 193
_MOUSE = Box(936, 148, 288, 520)
_TERM_COLUMNS, _TERM_ROWS, _TERM_HEIGHT = 5, 10, 35
_TERMS_A_PAGE = _TERM_COLUMNS * _TERM_ROWS
_MEANING = Box(_PAGE.left, 478, _PAGE.width, 196)
_PROSE = theme.Type(19)


@dataclass(frozen=True)
class OnTerm:
    index: int


class RulebookScreen(Screen):
    """Its numbers are those of the catalog that is showing, and so in a run those that its curses leave."""

    backdrop = "map"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page = self.focus = PAGES[0]
        self.terms, self._term = glossary(app.tr, app.catalog), 0
        self._numbers = numbers(app.catalog.tuning)

    def controls(self) -> list[Control]:
        tr = self.app.tr
        entries = [
            Control(
                page, _FIRST_ENTRY.moved(0, row * _PITCH), partial(self._turn_to, page), Look.MENU, self._title(page)
            )
            for row, page in enumerate(PAGES)
        ]
        back = Control("back", _BACK, self.cancel, Look.PLAQUE, tr("menu.back"))
        return [*entries, back, *(self._term_controls() if self.page == "keywords" else ())]

    def update(self, seconds: float) -> None:
        """A pointer on its way to the page crosses other entries, so it turns none until it clicks."""
        if self.focus in PAGES and self.focus != self.page and self.app.device is not Device.MOUSE:
            self._turn_to(str(self.focus))
        elif isinstance(self.focus, OnTerm):
            self._term = self.focus.index

    def on_intent(self, intent: Intent) -> None:
        if intent is Intent.LEFT and isinstance(self.focus, OnTerm) and self.focus.index % _TERMS_A_PAGE < _TERM_ROWS:
            self.focus = self.page  # not to whichever entry is nearest, which would shut the glossary
        else:
            super().on_intent(intent)

    def shortcut(self, intent: Intent) -> None:
        if intent in (Intent.NEXT, Intent.PREVIOUS):
            self._turn_to(after(self.page, PAGES if intent is Intent.NEXT else PAGES[::-1]))

    def draw(self, painter: Painter) -> None:
        painter.rectangle(SCREEN, theme.SUMI, 0.6)
        painter.text(self.app.tr("menu.help"), Point(46, 54), theme.BUTTON, theme.GOFUN, width=215)
        painter.picture("ui/paper", _PAPER)
        painter.text(self._title(self.page), Point(_PAGE.left, 64), theme.Type(36), theme.SUMI)
        painter.picture("ui/rule", Box(_PAGE.left, 88, _PAGE.width, 5), theme.LACQUER)
        ribbon = _FIRST_ENTRY.at(4, _FIRST_ENTRY.height / 2 + PAGES.index(self.page) * _PITCH)
        if self.page == "keywords":
            self._draw_glossary(painter)
        elif self.page == "controls":
            self._draw_controls(painter)
        else:
            self._draw_topics(painter, CHAPTERS[self.page])
        self.draw_buttons(painter)
        painter.picture("board/pip", Box.around(ribbon, 13), theme.LAMPLIGHT)

    def _title(self, page: str) -> str:
        return self.app.tr(f"rulebook.{page}")

    def _turn_to(self, page: str) -> None:
        if page != self.page:
            self.app.sounds.effect("page")
        self.page = self.focus = page

    def _draw_topics(self, painter: Painter, topics: tuple[Topic, ...]) -> None:
        tr = self.app.tr
        words = [tr(f"rulebook.{topic.__name__}.text", **self._numbers) for topic in topics]
        style = min(fitted_block(text, theme.NAME, _WORDS.width, _WORDS.height) for text in words)
        for row, topic in enumerate(topics):
            frame, box = _FRAME.moved(0, row * _ROW_PITCH), _WORDS.moved(0, row * _ROW_PITCH)
            painter.picture("ui/panel", frame, theme.NIGHT)
            topic(Sketch(painter, tr, self.app.catalog, frame))
            title = tr(f"rulebook.{topic.__name__}.title")
            painter.text(title, box.at(0, -22), theme.Type(27), theme.BLOOD, width=box.width)
            painter.paragraph(words[row], box, style, theme.SUMI)

    # The glossary

    def _shown_terms(self) -> range:
        first = self._term - self._term % _TERMS_A_PAGE
        return range(len(self.terms))[first : first + _TERMS_A_PAGE]

    def _term_controls(self) -> list[Control]:
        controls = [Control(OnTerm(index), _term_box(index)) for index in self._shown_terms()]
        if (pages := math.ceil(len(self.terms) / _TERMS_A_PAGE)) > 1:
            label = self.app.tr("grid.page", page=self._term // _TERMS_A_PAGE + 1, pages=pages)
            controls.append(Control("more", Box(_PAGE.right - 190, 44, 184, 34), self._more_terms, Look.PLAQUE, label))
        return controls

    def _more_terms(self) -> None:
        self._term = self._shown_terms().stop % len(self.terms)

    def _draw_glossary(self, painter: Painter) -> None:
        for index in self._shown_terms():
            box, chosen = _term_box(index), index == self._term
            if chosen:
                painter.picture(
                    "ui/plaque", box.grown(4, 1), theme.LACQUER if self.focus == OnTerm(index) else theme.SLATE
                )
            ink = theme.GOFUN if chosen else theme.SUMI
            painter.text(self.terms[index].name, box.at(14, box.height / 2), _PROSE, ink, width=box.width - 26)
        self._draw_meaning(painter, self.terms[self._term])

    def _draw_meaning(self, painter: Painter, term: Term) -> None:
        catalog, picture = self.app.catalog, _MEANING.at(92, _MEANING.height / 2)
        painter.picture("ui/panel", _MEANING, theme.NIGHT)
        if term.card:
            draw_card(painter, self.app.tr, catalog, CardCopy(term.card), Box.around(picture, CARD_WIDTH, CARD_HEIGHT))
        elif term.status:
            draw_status(painter, catalog, Afflict(term.status, 0), Box.around(picture, 96))
        else:
            painter.picture("board/talisman", Box.around(picture, 100, 130))
        words = Box(_MEANING.left + 176, _MEANING.top + 50, _MEANING.width - 212, 60)
        painter.text(term.name, words.at(0, -20), theme.MENU, theme.GOLD, width=words.width)
        bottom = painter.paragraph(term.rule, words, _PROSE) + 8
        painter.paragraph(
            term.note, words._replace(top=bottom, height=_MEANING.bottom - 14 - bottom), theme.BODY, theme.WASHI
        )

    # The controls

    def _draw_controls(self, painter: Painter) -> None:
        tr = self.app.tr
        named = [intent for intent in Intent if intent not in DIRECTIONS and f"intent.{intent}" in tr]
        rows = [
            ("", tr("rulebook.keyboard"), tr("rulebook.controller")),
            (tr("intent.move"), steering(tr, Device.KEYBOARD), steering(tr, Device.CONTROLLER)),
            *((tr(f"intent.{intent}"), key_label(tr, intent), button_label(tr, intent)) for intent in named),
        ]
        pitch = min(36, (_PAGE.height - 10) / len(rows))
        for index, row in enumerate(rows):
            line = Box(_PAGE.left, _PAGE.top + 4 + index * pitch, 590, pitch)
            if index % 2:
                painter.rectangle(line, theme.SUMI, 0.08)
            painter.text(row[0], line.at(10, pitch / 2), _PROSE, theme.SUMI, width=240)
            for words, x in zip(row[1:], (340, 505), strict=True):
                ink = theme.INDIGO if index else theme.BLOOD
                painter.text(words, line.at(x, pitch / 2), _PROSE, ink, Align.CENTRE, width=155)
        painter.text(tr("rulebook.mouse"), _MOUSE.at(0, -22), theme.MENU, theme.BLOOD)
        painter.paragraph(tr("rulebook.mouse.text"), _MOUSE, _PROSE, theme.SUMI)


def _term_box(index: int) -> Box:
    column, row = divmod(index % _TERMS_A_PAGE, _TERM_ROWS)
    width = _PAGE.width / _TERM_COLUMNS
    return Box(_PAGE.left + column * width, _PAGE.top + 8 + row * _TERM_HEIGHT, width, _TERM_HEIGHT)
