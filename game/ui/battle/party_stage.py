"""What a party fight's screen is showing. It trails the real fight while events are played, then catches up."""

from dataclasses import dataclass, field

from components.party_actions import FighterView, PartyView
from components.terms import PLAYER, Role, Seat
from game.text.chronicle import Entry
from game.ui.geometry import Point
from game.ui.motion.actor import Actor
from game.ui.motion.sparks import Sparks

_STILL = Point(0, 0)


@dataclass(frozen=True)
class OnFighter:
    """The id of a fighter's control."""

    place: int


@dataclass
class Shown:
    view: FighterView
    actor: Actor = field(default_factory=Actor)
    reach: Point = _STILL
    """Where its lunge takes it."""


class PartyStage:
    def __init__(self, view: PartyView) -> None:
        self.sparks = Sparks()
        self.entries: list[Entry] = []
        self.voice: Seat = PLAYER
        """Whose turn the log is telling of."""
        self.clash: dict[Role, int] = {}
        self.fighters = {place: Shown(fighter) for place, fighter in view.fighters.items()}
        self.round = view.round

    def catch_up(self, view: PartyView) -> None:
        self.round, self.clash = view.round, {}
        for place, fighter in view.fighters.items():
            self.fighters[place].view = fighter

    def go_back(self, view: PartyView, entries: int) -> None:
        """To before an order that has been taken back. Whoever it felled stands again."""
        del self.entries[entries:]
        for place, fighter in view.fighters.items():
            if fighter.standing != self.fighters[place].view.standing:
                self.fighters[place].actor.appear(0.3)
        self.catch_up(view)

    @property
    def log(self) -> list[str]:
        return [entry.text for entry in self.entries]

    def head(self, line: str) -> None:
        self.entries.append(Entry(line))

    def note(self, line: str, *, detail: bool = True) -> None:
        self.entries.append(Entry(line, self.voice, detail))

    def update(self, seconds: float) -> float:
        """Returns what a hit-stop leaves of `seconds`."""
        seconds = self.sparks.update(seconds)
        for shown in self.fighters.values():
            shown.actor.update(seconds)
        return seconds
