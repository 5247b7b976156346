"""What the player keeps from run to run."""

from components.base import Data
from components.run import Ending, NodeKind, RunOptions, Unlocks
from components.terms import CardCopy
from game.saves.formats import Versioned


class Night(Data):
    """A run that is over."""

    id: str
    """That of its log, and the name of its replay."""
    date: str
    options: RunOptions
    ending: Ending | None
    """None for one that was given up for another."""
    floor: int
    darkness: int
    deck: tuple[CardCopy, ...]
    charms: tuple[str, ...] = ()
    place: NodeKind | None = None
    foe: str = ""
    """The encounter that it ended with."""
    day: str = ""
    """The date whose daily road it was."""


class Profile(Versioned):
    codex: tuple[str, ...] = ()
    """Every card and all goods ever gained."""
    unlocked: Unlocks = Unlocks()
    fresh: Unlocks = Unlocks()
    """The part of it that the latest run earned, for its result to tell."""
    last_summoner: str = ""
    last_curse: int = 0
    tutorial_answered: bool = False
    """Whether its offer has been taken up or turned down."""
    met: tuple[str, ...] = ()
    """Every encounter ever fought."""
    last_foe: str = ""
    """Whom the run in progress has fought at the place where it stands."""
    history: tuple[Night, ...] = ()
    """The newest first."""
