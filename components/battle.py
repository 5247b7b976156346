"""What the run and the battle platform tell each other, whichever core fights."""

from enum import StrEnum

from components.base import Component, Data, Event
from components.cards import Candles
from components.skills import AnySkill
from components.terms import CardCopy, Switches

SUMMONER_PLACE = -1
"""Where places in the deck say who fought, this is the summoner."""


class Hero(Component):
    """The summoner as a fighter."""

    level: int = 1
    exp: int = 0
    wounds: int = 0
    """HP lost short of a whole candle."""


class BattleOrder(Data):
    encounter: str
    """Empty for a fight against `enemies` alone."""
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
    core: str = ""
    enemies: tuple[str, ...] = ()
    backdrop: str = ""
    """The one that was showing. With none, the encounter's."""
    summoner: str = ""
    hero: Hero = Hero()
    party: tuple[int, ...] = ()
    """The places in the deck of the spirits who fight beside the summoner."""
    goods: tuple[tuple[str, int], ...] = ()


class BattleResult(StrEnum):
    VICTORY = "victory"
    DEFEAT = "defeat"
    ESCAPED = "escaped"


class BattleOutcome(Data):
    result: BattleResult
    candles: int
    darkness: int = 0
    coins: int = 0
    survivors: tuple[int, ...] = ()
    """Places in the deck."""
    wounds: tuple[tuple[int, int], ...] = ()
    """For each place that fought, the HP that it lacks."""
    fled: tuple[int, ...] = ()
    """Which of the enemies got away, counted from 0."""
    used: tuple[str, ...] = ()
    """Goods, once for each."""


class FightEnded(Event):
    """The platform's last event of any fight."""

    result: BattleResult
