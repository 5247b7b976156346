"""Components of a board battle."""

from enum import StrEnum

from components.base import Component
from components.cards import Stunned
from components.terms import Element, Entity, Seat, Switches, Tile
from components.tuning import BoardTuning

MAX_LAND_LEVEL = 5


class Phase(StrEnum):
    OPENING = "opening"
    PREPARE = "prepare"
    BATTLE = "battle"
    ITEMS = "items"
    OVER = "over"


# The table


class Board(Component):
    lanes: int
    first: Seat
    switches: Switches
    tuning: BoardTuning


class Turn(Component):
    seat: Seat
    acting: Seat
    """Who must act now: the other seat, while it chooses a defender's item."""
    phase: Phase
    round: int = 0
    actions: int = 0
    offered: bool = False


class Victor(Component):
    seat: Seat


class Tally(Component):
    """What skills have done to the summoner in this battle. The run takes it up afterwards."""

    darkness: int = 0
    coins: int = 0


# Tiles


class Land(Component):
    element: Element = Element.NEUTRAL
    level: int = 1


class Occupant(Component):
    spirit: Entity


# Kings


class Mana(Component):
    amount: int
    income: int


class Hand(Component):
    cards: tuple[Entity, ...] = ()


class Deck(Component):
    cards: tuple[Entity, ...] = ()


class Discards(Component):
    cards: tuple[Entity, ...] = ()


class Spent(Component):
    """Used items, out for the rest of the battle."""

    cards: tuple[Entity, ...] = ()


class Chosen(Component):
    """The item picked for the present clash, still secret and still in the hand."""

    card: Entity


# Spirits


class Placed(Component):
    tile: Tile


class Down(Component):
    pass


class JustPlaced(Component):
    pass


class HasFlipped(Component):
    pass


class HasStepped(Component):
    pass


class HasAttacked(Component):
    pass


TurnMark = Down | JustPlaced | HasFlipped | HasStepped | HasAttacked | Stunned
TURN_MARKS: tuple[type[TurnMark], ...] = (Down, JustPlaced, HasFlipped, HasStepped, HasAttacked, Stunned)
"""All are lifted at the start of the owner's turn."""
