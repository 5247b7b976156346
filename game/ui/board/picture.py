"""Composes one frame of the battle screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from components import board_actions as do
from components.board import Phase
from components.refusals import Refusal
from components.terms import OPPONENT, SEATS, Tile
from game.ui import theme
from game.ui.board import draw_board, draw_cards, draw_hud, layout
from game.ui.board.command_menu import draw_command_sheet
from game.ui.board.explain import Explainer
from game.ui.board.layout import InHand, OnKing, OnTile
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.input.intents import Device, Intent
from game.ui.input.labels import prompt
from game.ui.parts.cards import CARD_HEIGHT, CARD_WIDTH, draw_card
from game.ui.parts.charms import ROW, draw_charms
from game.ui.parts.details import draw_details
from game.ui.parts.figures import Pose, draw_spirit
from game.ui.parts.gauges import draw_darkness, draw_place
from systems.board.ox_hour import ox_toll

if TYPE_CHECKING:
    from game.ui.board.screen import BoardScreen

_WASH = {do.AttackSpirit: theme.VERMILION, do.Swap: theme.GHOST_FIRE, do.Cast: theme.VIOLET}
_ABOVE_CANDLES = 428


class BattlePicture:
    def __init__(self, screen: BoardScreen, painter: Painter) -> None:
        self.screen, self.painter = screen, painter
        self.app, self.tr = screen.app, screen.app.tr
        self.director, self.stage, self.seat = screen.director, screen.director.stage, screen.director.seat
        self.focus, self.waiting = screen.focused().id, screen.director.awaits_player
        # While events play, the panel keeps to what the stage shows, so that it gives no result away.
        self.explainer = Explainer(self.tr, self.app.catalog, self.director.shown, screen.encounter)

    def draw(self) -> None:
        painter, tr, stage, screen = self.painter, self.tr, self.stage, self.screen
        draw_board.draw_ground(painter, stage, self._washes())
        self._kings()
        self._frames()
        painter.keep(("strip", screen, tr, stage.round, self.app.device, self.focus), self._strip)
        draw_board.draw_spirits(painter, tr, stage, self._forecast())
        self._aim()
        draw_hud.draw_mana(painter, tr, stage)
        self._speeds()
        self._explanations()
        self._hand()
        self._command_sheet()
        screen.draw_buttons(painter)
        self._prompts()
        self.director.speech.draw(painter, tr)
        if stage.view.victor is not None:
            draw_hud.draw_verdict(painter, stage, *screen.match.verdict(stage.view.victor))
        stage.sparks.draw(painter)
        draw_cards.draw_flying(painter, tr, stage)
        self._dragged()

    def _explanations(self) -> None:
        screen, selection, waiting = self.screen, self.screen.selection, self.waiting
        focus = self.app.top.focus if screen.menu_open else self.focus
        with_tips = self.app.lingering and waiting and selection is None

        def draw_panel() -> None:
            tips_above = layout.COMMANDS.top - 20 if screen.commands() else _ABOVE_CANDLES
            draw_details(self.painter, self.explainer.details(focus, selection), tips_above if with_tips else None)

        def draw_hint() -> None:
            draw_hud.draw_hint(self.painter, self.explainer.hint(selection) if waiting else self.stage.caption)

        self.painter.keep(("panel", self.tr, self.director.shown, focus, selection, with_tips), draw_panel)
        self.painter.keep(("hint", self.tr, self.director.shown, selection, waiting, self.stage.caption), draw_hint)

    def _forecast(self) -> dict[Tile, int]:
        return self.explainer.hp_after(self.focus, self.screen.selection) if self.waiting else {}

    def _allowed(self, target: object) -> list[do.BoardAction]:
        return self.seat.allowed(self.screen.selection, target)

    def _kings(self) -> None:
        leaders = self.screen.match.leaders()
        for seat in SEATS:
            halo = (
                theme.VERMILION if self._allowed(OnKing(seat)) else theme.WASHI if self.focus == OnKing(seat) else None
            )
            draw_hud.draw_king(self.painter, self.tr, self.stage, seat, leaders[seat], halo)
            if self.focus == OnKing(seat) and self.app.device is not Device.MOUSE:
                self.painter.picture("board/frame", layout.KINGS[seat].grown(6, 10), theme.LAMPLIGHT, 0.9)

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

    def _aim(self) -> None:
        selection = self.screen.selection
        if isinstance(selection, OnTile) and self._allowed(self.focus):
            start = layout.tile_box(selection.tile, self.stage.lanes).centre
            end = (
                layout.tile_box(self.focus.tile, self.stage.lanes).centre
                if isinstance(self.focus, OnTile)
                else start.moved(190 if self.seat.foe == OPPONENT else -190)
            )
            draw_board.draw_arrow(self.painter, start, end, theme.LAMPLIGHT)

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

    def _hand(self) -> None:
        choosing = self.waiting and self.seat.view.turn.phase is not Phase.OPENING
        dimmed, dragged = self.seat.unplayable if choosing else frozenset[int](), self.screen.dragged
        draw_cards.draw_hand(
            self.painter, self.tr, self.stage, dimmed | {dragged.place} if isinstance(dragged, InHand) else dimmed
        )

    def _command_sheet(self) -> None:
        if count := len(self.screen.commands()):
            draw_command_sheet(self.painter, layout.command_box(self.seat.view.seat), count)

    def _prompts(self) -> None:
        if self.app.device is Device.MOUSE:
            return
        prompts = [(Intent.END_TURN, Point(layout.MAIN_BUTTON.right - 14, layout.MAIN_BUTTON.top + 6))]
        if self.screen.commands():
            sheet = layout.command_box(self.seat.view.seat)
            prompts.append((Intent.COMMANDS, Point(sheet.left - 20, sheet.centre.y)))
        for intent, at in prompts:
            self.painter.picture("ui/disc", Box.around(at, 26), theme.GOFUN)
            self.painter.text(prompt(self.tr, self.app.device, intent), at, theme.BODY, theme.SUMI, Align.CENTRE)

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
