"""What the player keeps from run to run."""

from components.run import Unlocks
from game.saves.formats import Versioned


class Profile(Versioned):
    codex: tuple[str, ...] = ()
    """Every spirit ever gained."""
    unlocked: Unlocks = Unlocks()
    fresh: Unlocks = Unlocks()
    """The part of it that the latest run earned, for its result to tell."""
    last_summoner: str = ""
    last_curse: int = 0
