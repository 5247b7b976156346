"""Pages of cards: the deck, or a choice from it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from components.terms import CardCopy
from game.text.party_text import describe_active, describe_growth
from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import SCREEN, Box, Point
from game.ui.gfx.painter import Painter
from game.ui.gfx.typesetting import fitted
from game.ui.input.intents import Intent
from game.ui.parts.cards import CARD_HEIGHT, CARD_WIDTH, draw_card
from game.ui.parts.details import PANEL, card_details, draw_details
from game.ui.parts.figures import Pose, draw_spirit
from game.ui.parts.tips_abreast import draw_tips_abreast
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.app import App

COLUMNS, ROWS = 7, 3
PAGE = COLUMNS * ROWS
_AWAY_FROM_THE_BOARD = Box(24, 408, 290, 112)
_LORE, _TIPS = Box(24, 300, 290, 100), Box(322, 624, 690, 90)


class CardGrid(Screen):
    backdrop = "map"

    def __init__(
        self,
        app: App,
        title: str,
        subtitle: str,
        cards: Sequence[CardCopy],
        pick: Callable[[int], object] = lambda place: None,
    ) -> None:
        super().__init__(app)
        self._title, self._subtitle, self.cards, self._pick = title, subtitle, cards, pick
        self._page, self._pages = 0, page_count(len(cards), PAGE)

    def controls(self) -> list[Control]:
        tr = self.app.tr
        controls = [Control(place, _slot(place), partial(self._pick, place)) for place in self._places()]
        if self._pages > 1:
            label = tr("grid.page", page=self._page + 1, pages=self._pages)
            controls.append(Control("page", Box(1030, 28, 200, 42), partial(self._turn, 1), Look.PLAQUE, label))
        return [*controls, self.back_button()]

    def shortcut(self, intent: Intent) -> None:
        if intent in (Intent.NEXT, Intent.PREVIOUS):
            self._turn(1 if intent is Intent.NEXT else -1)
        elif intent is Intent.DECK:
            self.cancel()

    def draw(self, painter: Painter) -> None:
        tr, catalog, focus = self.app.tr, self.app.catalog, self.focused().id
        painter.rectangle(SCREEN, theme.SUMI, 0.45)
        painter.text(self._title, Point(350, 48), theme.HEADING, width=650)
        painter.text(self._subtitle, Point(352, 90), fitted(self._subtitle, theme.BODY, 880), theme.WASHI)
        for place in self._places():
            draw_card(painter, tr, catalog, self.cards[place], _slot(place), lit=place == focus)
        self.draw_buttons(painter)
        if isinstance(focus, int):
            self._draw_large(painter, self.cards[focus])

    def _draw_large(self, painter: Painter, copy: CardCopy) -> None:
        tr, catalog = self.app.tr, self.app.catalog
        card, centre = catalog.cards[copy.id], Point(PANEL.centre.x, 158)
        painter.picture("ui/glow", Box.around(centre, 420), theme.MIST, 0.55)
        if card.is_spirit:
            draw_spirit(painter, card, centre, 260, Pose())
            away = tr.join((describe_active(tr, catalog, copy), *describe_growth(tr, catalog, copy)), "space")
            painter.paragraph(away, _AWAY_FROM_THE_BOARD, theme.SMALL, theme.MIST)
        else:
            draw_card(painter, tr, catalog, copy, Box.around(centre, CARD_WIDTH * 1.7, CARD_HEIGHT * 1.7))
        painter.paragraph(tr.pick(card.lore), _LORE, theme.Type(18, theme.Face.ITALIC), theme.WASHI)
        draw_details(painter, details := card_details(tr, catalog, copy))
        draw_tips_abreast(painter, details.tips * self.app.lingering, _TIPS)

    def _places(self) -> range:
        return range(len(self.cards))[self._page * PAGE : (self._page + 1) * PAGE]

    def _turn(self, pages: int) -> None:
        self._page = (self._page + pages) % self._pages


def _slot(place: int) -> Box:
    row, column = divmod(place % PAGE, COLUMNS)
    return Box(350 + column * 128, 122 + row * 170, CARD_WIDTH, CARD_HEIGHT)


def page_count(count: int, a_page: int) -> int:
    return max(1, -(-count // a_page))
