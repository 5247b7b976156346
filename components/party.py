"""Components of a party fight, which has no board."""

from components.base import Component, Data
from components.battle import BattleResult
from components.terms import Entity, Seat

FIRST_FOE = 4
"""The party has the places below this, and its enemies the rest."""
MOST_ENEMIES = 5


# The table


class Style(Component):
    """How a core has the party take its turn."""

    basics: tuple[str, ...]
    """The actions that every member has, beside its own."""
    points: int = 1
    """A member's, each round. With one, every action takes it; with more, each has its cost."""
    may_flee: bool = False


class Bout(Component):
    seat: Seat
    round: int
    last_round: int
    flee_chance: int
    flee_gain: int
    """What a failed try adds to the chance."""
    has_way_out: bool


class Supply(Data):
    goods: str
    action: str
    count: int


class Satchel(Component):
    cards: tuple[Entity, ...]
    """The deck's items and spells that are not yet used."""
    supplies: tuple[Supply, ...]
    used: tuple[str, ...] = ()


class Ended(Component):
    result: BattleResult


# Kings


class Embodied(Component):
    """The fighter who gains and loses what the king's candles would."""

    fighter: Entity


# Fighters


class Member(Component):
    place: int
    """It stands in for the tile in events."""


class Sovereign(Component):
    """A king who fights in person. Nothing kills it outright or changes its shape."""


class Quarry(Component):
    """The enemy whom the party came for. If it bolts the fight is over, and if it falls the rest scatter."""


class Fled(Component):
    pass


class Repertoire(Component):
    actions: tuple[str, ...]
    spent: tuple[str, ...] = ()
    """Those that work once a fight, and have."""


class Points(Component):
    """Whoever has it may still act in this round."""

    left: int
    played: tuple[str, ...] = ()


class Wielding(Component):
    """An item, held until its holder's next turn."""

    card: Entity


class Tactics(Component):
    bolts_below: int
    step: int = 0
    """How far it has come through its repertoire."""


class Plan(Component):
    """What an enemy will do next."""

    action: str
    target: Entity | None = None
