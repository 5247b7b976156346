"""Taking commands back. It is allowed for as long as it would teach the seat nothing."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from components.base import Event
from components.board_events import Drew
from components.cards import Dice
from components.refusals import Refusal
from components.terms import Seat
from systems.system import RefusedError
from systems.world import TABLE, Mark, World


class Referee(Protocol):
    """What the trail needs to know of one kind of fight."""

    def turn_of(self, world: World) -> tuple[Seat, int] | None:
        """Whose turn it is, and in which round. None outside the turns."""

    def acting(self, world: World) -> Seat: ...

    def is_forced(self, world: World, action: object, commander: Seat) -> bool:
        """Whether the commander can see that the acting seat has no other choice."""

    def secrets(self, world: World, seat: Seat) -> frozenset[object]:
        """What is hidden from the seat."""


class _Step(NamedTuple):
    before: Mark
    actions: int


class Trail:
    """The commands of the present turn that can be taken back. It is no part of the state, and is not saved."""

    def __init__(self, world: World, referee: Referee) -> None:
        self._world, self._referee = world, referee
        self._steps: list[_Step] = []
        self._closed_by = Refusal.NOTHING_TO_UNDO

    def follow(self, seat: Seat, action: object, apply: Callable[[], list[Event]]) -> list[Event]:
        """Has the action applied, and notes what it gave away. One that is refused leaves no trace."""
        world, referee = self._world, self._referee
        turn = referee.turn_of(world)
        commander = turn[0] if turn else seat
        before, dice, secrets = world.mark(), world.get(TABLE, Dice), referee.secrets(world, commander)
        forced = referee.is_forced(world, action, commander)
        events = apply()
        if turn is None or referee.turn_of(world) != turn:
            self._close(Refusal.NOTHING_TO_UNDO)
        elif any(isinstance(event, Drew) for event in events):
            self._close(Refusal.WAS_DRAWN)
        elif not secrets <= referee.secrets(world, commander):
            self._close(Refusal.WAS_REVEALED)
        elif world.get(TABLE, Dice) != dice:
            self._close(Refusal.WAS_ROLLED)
        elif seat != commander and not forced:
            self._close(Refusal.WAS_ANSWERED)
        elif not forced:
            self._steps.append(_Step(before, 1))
        elif self._steps:  # it goes back with the command that led to it
            self._steps[-1] = self._steps[-1]._replace(actions=self._steps[-1].actions + 1)
        return events

    def refusal(self, seat: Seat) -> Refusal | None:
        if (turn := self._referee.turn_of(self._world)) is None:
            return Refusal.NOTHING_TO_UNDO
        if turn[0] != seat or self._referee.acting(self._world) != seat:
            return Refusal.NOT_YOUR_TURN
        return None if self._steps else self._closed_by

    def take_back(self, seat: Seat) -> int:
        """Returns how many actions have gone: the last command, and the forced ones after it."""
        if refusal := self.refusal(seat):
            raise RefusedError(refusal)
        step = self._steps.pop()
        self._world.undo(step.before)
        return step.actions

    def _close(self, reason: Refusal) -> None:
        self._steps.clear()
        self._closed_by = reason
