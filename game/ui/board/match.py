"""A board battle as its screen meets it: through whose eyes, against whom, under what names and where it leads."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from components import board_actions as do
from components.base import Event
from components.board_actions import BoardAction
from components.board_view import BoardView
from components.terms import PLAYER, Seat
from game.session import Session
from game.text.journal_text import name_floor, name_round
from game.ui.board.knowledge import SeatKnowledge
from game.ui.input.intents import Intent
from game.ui.input.labels import prompt
from game.ui.screen import Screen
from game.ui.screens.pause import PauseScreen
from systems.platform.enemies import encounter_of

if TYPE_CHECKING:
    from game.ui.app import App


class Leader(NamedTuple):
    name: str
    figure: str
    glyph: str = ""


class Match:
    """This one is a fight of a run. A duel and a lesson each change what differs."""

    seat: Seat = PLAYER
    """That of whoever is looking. The sides of the board never change places."""
    has_darkness = True
    warns_of_unused_attacks = True

    def __init__(self, app: App, session: Session) -> None:
        assert session.battle
        self.app, self.session, self.battle = app, session, session.battle
        self.run = session.view()
        self.encounter = encounter_of(app.catalog, session.order)

    # Play

    def view(self) -> BoardView:
        view: BoardView = self.battle.view(self.seat)
        return view

    def objection(self, action: BoardAction) -> str:
        """Why the player may not do this here, whatever the rules allow. Empty if there is none."""
        return ""

    def act(self, action: BoardAction) -> list[Event]:
        return self.session.act(self.seat, action)

    def undo_refusal(self) -> str:
        """Why the last command cannot be taken back. Empty if it can."""
        refusal = self.session.undo_refusal(self.seat)
        return self.app.tr(f"refusal.{refusal}") if refusal else ""

    def undo(self) -> None:
        self.session.undo(self.seat)

    @property
    def opponent_is_due(self) -> bool:
        """Whether the machine is to act for the other seat now."""
        return self.battle.outcome is None and self.battle.acting != self.seat

    def ponder(self, seconds: float) -> bool:
        """Returns whether the opponent has made up its mind."""
        return self.session.ponder(seconds)

    def play_opponent(self) -> list[Event]:
        return self.session.play_opponent()

    def forced_action(self, seat: SeatKnowledge) -> BoardAction | None:
        """The player is not asked about an item when passing is all there is."""
        if seat.view.clash and not any(seat.allows(do.PlayItem(place)) for place in range(len(seat.view.hand))):
            return do.Pass()
        return None

    def save(self) -> None:
        self.app.save(self.session)

    # Ways out

    def pause_screen(self, concede: Callable[[], None] | None) -> Screen:
        return PauseScreen(self.app, concede)

    def leave(self) -> None:
        self.app.leave_battle(self.session)

    # Names

    def leaders(self) -> tuple[Leader, Leader]:
        tr, summoner, encounter = self.app.tr, self.app.catalog.summoners[self.run.options.summoner], self.encounter
        return (
            Leader(tr.pick(summoner.name), summoner.figure),
            Leader(tr.pick(encounter.name), encounter.figure, encounter.glyph),
        )

    def names(self) -> list[str]:
        return [leader.name for leader in self.leaders()]

    def heading(self, round_number: int) -> tuple[str, str]:
        app, tr = self.app, self.app.tr
        place = name_round(tr, self.encounter, round_number)
        if app.on_trial:
            return tr("practice.title", key=prompt(tr, app.device, Intent.RELOAD)), place
        return name_floor(tr, app.catalog, self.run), place

    def verdict(self, victor: Seat) -> tuple[str, bool]:
        """The last banner's words, and whether it is a glad one."""
        won = victor == self.seat
        return self.app.tr("banner.victory" if won else "banner.defeat"), won
