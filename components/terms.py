"""The vocabulary that the rest of the data is written in."""

from enum import StrEnum
from typing import Literal

from components.base import Data

Entity = int
Seat = int
"""0 is the player, 1 the opponent."""
Tile = int
"""lane * 4 + rank, with rank 0 at the player's back and 3 at the opponent's."""
Text = dict[str, str]
"""The same words by language code."""
Agent = Literal["random", "novice", "adept", "master"]
"""Who plays for the machine, from the weakest to the strongest."""

PLAYER: Seat = 0
OPPONENT: Seat = 1
SEATS = (PLAYER, OPPONENT)
RANKS = 4
HP_PER_CANDLE = 10
"""What a candle is worth where a king fights in person."""


class Element(StrEnum):
    FIRE = "fire"
    WATER = "water"
    EARTH = "earth"
    WIND = "wind"
    NEUTRAL = "neutral"


Elements = tuple[Element, ...]
ALL_ELEMENTS: Elements = tuple(Element)


class Rarity(StrEnum):
    COMMON = "common"
    UNCOMMON = "uncommon"
    RARE = "rare"


class ItemType(StrEnum):
    WEAPON = "weapon"
    ARMOR = "armor"
    ACCESSORY = "accessory"
    TOOL = "tool"
    SCROLL = "scroll"
    ASSIST = "assist"


class Role(StrEnum):
    ATTACKER = "attacker"
    DEFENDER = "defender"


class AttackType(StrEnum):
    NORMAL = "normal"
    SCROLL = "scroll"


class ClashRule(StrEnum):
    LAYERED = "layered"
    COMPARE = "compare"


class StalemateRule(StrEnum):
    STAY = "stay"
    RETURN_TO_HAND = "return_to_hand"


class Switches(Data):
    """Rule switches. One left at None is decided elsewhere, or else is layered and stay."""

    clash: ClashRule | None = None
    stalemate: StalemateRule | None = None


class Bonus(Data):
    ap: int = 0
    hp: int = 0


class CardCopy(Data):
    """One card of a deck: what it is, and what the road has done to it."""

    id: str
    trained: Bonus = Bonus()
    """What training, fusing and levels have added to its printed figures."""
    level: int = 1
    exp: int = 0
    wounds: int = 0
    """HP lost in party fights since the last rest. It comes to the board whole."""
