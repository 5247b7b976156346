"""Before a duel: who each player is, and where they meet."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from components.terms import OPPONENT, PLAYER, SEATS, CardCopy, Seat
from game.duel import DuelTerms, champions, grounds
from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.duel.table import Table
from game.ui.geometry import SCREEN, Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import fitted
from game.ui.input.intents import Intent
from game.ui.parts.cards import CARD_HEIGHT, CARD_WIDTH, draw_card
from game.ui.parts.figures import Pose, draw_leader
from game.ui.screen import Screen
from game.ui.screens.card_grid import CardGrid
from game.ui.screens.settings import after
from systems.board.geometry import NARROW_LANES, WIDE_LANES
from systems.cards import other

if TYPE_CHECKING:
    from game.ui.app import App

_CORNERS = (Box(30, 60, 380, 620), Box(870, 60, 380, 620))
_FIRST_ROW, _PITCH = Box(456, 232, 368, 42), 56
_BEGIN, _BACK = Box(520, 500, 240, 70), Box(540, 612, 200, 42)
_FANNED, _FAN_ZOOM = 5, 0.72


@dataclass(frozen=True)
class Turn:
    """The id of an arrow beside a name."""

    seat: Seat
    step: int


class DuelTermsScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._champions, self._grounds = champions(app.catalog), grounds(app.catalog)
        pair = self._champions[0], after(self._champions[0], self._champions)
        self._set(DuelTerms(pair, self._grounds[0]))

    def controls(self) -> list[Control]:
        tr, terms, dark = self.app.tr, self.terms, self.app.catalog.tuning.run.darkness
        rows: dict[str, tuple[str, Sequence[object]]] = {
            "lanes": (tr("duel.lanes.count", count=terms.lanes), (NARROW_LANES, WIDE_LANES)),
            "ground": (tr.pick(terms.ground.place), self._grounds),
            "first": (tr(f"duel.player.{terms.first}"), (terms.first, other(terms.first))),
            "darkness": (str(terms.darkness), sorted({0, dark.strength_from, min(99, dark.abyss_from)})),
        }
        return [
            Control("begin", _BEGIN, lambda: Table(self.app, self.terms).begin(), Look.GRAND, tr("duel.begin")),
            *(
                Control(
                    term,
                    _FIRST_ROW.moved(0, index * _PITCH),
                    partial(self._next, term, values),
                    Look.PLAQUE,
                    tr(f"duel.{term}"),
                    shown,
                )
                for index, (term, (shown, values)) in enumerate(rows.items())
            ),
            *(control for seat in SEATS for control in self._corner_controls(seat)),
            Control("back", _BACK, self.cancel, Look.PLAQUE, tr("menu.back")),
        ]

    def shortcut(self, intent: Intent) -> None:
        """Each shoulder changes the champion on its side."""
        if intent in (Intent.PREVIOUS, Intent.NEXT):
            self._turn(PLAYER if intent is Intent.PREVIOUS else OPPONENT, 1)

    def draw(self, painter: Painter) -> None:
        tr = self.app.tr
        painter.rectangle(SCREEN, theme.SUMI, 0.5)
        painter.text(tr("duel.title"), Point(SCREEN.centre.x, 84), theme.HEADING, theme.GOFUN, Align.CENTRE)
        painter.paragraph(tr("duel.about"), Box(440, 122, 400, 0), theme.BODY, theme.WASHI, Align.CENTRE)
        for seat in SEATS:
            self._draw_corner(painter, seat)
        self.draw_buttons(painter)

    def _corner_controls(self, seat: Seat) -> list[Control]:
        corner = _CORNERS[seat]
        arrows = [
            Control(Turn(seat, step), Box.around(corner.at(x, 404), 44), partial(self._turn, seat, step))
            for step, x in ((-1, 26), (1, corner.width - 26))
        ]
        label = self.app.tr("duel.deck", count=len(self.terms.champions[seat].deck))
        deck = Box.around(corner.at(corner.width / 2, 600), 220, 38)
        return [*arrows, Control(("deck", seat), deck, partial(self._show_deck, seat), Look.PLAQUE, label)]

    def _draw_corner(self, painter: Painter, seat: Seat) -> None:
        tr, corner, champion = self.app.tr, _CORNERS[seat], self.terms.champions[seat]
        name, light, top = tr.pick(champion.name), theme.SEAT_LIGHT[seat], corner.at(corner.width / 2, 0)
        painter.picture("ui/glow", Box.around(top.moved(0, 220), 500), light, 0.32, glow=0.7, flicker=0.12)
        draw_leader(painter, champion.figure, name[:1], top.moved(0, 210), 350, Pose(seat == OPPONENT, phase=seat))
        painter.text(tr(f"duel.player.{seat}"), top.moved(0, 4), theme.NAME, light, Align.CENTRE)
        painter.picture("ui/plaque", Box.around(top.moved(0, 404), 276, 44), theme.SEAT_SEAL[seat])
        painter.text(name, top.moved(0, 404), fitted(name, theme.MENU, 236), theme.GOFUN, Align.CENTRE)
        for step, x in ((-1, 26), (1, corner.width - 26)):
            at, focused = corner.at(x, 404), self.focus == Turn(seat, step)
            painter.picture("ui/disc", Box.around(at, 46 if focused else 38), theme.LACQUER if focused else theme.SLATE)
            painter.text("←" if step < 0 else "→", at, theme.NAME, theme.GOFUN, Align.CENTRE)
        cards = [card for card, _ in Counter(champion.deck).most_common(_FANNED)]
        for index, card in enumerate(cards):
            at = top.moved((index - (len(cards) - 1) / 2) * 75, 504)
            box = Box.around(at, CARD_WIDTH * _FAN_ZOOM * 0.9, CARD_HEIGHT * _FAN_ZOOM * 0.9)
            draw_card(painter, tr, self.app.catalog, CardCopy(card), box)

    def _set(self, terms: DuelTerms) -> None:
        self.terms, self.backdrop = terms, terms.ground.backdrop

    def _next(self, term: str, values: Sequence[object]) -> None:
        self._set(self.terms._replace(**{term: after(getattr(self.terms, term), values)}))

    def _turn(self, seat: Seat, step: int) -> None:
        self.app.sounds.effect("page")
        pair = list(self.terms.champions)
        pair[seat] = after(pair[seat], self._champions[::step])
        self._set(self.terms._replace(champions=(pair[PLAYER], pair[OPPONENT])))

    def _show_deck(self, seat: Seat) -> None:
        tr, champion = self.app.tr, self.terms.champions[seat]
        about = tr.pick(champion.about) if champion.about else ""
        self.app.open(CardGrid(self.app, tr.pick(champion.name), about, [CardCopy(card) for card in champion.deck]))
