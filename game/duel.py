"""Two people at one machine. Each looks away while the other plays, and is then shown what was missed."""

from collections import deque
from typing import NamedTuple

from msgspec.structs import replace

from components.base import Event
from components.board import Phase
from components.board_actions import BoardAction, Pass
from components.board_view import BoardView
from components.definitions import Catalog, EncounterDef, EncounterKind, SummonerDef
from components.run import BattlePlan, RunOptions
from components.terms import PLAYER, SEATS, Seat
from game.battle.board_core import BoardBattle
from game.session import Session
from systems.board.duel import deal_duel
from systems.board.geometry import NARROW_LANES
from systems.cards import other
from systems.run.pools import encounters_of


class DuelTerms(NamedTuple):
    champions: tuple[SummonerDef, SummonerDef]
    ground: EncounterDef
    """It lends its place and its land."""
    lanes: int = NARROW_LANES
    first: Seat = PLAYER
    darkness: int = 0


class _Moment(NamedTuple):
    events: list[Event]
    after: BoardView


def champions(catalog: Catalog) -> list[SummonerDef]:
    """Every summoner, and then the road's opponents, with their decks and none of their terms."""
    opponents = (each for each in encounters_of(catalog, EncounterKind.OPPONENT) if each.deck)
    return [
        *catalog.summoners.values(),
        *(SummonerDef(each.id, each.name, each.figure, each.deck) for each in opponents),
    ]


def grounds(catalog: Catalog) -> list[EncounterDef]:
    return [*encounters_of(catalog, EncounterKind.PRACTICE), *encounters_of(catalog, EncounterKind.OPPONENT)]


class Duel:
    def __init__(self, catalog: Catalog, terms: DuelTerms, seed: int) -> None:
        self.terms = terms
        self.sessions = [_setting_out(catalog, terms, champion, seed) for champion in terms.champions]
        """Each seat's deck, charms and darkness, as a run would hold them. They share the one battle."""
        orders = [session.order for session in self.sessions]
        self.battle = BoardBattle(catalog, deal_duel(catalog, orders, terms.ground.terrain, terms.lanes, terms.first))
        for session in self.sessions:
            session.battle = self.battle
        self._shown = [self.battle.view(seat) for seat in SEATS]
        self._missed = [deque[_Moment]() for _ in SEATS]

    def view(self, seat: Seat) -> BoardView:
        """As far as that seat has been shown."""
        return self._shown[seat]

    def has_missed(self, seat: Seat) -> bool:
        return bool(self._missed[seat])

    def catch_up(self, seat: Seat) -> list[Event]:
        """The next action that the seat has not been shown, with the answer that was given for it, if one was."""
        events, self._shown[seat] = self._missed[seat].popleft()
        was_answered_for = self._shown[seat].turn.acting == seat and self.has_missed(seat)
        return events + self.catch_up(seat) if was_answered_for else events

    def act(self, seat: Seat, action: BoardAction) -> list[Event]:
        """Raises `RefusedError` if it is illegal. A defender who plainly has no item is not fetched to say so."""
        self._apply(seat, action)
        defends = self.battle.acting != seat and self.battle.view(seat).turn.phase is Phase.ITEMS
        if defends and not self.battle.might_play_item():
            self._apply(other(seat), Pass())
        return self.catch_up(seat)

    def undo(self, seat: Seat) -> None:
        """The other seat never sees what was taken back. Raises `RefusedError` if it is too late."""
        for _ in range(self.battle.undo(seat)):
            self._missed[other(seat)].pop()
        self._shown[seat] = self.battle.view(seat)

    def _apply(self, seat: Seat, action: BoardAction) -> None:
        for each, events in enumerate(self.battle.apply_for_both(seat, action)):
            self._missed[each].append(_Moment(events, self.battle.view(each)))


def _setting_out(catalog: Catalog, terms: DuelTerms, champion: SummonerDef, seed: int) -> Session:
    even = replace(champion, darkness=terms.darkness, candles_out=0)
    options = RunOptions(seed, even.id, catalog.tuning.run.floors)
    plan = BattlePlan(terms.ground.id, core="board")
    return Session.skirmish(replace(catalog, summoners={even.id: even}), options, plan)
