"""What happens within a clash. All of it is public."""

from enum import StrEnum

from components.base import Data, Event
from components.clash import HpLayers
from components.terms import CardCopy, Role


class Revealed(Event):
    role: Role


class ItemShown(Event):
    role: Role
    card: CardCopy


class OrderSettled(Event):
    first: Role


class ItemBroken(Event):
    role: Role
    """Whose item it was."""


class ItemStolen(Event):
    role: Role
    """Whose item it was."""


class Source(StrEnum):
    ITEM = "item"
    SPELL = "spell"
    LAND = "land"
    SUPPORT = "support"
    SCROLL = "scroll"
    RESONANCE = "resonance"
    LAND_COUNT = "land_count"
    SCALING = "scaling"
    POWER_STRIKE = "power_strike"


class Boosted(Event):
    role: Role
    source: Source
    atk_change: int
    hp_change: int
    atk: int
    layers: HpLayers
    givers: tuple[str, ...] = ()
    """Of support: each spirit by its card, and each skill of a king by its keyword."""


class Pierced(Event):
    """The defender's land gives it nothing."""

    role: Role
    hp: int
    by_scroll: bool


class BlowsCounted(Event):
    role: Role
    count: int


class Struck(Event):
    role: Role
    damage: int


class Nullified(Event):
    role: Role
    damage: int
    """What is left of the blow."""


class Harm(StrEnum):
    BLOW = "blow"
    REFLECTION = "reflection"
    COUNTER = "counter"


class Hurt(Event):
    role: Role
    harm: Harm
    damage: int
    layers: HpLayers
    hp: int


class DeathRolled(Event):
    role: Role
    """The striker."""
    probability: int
    roll: int
    killed: bool


class Outmatched(Event):
    role: Role


class Decided(Event):
    winner: Role | None


class Regenerated(Event):
    role: Role
    hp: int


class Figures(Data):
    atk: int
    hp: int


class ClashEnded(Event):
    winner: Role | None
    attacker: Figures
    defender: Figures
