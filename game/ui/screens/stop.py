"""A stop on the road: a picture, a few words, cards on show, and choices with their stakes."""

from __future__ import annotations

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from components.run import Hunt, Stall
from components.run_actions import Choose, Option, Verb
from game.session import Session
from game.text.deed_text import name_card
from game.text.stakes_text import darkness_at_stake
from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import fitted
from game.ui.parts.cards import CARD_HEIGHT, CARD_WIDTH, draw_card
from game.ui.parts.details import Details, card_details
from game.ui.parts.figures import Pose, draw_leader
from game.ui.screen import Screen
from game.ui.screens.card_grid import CardGrid
from game.ui.screens.pages import Choice, Exhibit, Page, page_for
from game.ui.screens.road import RoadScreen

if TYPE_CHECKING:
    from game.ui.app import App

COLUMN = Box(490, 96, 750, 600)
_CARD_TOP, _CARD_ZOOM, _WIDEST_PITCH = 262, 1.2, 188
_ROW_PITCH, _PITCH_UNDER_CARDS, _ROW_GAP = 64, 54, 12
_PREY = Point(236, 420)


class StopScreen(RoadScreen):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self._pages: dict[str, Page] = {}
        self.backdrop = self.page().backdrop
        self.focus = next(control.id for control in self.controls() if self._option(control.id, self.page()))

    def take_over_from(self, earlier: Screen) -> None:
        """After a purchase the focus goes to the way out, and a line says what was gained or let go."""
        if isinstance(earlier, StopScreen) and isinstance(self.view.scene, Stall):
            self.focus = ("choice", len(self.page().choices) - 1)
            now, before = (
                Counter([*(copy.id for copy in view.deck), *view.charms]) for view in (self.view, earlier.view)
            )
            released = Counter[str]() if self.view.scene.fused else before - now
            for what, cards in (("bought", now - before), ("released", released)):
                for card in cards:
                    self.app.sounds.effect("coins")
                    self.app.notice.show(self.app.tr(f"report.{what}", card=name_card(self.app.tr, card)), seconds=2)

    def controls(self) -> list[Control]:
        page = self.page()
        cards = [
            Control(("card", index), _card_box(index, page), partial(self._press_card, exhibit))
            for index, exhibit in enumerate(page.exhibits)
        ]
        rows = [
            Control(
                ("choice", index),
                _choice_box(index, page),
                partial(self._press_choice, choice),
                Look.PLAQUE,
                choice.label,
                choice.stakes,
                dimmed=all(option.refusal for option in choice.options),
            )
            for index, choice in enumerate(page.choices)
        ]
        return cards + rows + self.strip_controls()

    def draw(self, painter: Painter) -> None:
        page = self.page()
        self.draw_summoner(painter)
        self._draw_prey(painter, page)
        painter.text(page.title, COLUMN.at(0, 30), theme.HEADING)
        end = painter.paragraph(page.text, COLUMN.moved(0, 68), theme.PROSE, theme.WASHI)
        self.draw_tally(painter, end)
        for index, exhibit in enumerate(page.exhibits):
            self._draw_exhibit(painter, exhibit, _card_box(index, page), _pitch(page), self.focus == ("card", index))
        option = self._option(self.focus, page)
        self.draw_strip(painter, darkness_at_stake(option) if option else 0)
        self._draw_advice(painter, page, option)
        self.draw_caution(painter, self.caution(option))
        self.explain(painter, self._details(page, option))
        self.draw_buttons(painter)

    def tips_room(self) -> Box:
        """Between the cards and the choices."""
        return COLUMN._replace(height=_choice_box(0, self.page()).top - _ROW_GAP / 2 - COLUMN.top)

    def draw_tally(self, painter: Painter, top: float) -> None:
        painter.text(self.page().tally, Point(COLUMN.left, top + 22), theme.NAME, theme.LAMPLIGHT, width=COLUMN.width)

    def point_at(self, action: Choose) -> None:
        page = self.page()
        for index, exhibit in enumerate(page.exhibits):
            if exhibit.option and exhibit.option.action == action:
                self.focus = ("card", index)
        for index, choice in enumerate(page.choices):
            if any(option.action == action for option in choice.options):
                self.focus = ("choice", index)

    def page(self) -> Page:
        if (language := self.app.tr.language) not in self._pages:
            self._pages[language] = page_for(self.app.tr, self.app.catalog, self.view)
        return self._pages[language]

    def _option(self, control: object, page: Page) -> Option | None:
        match control:
            case ("card", int(index)):
                return page.exhibits[index].option
            case ("choice", int(index)):
                options = page.choices[index].options
                return next((option for option in options if option.refusal is None), options[0])
        return None

    def _details(self, page: Page, option: Option | None) -> Details | None:
        tr, catalog = self.app.tr, self.app.catalog
        match self.focus:
            case ("card", int(index)):
                return card_details(tr, catalog, page.exhibits[index].card)
        about = [*(option.change.gain if option else ()), *(e.card for e in page.exhibits if e.option is None)]
        return card_details(tr, catalog, about[0]) if about else None

    def _draw_advice(self, painter: Painter, page: Page, option: Option | None) -> None:
        """What a service does, beside the choices."""
        if option and (key := f"choice.{option.action.verb}") in self.app.tr:
            first, last = _choice_box(0, page), _choice_box(len(page.choices) - 1, page)
            room = COLUMN._replace(top=first.top - 64 if page.exhibits else last.bottom + 20, height=56)
            painter.paragraph(self.app.tr(key), room, theme.Type(19), theme.WASHI, Align.CENTRE)

    def _draw_prey(self, painter: Painter, page: Page) -> None:
        """The one in focus, or else the first."""
        if isinstance(scene := self.view.scene, Hunt) and scene.prey:
            option = self._option(self.focus, page)
            prey = self.app.catalog.encounters[(option and option.change.fight) or scene.prey[0]]
            draw_leader(painter, prey.figure, prey.glyph, _PREY, 320, Pose())

    def _draw_exhibit(self, painter: Painter, exhibit: Exhibit, box: Box, pitch: float, focused: bool) -> None:
        refused = exhibit.option is not None and exhibit.option.refusal is not None
        draw_card(
            painter, self.app.tr, self.app.catalog, exhibit.card, box.moved(0, -6 * focused), lit=focused, dim=refused
        )
        ink = theme.GOFUN if exhibit.option else theme.GOLD
        label_style = fitted(exhibit.label, theme.Type(19), pitch - 8)
        painter.text(exhibit.label, Point(box.centre.x, box.bottom + 20), label_style, ink, Align.CENTRE)
        y = box.bottom + 35
        for line in exhibit.stakes.split("\n"):
            caption = Box(box.centre.x - pitch / 2 + 4, y, pitch - 8, 0)
            y = painter.paragraph(line, caption, theme.SMALL, theme.ASH if refused else theme.LAMPLIGHT, Align.CENTRE)

    def _press_card(self, exhibit: Exhibit) -> None:
        if exhibit.option:
            self.commit(exhibit.option)

    def _press_choice(self, choice: Choice) -> None:
        if choice.from_pack:
            self.show_pack()
        elif choice.from_deck and not all(option.refusal for option in choice.options):
            self._pick_from_deck(choice)
        else:
            self.commit(choice.options[0])

    def _pick_from_deck(self, choice: Choice) -> None:
        """A fusing takes two picks: the spirit, and then what it takes in."""
        places = list(dict.fromkeys(option.action.index for option in choice.options))

        def pick(number: int) -> None:
            options = [option for option in choice.options if option.action.index == places[number]]
            if options[0].action.verb is Verb.FUSE:
                cards = [self.view.deck[option.action.other] for option in options]
                title, about = self.app.tr("fuse.material"), self.app.tr("fuse.material.about")
                self.app.open(CardGrid(self.app, title, about, cards, lambda index: self.commit(options[index])))
            else:
                self.commit(options[0])

        self.app.open(
            CardGrid(self.app, choice.label, choice.stakes, [self.view.deck[place] for place in places], pick)
        )


def _choice_box(index: int, page: Page) -> Box:
    """Under cards they stand two abreast, to leave room for tooltips."""
    if not page.exhibits:
        return Box(COLUMN.left, 340 + index * _ROW_PITCH, COLUMN.width, _ROW_PITCH - _ROW_GAP)
    (row, column), rows = divmod(index, 2), -(-len(page.choices) // 2)
    is_alone = index == len(page.choices) - 1 and not column
    width = COLUMN.width if is_alone else COLUMN.width / 2 - _ROW_GAP
    top = COLUMN.bottom + _ROW_GAP - (rows - row) * _PITCH_UNDER_CARDS
    return Box(COLUMN.right - width if column else COLUMN.left, top, width, _PITCH_UNDER_CARDS - _ROW_GAP)


def _pitch(page: Page) -> float:
    return min(_WIDEST_PITCH, COLUMN.width / len(page.exhibits))


def _card_box(index: int, page: Page) -> Box:
    zoom = min(_CARD_ZOOM, _pitch(page) * 0.92 / CARD_WIDTH)
    x = COLUMN.centre.x + (index - (len(page.exhibits) - 1) / 2) * _pitch(page)
    return Box(x - CARD_WIDTH * zoom / 2, _CARD_TOP, CARD_WIDTH * zoom, CARD_HEIGHT * zoom)
