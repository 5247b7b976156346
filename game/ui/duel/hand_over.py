"""The curtain between two seats. It shows only what both may know."""

from __future__ import annotations

from typing import TYPE_CHECKING

from components.board import Phase
from components.terms import OPPONENT, SEATS, Seat
from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.duel.dialogs import DuelPause
from game.ui.geometry import SCREEN, Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import fitted
from game.ui.input.intents import Intent
from game.ui.parts.figures import Pose, draw_leader
from game.ui.parts.gauges import draw_candles
from game.ui.screen import Screen
from systems.cards import other

if TYPE_CHECKING:
    from game.ui.duel.table import Table

GUARD_SECONDS = 0.9
"""So that a press too many, by whoever has just played, does not show them the other's hand."""
_PLACES = (Point(200, 330), Point(1080, 330))
_READY, _MENU = Box(490, 452, 300, 72), Box(590, 560, 100, 30)
_WORDS = Box(400, 210, 480, 0)


class HandOver(Screen):
    backdrop = "emaki"

    def __init__(self, table: Table) -> None:
        super().__init__(table.app)
        self.table, self.seat = table, table.duel.battle.acting
        self._view = table.duel.battle.view(self.seat)
        self._age = 0.0

    def controls(self) -> list[Control]:
        tr, early = self.app.tr, self._age < GUARD_SECONDS
        return [
            Control("ready", _READY, self._sit, Look.GRAND, tr("duel.ready"), dimmed=early),
            Control("menu", _MENU, self.cancel, Look.LINK, tr("hud.menu")),
        ]

    def update(self, seconds: float) -> None:
        self._age += seconds

    def cancel(self) -> None:
        self.app.open(DuelPause(self.table, None))

    def shortcut(self, intent: Intent) -> None:
        if intent is Intent.MENU:
            self.cancel()

    def draw(self, painter: Painter) -> None:
        tr, table, phase = self.app.tr, self.table, self._view.turn.phase
        painter.rectangle(SCREEN, theme.SUMI, 0.72)
        for seat in SEATS:
            self._draw_seat(painter, seat)
        name, asked = table.name_of(self.seat), phase if phase in (Phase.OPENING, Phase.ITEMS) else "turn"
        if phase is Phase.ITEMS and self._view.turn.seat == self.seat:
            asked = "turn"
        middle = SCREEN.centre.x
        painter.text(tr("duel.hand_to"), Point(middle, _WORDS.top - 30), theme.NAME, theme.WASHI, Align.CENTRE)
        light = theme.SEAT_LIGHT[self.seat]
        painter.text(name, Point(middle, _WORDS.top + 20), fitted(name, theme.HEADING, 520), light, Align.CENTRE)
        painter.picture("ui/rule", Box(middle - 170, _WORDS.top + 56, 340, 6), theme.VERMILION)
        words = _WORDS.moved(0, 84)
        bottom = painter.paragraph(tr(f"duel.asked.{asked}"), words, theme.NAME, theme.GOFUN, Align.CENTRE)
        away = tr("duel.look_away", name=table.name_of(other(self.seat)))
        painter.paragraph(away, words._replace(top=bottom + 14), theme.PROSE, theme.WASHI, Align.CENTRE)
        self.draw_buttons(painter)

    def _draw_seat(self, painter: Painter, seat: Seat) -> None:
        centre, leader, candles = _PLACES[seat], self.table.leader(seat), self._view.sides[seat].candles
        called, light = seat == self.seat, theme.SEAT_LIGHT[seat]
        if called:
            painter.picture("ui/glow", Box.around(centre, 560), light, 0.4, glow=0.7, flicker=0.15)
        # Whoever is to look away has turned their back.
        pose = Pose((seat == OPPONENT) == called, shade=theme.WHITE if called else (84, 86, 100))
        draw_leader(painter, leader.figure, leader.glyph, centre, 380 if called else 320, pose)
        draw_candles(painter, centre.moved(-104, 262), max(0, candles.lit), candles.maximum, light)
        style, ink = fitted(leader.name, theme.NAME, 260), theme.GOFUN if called else theme.MIST
        painter.text(leader.name, centre.moved(0, 296), style, ink, Align.CENTRE)

    def _sit(self) -> None:
        if self._age >= GUARD_SECONDS:
            self.table.sit(self.seat)
