"""What a party fight's screen is showing. It trails the real fight while events are played, then catches up."""

from dataclasses import dataclass, field

from components.party_actions import FighterView, PartyView
from components.terms import Role
from game.ui.geometry import Point
from game.ui.motion.actor import Actor
from game.ui.motion.sparks import Sparks

LOG_LINES = 60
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
        self.log: list[str] = []
        self.clash: dict[Role, int] = {}
        self.fighters = {place: Shown(fighter) for place, fighter in view.fighters.items()}
        self.round = view.round

    def catch_up(self, view: PartyView) -> None:
        self.round, self.clash = view.round, {}
        for place, fighter in view.fighters.items():
            self.fighters[place].view = fighter

    def note(self, line: str) -> None:
        self.log = [*self.log, line][-LOG_LINES:]

    def update(self, seconds: float) -> float:
        """Returns what a hit-stop leaves of `seconds`."""
        seconds = self.sparks.update(seconds)
        for shown in self.fighters.values():
            shown.actor.update(seconds)
        return seconds
