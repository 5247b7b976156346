"""A duel in progress: a board screen for each seat, of which one shows, and the curtain between them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from components.base import Event
from components.board import Phase
from components.board_actions import BoardAction
from components.board_view import BoardView
from components.definitions import EncounterDef
from components.terms import OPPONENT, PLAYER, Seat
from game.duel import Duel, DuelTerms
from game.text.journal_text import name_round
from game.ui.board.draw_hud import draw_hint
from game.ui.board.knowledge import SeatKnowledge
from game.ui.board.match import Leader, Match
from game.ui.board.screen import BoardScreen
from game.ui.duel.dialogs import AfterDuel, DuelPause
from game.ui.duel.hand_over import HandOver
from game.ui.gfx.painter import Painter
from game.ui.screen import Screen
from systems.cards import other

if TYPE_CHECKING:
    from game.ui.app import App

LAST_LOOK_SECONDS = 0.35
"""Between the end of a seat's last animation and the curtain."""


class Table:
    def __init__(self, app: App, terms: DuelTerms) -> None:
        self.app, self.terms = app, terms
        self.duel = Duel(app.catalog, terms, app.new_options().seed)
        self._screens: dict[Seat, DuelScreen] = {}

    def begin(self) -> None:
        self.app.sounds.music("battle")
        self.hand_over()

    def hand_over(self) -> None:
        self.app.show(HandOver(self))

    def sit(self, seat: Seat) -> None:
        if seat not in self._screens:
            self._screens[seat] = DuelScreen(DuelMatch(self, seat))
        self.app.show(self._screens[seat])

    def rematch(self) -> None:
        Table(self.app, self.terms._replace(first=other(self.terms.first))).begin()

    def name_of(self, seat: Seat) -> str:
        """Two of a kind are told apart by their sides."""
        tr, (one, another) = self.app.tr, self.terms.champions
        name = tr.pick(self.terms.champions[seat].name)
        return tr("duel.twin", name=name, side=tr(f"duel.side.{seat}")) if one == another else name

    def leader(self, seat: Seat) -> Leader:
        return Leader(self.name_of(seat), self.terms.champions[seat].figure, self.name_of(seat)[:1])


class DuelMatch(Match):
    """To each seat the other is an opponent like any, whose actions have already been chosen."""

    def __init__(self, table: Table, seat: Seat) -> None:
        super().__init__(table.app, table.duel.sessions[seat])
        self.table, self.duel, self.seat = table, table.duel, seat
        self.has_darkness = bool(table.terms.darkness)
        ground, foe = table.terms.ground, table.duel.sessions[other(seat)].order
        self.encounter = EncounterDef(
            ground.id,
            ground.kind,
            table.terms.champions[other(seat)].name,
            ground.place,
            deck=tuple(copy.id for copy in foe.deck),
            backdrop=ground.backdrop,
            skills=foe.boons,
        )

    def view(self) -> BoardView:
        return self.duel.view(self.seat)

    def act(self, action: BoardAction) -> list[Event]:
        return self.duel.act(self.seat, action)

    def undo(self) -> None:
        self.duel.undo(self.seat)

    @property
    def opponent_is_due(self) -> bool:
        return self.duel.has_missed(self.seat)

    def play_opponent(self) -> list[Event]:
        return self.duel.catch_up(self.seat)

    def forced_action(self, seat: SeatKnowledge) -> BoardAction | None:
        """A defender who has been fetched is always asked, or the haste of the answer would give it away."""
        return super().forced_action(seat) if seat.view.turn.seat == self.seat else None

    def save(self) -> None:
        pass

    def pause_screen(self, concede: Callable[[], None] | None) -> Screen:
        can_concede = self.duel.battle.acting == self.seat
        return DuelPause(self.table, concede if can_concede else None)

    def leave(self) -> None:
        self.app.open(AfterDuel(self.table))

    def leaders(self) -> tuple[Leader, Leader]:
        return self.table.leader(PLAYER), self.table.leader(OPPONENT)

    def heading(self, round_number: int) -> tuple[str, str]:
        return self.table.name_of(self.seat), name_round(self.app.tr, self.encounter, round_number)

    def verdict(self, victor: Seat) -> tuple[str, bool]:
        return self.app.tr("duel.won", name=self.table.name_of(victor)), True


class DuelScreen(BoardScreen):
    match: DuelMatch

    def __init__(self, match: DuelMatch) -> None:
        super().__init__(match.app, match.session, match)
        self._idle = 0.0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        director, turn = self.director, self.match.view().turn
        is_done = director.settled and not self.match.opponent_is_due and turn.acting != self.match.seat
        self._idle = self._idle + seconds if is_done and turn.phase is not Phase.OVER else 0
        if self._idle >= LAST_LOOK_SECONDS:
            self._idle = 0
            self.match.table.hand_over()

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        turn = self.director.shown.view.turn
        if self.match.opponent_is_due and turn.seat != self.match.seat and not self.director.stage.caption:
            draw_hint(painter, self.app.tr("duel.missed"))
