"""What the run and the battle platform tell each other, whichever core fights."""

from enum import StrEnum

from components.base import Data
from components.cards import Candles
from components.skills import AnySkill
from components.terms import CardCopy, Switches


class BattleOrder(Data):
    encounter: str
    seed: int
    deck: tuple[CardCopy, ...]
    candles: Candles
    boons: tuple[AnySkill, ...] = ()
    """The skills of the player's king."""
    wide: bool = False
    switches: Switches = Switches()
    on_trial: CardCopy | None = None
    """For practice: a card that starts in the hand, with the mana to play it."""
    darkness: int = 0


class BattleResult(StrEnum):
    VICTORY = "victory"
    DEFEAT = "defeat"


class BattleOutcome(Data):
    result: BattleResult
    candles: int
    darkness: int = 0
    coins: int = 0
