"""The battle screen's controls: select a card or a spirit, then its target or a command."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from components import board_actions as do
from components.board import Phase
from components.board_actions import BoardAction
from components.terms import SEATS
from game.saves.settings import SPEEDS
from game.session import Session
from game.ui.board import layout
from game.ui.board.command_menu import ENTRY_SIZE, PITCH, CommandMenu, command_controls, command_row
from game.ui.board.commentary import Commentary
from game.ui.board.director import COMMANDING, Director
from game.ui.board.knowledge import Selection
from game.ui.board.layout import InHand, OnKing, OnTile
from game.ui.board.match import Match
from game.ui.board.papers import Paper, log_of, papers
from game.ui.board.picture import BattlePicture
from game.ui.board.unused_attacks import UnusedAttacks, unused_attackers
from game.ui.board.warm_up import warm_up
from game.ui.controls import Control, Look
from game.ui.geometry import Box
from game.ui.gfx.painter import Painter
from game.ui.input.intents import Device, Intent
from game.ui.ledger import LedgerScreen
from game.ui.parts.charms import charm_controls
from game.ui.parts.gauges import DARKNESS_AREA
from game.ui.screen import Screen
from game.ui.screens.settings import after

if TYPE_CHECKING:
    from game.ui.app import App

_MAIN_ACTIONS: dict[Phase, BoardAction] = {Phase.OPENING: do.KeepHand(), Phase.ITEMS: do.Pass()}


class BoardScreen(Screen):
    def __init__(self, app: App, session: Session, match: Match | None = None) -> None:
        super().__init__(app)
        self.match = match = match or Match(app, session)
        self.run, self.encounter = match.run, match.encounter
        self.backdrop = self.encounter.backdrop
        self.director = Director(app, match)
        self.selection: Selection | None = None
        self.focus = "main"
        self._question: object = None
        self._controls: tuple[object, list[Control]] = (None, [])
        self._warm = False
        self.commentary = Commentary(self)

    @property
    def menu_open(self) -> bool:
        return isinstance(self.app.top, CommandMenu)

    def commands(self) -> list[BoardAction]:
        """What the row under the player's leader offers."""
        seat = self.director.seat
        return (
            [do.Redraw()]
            if self.director.awaits_player and seat.allows(do.Redraw())
            else seat.commands_for(self.selection)
        )

    def controls(self) -> list[Control]:
        director = self.director
        made_for = (self.app.tr, director.seat, director.shown, self.selection, len(director.stage.hand.cards))
        if made_for != self._controls[0]:
            self._controls = made_for, self._make_controls()
        return self._controls[1]

    def _make_controls(self) -> list[Control]:
        tr, seat, stage = self.app.tr, self.director.seat, self.director.stage
        things: list[tuple[Hashable, Box]] = [(OnKing(side), layout.KINGS[side]) for side in SEATS]
        things += [(OnTile(tile), layout.tile_box(tile, stage.lanes)) for tile in range(len(stage.lands))]
        things += [
            (InHand(place), layout.hand_box(place, len(stage.hand.cards))) for place in range(len(stage.hand.cards))
        ]
        commands = command_row(tr, seat, self.commands(), self._act)
        if commands:
            del things[self.match.seat]  # the commands lie over the player's king
        return [
            self._main_button(),
            *(Control(t, box, partial(self._touch, t), draggable=bool(seat.selectable(t))) for t, box in things),
            *commands,
            *(
                Control(
                    ("speed", s), layout.speed_box(s), partial(self.app.change_settings, speed=s), Look.LINK, f"×{s}"
                )
                for s in SPEEDS
            ),
            Control(
                "undo", layout.UNDO, self._undo, Look.LINK, tr("hud.undo"), dimmed=bool(self.director.undo_refusal())
            ),
            Control("threats", layout.THREATS, self._switch_threats, Look.LINK, tr("hud.threats")),
            *self._ledger_controls(),
            *charm_controls(self.run.charms),
            *[Control("darkness", DARKNESS_AREA)] * self.match.has_darkness,
            Control("menu", layout.MENU, self._pause, Look.LINK, tr("hud.menu")),
        ]

    def _ledger_controls(self) -> list[Control]:
        tr, view = self.app.tr, self.director.stage.view
        links = (
            (Paper.DECK, layout.DECK, tr("hud.deck", count=len(view.deck))),
            (Paper.DISCARDS, layout.DISCARDS, tr("ledger.discards", count=len(view.sides[view.seat].discards))),
            (Paper.LOG, layout.LOG, tr("hud.log")),
        )
        return [
            Control(paper.name.lower(), box, partial(self._show, paper), Look.LINK, words)
            for paper, box, words in links
        ]

    def draw(self, painter: Painter) -> None:
        if not self._warm:
            self._warm = True
            shown = (figure.card for figure in self.director.stage.figures.values() if figure.card)
            cards = [*(copy.id for copy in (*shown, *self.run.deck)), *self.encounter.deck]
            warm_up(painter, self.app.tr, self.app.catalog, cards)
        BattlePicture(self, painter).draw()

    def update(self, seconds: float) -> None:
        lifts = ((self.focus, 0.7), (self.selection, 1))
        self.director.stage.hand.raised = {card.place: lift for card, lift in lifts if isinstance(card, InHand)}
        self.director.update(seconds)
        if self.app.settings.threats:
            self.director.seat.survey_threats()
        held = len(self.director.stage.hand.cards)
        if isinstance(self.focus, InHand) and self.focus.place >= held:
            # Its card has been played. Left alone, the focus would fall back on End Turn.
            self.focus = InHand(held - 1) if held else OnTile(0)
        turn = self.director.shown.view.turn
        if self.director.awaits_player or turn.phase is Phase.OVER:
            question = (turn.round, turn.actions if turn.phase is Phase.ITEMS else turn.phase is Phase.OVER)
            if question != self._question:
                self._question = question
                self._focus_for_question(turn.phase)
        self.commentary.update(seconds)

    def cancel(self) -> None:
        if self.selection:
            self.focus, self.selection = self.selection, None
        elif self.app.device is Device.KEYBOARD:
            self._pause()

    def shortcut(self, intent: Intent) -> None:
        match intent:
            case Intent.END_TURN:
                self.press(self._main_button())
            case Intent.COMMANDS:
                self._to_commands()
            case Intent.NEXT | Intent.PREVIOUS:
                self._cycle(backwards=intent is Intent.PREVIOUS)
            case Intent.SPEED:
                self.app.change_settings(speed=after(self.app.settings.speed, SPEEDS))
            case Intent.DECK:
                self._show(Paper.DECK)
            case Intent.LOG:
                self._show(Paper.LOG)
            case Intent.UNDO:
                self._undo()
            case Intent.THREATS:
                self._switch_threats()
            case Intent.MENU:
                self._pause()

    def pick_up(self, source: Hashable) -> None:
        if self.director.hurry() and self._is_commanding():
            self.selection = self.director.seat.selectable(source)

    def drop(self, source: Hashable, target: Hashable) -> None:
        seat = self.director.seat
        if seat.view.clash and isinstance(source, InHand) and isinstance(target, OnTile):
            self._touch(source)
        elif source == self.selection and target != source:
            if target in self.commands():
                self.focused().press()
            elif actions := seat.meanings(self.selection, target):
                self._resolve(actions, target)
            else:
                self.selection = None

    # Gestures

    def _is_commanding(self) -> bool:
        return self.director.seat.view.turn.phase in COMMANDING

    def _touch(self, thing: Hashable) -> None:
        if not self.director.hurry():
            return
        seat = self.director.seat
        if not self._is_commanding():
            if isinstance(thing, InHand) and seat.view.clash:
                self._act(do.PlayItem(thing.place))
            return
        actions, own = seat.meanings(self.selection, thing), seat.selectable(thing)
        if thing == self.selection:
            self._to_commands() if self.app.device is not Device.MOUSE else self.cancel()
        elif own and isinstance(self.selection, OnTile) and seat.allowed(self.selection, own):
            self._open_menu(actions, own, instead=own)
        elif own and not seat.allowed(self.selection, own):
            self._select(own)
        elif actions:
            self._resolve(actions, thing)
        elif isinstance(thing, OnKing) and self.selection is None:
            self._show(Paper.DISCARDS if thing.seat == self.match.seat else Paper.THEIR_DISCARDS)

    def _select(self, thing: Selection) -> None:
        self.app.sounds.effect("press")
        self.selection = thing
        if self.app.device is not Device.MOUSE and isinstance(thing, InHand):
            seat, first = self.director.seat, self.director.seat.commands_for(thing)[0]
            self.focus = first if isinstance(first, do.Cast) else next(iter(seat.targets(thing)), thing)

    def _resolve(self, actions: list[BoardAction], target: Hashable) -> None:
        """Asks which is meant, if more than one could be. If none is legal, the cheapest gives the reason."""
        if len(actions) > 1 and isinstance(target, OnTile) and any(map(self.director.seat.allows, actions)):
            self._open_menu(actions, target)
        else:
            self._act(actions[-1])

    def _open_menu(self, actions: list[BoardAction], at: Selection, instead: Selection | None = None) -> None:
        def choose(action: BoardAction | None) -> None:
            if action is None or self._act(action):
                self.app.close(menu)
                self.selection = None if action else instead

        assert isinstance(at, OnTile)
        centre = layout.tile_box(at.tile, self.director.stage.lanes).centre
        first = Box.around(centre.moved(0, -PITCH / 2), *ENTRY_SIZE)
        entries = command_controls(self.app.tr, self.director.seat, actions, first, choose)
        if instead:
            select = Control("select", first, partial(choose, None), Look.PLAQUE, self.app.tr("command.select"))
            entries = [select, *(replace(entry, box=entry.box.moved(0, PITCH)) for entry in entries)]
        menu = CommandMenu(self.app, entries, self)
        self.app.open(menu)

    def _act(self, action: BoardAction) -> bool:
        if not self.director.hurry() or not self.director.act(action):
            return False
        if self.focus == action:
            self.focus = self.selection or "main"
        self.selection = None
        return True

    # Focus

    def _cycle(self, *, backwards: bool) -> None:
        """Through the selection's legal targets, or with none selected through all that can act."""
        seat = self.director.seat
        ring: list[Hashable] = (
            seat.targets(self.selection) if self.selection else ["main", *self.commands(), *seat.able]
        )
        if ring:
            self.focus = after(self.focus, ring[::-1] if backwards else ring)

    def _to_commands(self) -> None:
        if self.selection is None and self.director.hurry() and self._is_commanding():
            self.selection = self.director.seat.selectable(self.focus)
        if commands := self.commands():
            self.focus = after(self.focus, [*commands, self.selection or "main"])

    def _focus_for_question(self, phase: Phase) -> None:
        """A new question starts on a harmless answer, so that a press meant for the last one spends nothing."""
        self.app.turn_deaf()
        if phase in (Phase.OPENING, Phase.ITEMS, Phase.OVER):
            self.focus = "main"
        elif self.app.device is not Device.MOUSE and (self.focus == "main" or phase is Phase.BATTLE):
            self.focus = "main"
            self._cycle(backwards=phase is Phase.PREPARE)

    # Buttons

    def _main_button(self) -> Control:
        phase, waiting = self.director.shown.view.turn.phase, self.director.awaits_player
        if phase is Phase.OVER:
            return Control(
                "main",
                layout.MAIN_BUTTON,
                self.match.leave,
                Look.GRAND,
                self.app.tr("verb.proceed"),
            )
        action = _MAIN_ACTIONS.get(phase, do.EndTurn()) if waiting or phase is Phase.OPENING else do.EndTurn()
        label = self.app.tr(f"command.{type(action).__name__}")
        press = self._end_turn if action == do.EndTurn() else partial(self._act, action)
        theirs = self.director.seat.view.turn.seat != self.match.seat or phase is Phase.OPENING
        return Control("main", layout.MAIN_BUTTON, press, Look.GRAND, label, dimmed=theirs and not waiting)

    def _end_turn(self) -> None:
        end, seat = do.EndTurn(), self.director.seat
        is_open = self.director.hurry() and seat.allows(end) and not self.match.objection(end)
        if is_open and self.match.warns_of_unused_attacks and (tiles := unused_attackers(seat)):
            self.selection = None
            self.app.open(UnusedAttacks(self.app, seat, tiles, partial(self._act, end)))
        else:
            self._act(end)

    def _undo(self) -> None:
        if self.director.undo():
            self.selection = None

    def _switch_threats(self) -> None:
        self.app.change_settings(threats=not self.app.settings.threats)

    def _pause(self) -> None:
        over = self.director.seat.view.turn.phase is Phase.OVER
        self.selection = None
        self.app.open(self.match.pause_screen(None if over else self.director.concede))

    def _show(self, paper: Paper) -> None:
        tr, director = self.app.tr, self.director
        log = log_of(tr, director.history(), self.match.names())
        self.app.open(LedgerScreen(self.app, papers(tr, director.stage.view, log), paper))
