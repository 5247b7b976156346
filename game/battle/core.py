"""The interface between the platform and a battle core."""

from collections.abc import Generator, Sequence
from typing import Any, Protocol, runtime_checkable

from components.base import Event
from components.battle import BattleOrder, BattleOutcome
from components.definitions import Catalog
from components.refusals import Refusal
from components.terms import Seat


@runtime_checkable
class Battle(Protocol):
    """One fight. Its actions and views are the core's own plain data."""

    @property
    def acting(self) -> Seat: ...

    @property
    def outcome(self) -> BattleOutcome | None:
        """None until the fight is over."""

    def legal_actions(self) -> Sequence[Any]: ...

    def apply(self, seat: Seat, action: Any) -> list[Event]:
        """The events as the player may see them. Raises `RefusedError`, with nothing changed, if it is illegal."""

    def view(self, seat: Seat) -> Any: ...

    def suggest(self, agent: str, seed: int) -> Any:
        """What the agent would do for the acting seat, from that seat's view alone."""

    def snapshot(self) -> Any:
        """JSON values from which `BattleCore.resume` goes on."""


@runtime_checkable
class Undoable(Protocol):
    """What a `Battle` adds if it lets commands be taken back. One that does not is played without."""

    def undo_refusal(self, seat: Seat) -> Refusal | None: ...

    def undo(self, seat: Seat) -> int:
        """Takes back the seat's last command. Returns how many applied actions have gone with it."""


@runtime_checkable
class Thoughtful(Protocol):
    """What a `Battle` adds if its agents take long enough to hold up a frame."""

    def think(self, agent: str, seed: int) -> Generator[None, None, Any]:
        """As `suggest`, but it yields every millisecond or so and returns the action."""


@runtime_checkable
class BattleCore(Protocol):
    def start(self, catalog: Catalog, order: BattleOrder) -> Battle: ...

    def resume(self, catalog: Catalog, order: BattleOrder, snapshot: Any, /) -> Battle: ...
