"""Composes one frame of the battle screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from components import board_actions as do
from components.board import Phase
from components.refusals import Refusal
from components.terms import PLAYER, SEATS, Tile
from game.ui import theme
from game.ui.board import draw_board, draw_cards, draw_forecast, draw_hud, layout
from game.ui.board.command_menu import draw_prices
from game.ui.board.layout import InHand, OnKing, OnTile
from game.ui.board.threat_marks import draw_switch, draw_threat_lines, draw_threats
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.input.intents import Device, Intent
from game.ui.input.labels import prompt
from game.ui.parts.cards import CARD_HEIGHT, CARD_WIDTH, draw_card
from game.ui.parts.charms import ROW, draw_charms
from game.ui.parts.figures import Pose, draw_spirit
from game.ui.parts.gauges import draw_darkness, draw_place
from game.ui.parts.prompts import draw_prompt
from systems.board.ox_hour import ox_toll

if TYPE_CHECKING:
    from game.ui.board.screen import BoardScreen

_WASH = {do.AttackSpirit: theme.VERMILION, do.Swap: theme.GHOST_FIRE, do.Cast: theme.VIOLET}
_SHORTCUTS = {
    Intent.END_TURN: layout.MAIN_BUTTON.at(layout.MAIN_BUTTON.width - 14, 6),
    Intent.UNDO: layout.UNDO.at(-11, 13),
    Intent.THREATS: layout.THREATS.at(-6, 13),
    Intent.DECK: layout.DECK.at(layout.DECK.width + 4, 12),
    Intent.LOG: layout.LOG.at(0, 12),
}


class BattlePicture:
    def __init__(self, screen: BoardScreen, painter: Painter) -> None:
        self.screen, self.painter = screen, painter
        self.app, self.tr = screen.app, screen.app.tr
        self.director, self.stage, self.seat = screen.director, screen.director.stage, screen.director.seat
        self.focus, self.waiting = screen.focused().id, screen.director.awaits_player
        self.commentary = screen.commentary
        self.threats = self.seat.threats if self.waiting and self.app.settings.threats else None

    def draw(self) -> None:
        painter, tr, stage, screen = self.painter, self.tr, self.stage, self.screen
        reading = self.commentary.reading
        draw_board.draw_ground(painter, stage, self._washes())
        self._kings()
        self._frames()
        painter.keep(("strip", screen, tr, stage.round, self.app.device, self.focus), self._strip)
        draw_board.draw_spirits(painter, tr, stage, reading.fates if reading else {})
        self._aim()
        if reading:
            key = ("stakes", tr, self.seat, self.focus, screen.selection)
            painter.keep(key, lambda: draw_forecast.draw_stakes(painter, tr, stage, reading))
        elif (threats := self.threats) and not screen.menu_open:
            if screen.selection is None:
                draw_threat_lines(painter, self.seat, threats, self.focus)
            painter.keep(("threats", tr, self.seat), lambda: draw_threats(painter, tr, self.seat, threats))
        draw_hud.draw_mana(painter, tr, stage)
        self._speeds()
        self.commentary.draw_paper(painter)
        self._hand()
        self.commentary.draw_hint(painter, self.threats)
        screen.draw_buttons(painter)
        draw_prices(painter, self.seat, screen.commands())
        self.commentary.draw_steps(painter)
        self._prompts()
        self.director.speech.draw(painter, tr)
        if stage.view.victor is not None:
            draw_hud.draw_verdict(painter, stage, *screen.match.verdict(stage.view.victor))
        stage.sparks.draw(painter)
        draw_cards.draw_flying(painter, tr, stage)
        self._dragged()

    def _allowed(self, target: object) -> list[do.BoardAction]:
        return self.seat.allowed(self.screen.selection, target)

    def _kings(self) -> None:
        leaders = self.screen.match.leaders()
        for seat in SEATS:
            halo = (
                theme.VERMILION if self._allowed(OnKing(seat)) else theme.WASHI if self.focus == OnKing(seat) else None
            )
            alpha = 1 - self.commentary.unrolled * (seat == PLAYER)
            if self.focus == OnKing(seat):
                name = Box.around(layout.CANDLES[seat].moved(106, 27), 262, 28)
                self.painter.picture("ui/plaque", name.grown(2.5, 2), theme.LAMPLIGHT)
                self.painter.picture("ui/plaque", name, theme.BLOOD)
            draw_hud.draw_king(self.painter, self.tr, self.stage, seat, leaders[seat], halo, alpha)

    def _washes(self) -> dict[Tile, theme.Colour]:
        washes: dict[Tile, theme.Colour] = {}
        for tile in range(len(self.stage.lands)) if self.screen.selection else ():
            if allowed := self._allowed(OnTile(tile)):
                washes[tile] = _WASH.get(type(allowed[0]), theme.GOFUN)
        return washes

    def _frames(self) -> None:
        painter, lanes, selection = self.painter, self.stage.lanes, self.screen.selection
        for tile in range(len(self.stage.lands)) if isinstance(selection, InHand) else ():
            if any(self.seat.quote(a).refusal is Refusal.DEFILED for a in self.seat.meanings(selection, OnTile(tile))):
                glyph = theme.Type(56, theme.Face.BRUSH)
                painter.text("穢", layout.tile_box(tile, lanes).centre, glyph, theme.BLOOD, Align.CENTRE)
        if isinstance(selection, OnTile):
            painter.rectangle(layout.tile_box(selection.tile, lanes).grown(-4), theme.LAMPLIGHT, 0.3)
        for thing in (selection, self.focus):
            if isinstance(thing, OnTile):
                painter.picture("board/frame", layout.tile_box(thing.tile, lanes).grown(1), theme.LAMPLIGHT)
                painter.picture("board/frame", layout.tile_box(thing.tile, lanes).grown(-1), theme.LAMPLIGHT)
        if isinstance(self.focus, OnTile):
            draw_board.draw_studs(painter, layout.tile_box(self.focus.tile, lanes))

    def _aim(self) -> None:
        selection = self.screen.selection
        if isinstance(selection, InHand) and isinstance(self.focus, OnTile) and not self.screen.menu_open:
            top = layout.tile_box(self.focus.tile, self.stage.lanes).at(80, 24)
            draw_board.draw_arrow(self.painter, top.moved(0, -90), top.moved(0, 90), theme.LAMPLIGHT)
        elif isinstance(selection, OnTile) and isinstance(self.focus, OnTile | OnKing) and self._allowed(self.focus):
            ends = layout.arrow_ends(selection.tile, self.focus, self.stage.lanes)
            draw_board.draw_arrow(self.painter, *ends, theme.LAMPLIGHT)

    def _strip(self) -> None:
        painter, tr, run, tuning = self.painter, self.tr, self.screen.run, self.stage.view.board.tuning
        number = max(1, self.stage.round)
        draw_place(painter, *self.screen.match.heading(number))
        draw_charms(painter, self.app.catalog, run.charms, self.focus)
        if self.screen.match.has_darkness:
            draw_darkness(painter, tr, self.app.catalog.tuning.run.darkness, run.darkness)
        switches = self.stage.view.board.switches
        notes = [tr(f"hud.{rule}") for rule in (switches.clash, switches.stalemate) if f"hud.{rule}" in tr]
        if toll := ox_toll(tuning, number):
            notes.append(tr("hud.ox", count=toll))
        elif number >= tuning.ox_round - 3:
            notes.append(tr("hud.ox_nears", round=tuning.ox_round))
        for index, note in enumerate(notes):
            painter.text(
                note, Point(20, (ROW.bottom + 12 if run.charms else 68) + index * 19), theme.SMALL, theme.CORAL
            )

    def _speeds(self) -> None:
        self.painter.picture("ui/ring", Box.around(layout.speed_box(self.app.settings.speed).centre, 44), theme.GOLD)
        switch, marked = layout.THREATS.at(layout.THREATS.width + 10, 13), self.app.settings.threats
        self.painter.keep(("switch", marked), lambda: draw_switch(self.painter, switch, on=marked))

    def _hand(self) -> None:
        choosing = self.waiting and self.seat.view.turn.phase is not Phase.OPENING
        dimmed, dragged = self.seat.unplayable if choosing else frozenset[int](), self.screen.dragged
        draw_cards.draw_hand(
            self.painter, self.tr, self.stage, dimmed | {dragged.place} if isinstance(dragged, InHand) else dimmed
        )

    def _prompts(self) -> None:
        if self.app.device is Device.MOUSE or self.app.top is not self.screen:
            return
        for intent, at in _SHORTCUTS.items():
            size = 26 if intent is Intent.END_TURN else 19
            draw_prompt(self.painter, prompt(self.tr, self.app.device, intent), at, size)
        if self.screen.commands():
            row = layout.command_box(self.seat.view.seat)
            draw_prompt(self.painter, prompt(self.tr, self.app.device, Intent.COMMANDS), row.at(row.width - 4, -6), 26)

    def _dragged(self) -> None:
        selection, pointer = self.screen.selection, self.screen.pointer
        if selection is None or selection != self.screen.dragged:
            return
        if isinstance(selection, InHand):
            box = Box.around(pointer, CARD_WIDTH * 0.8, CARD_HEIGHT * 0.8)
            draw_card(
                self.painter, self.tr, self.app.catalog, self.stage.hand.cards[selection.place].copy, box, lit=True
            )
        elif card := self.stage.figures[selection.tile].card:
            draw_spirit(self.painter, self.app.catalog.cards[card.id], pointer, 90, Pose(alpha=0.75))
