"""Components of a party fight, which has no board."""

from components.base import Component
from components.terms import Entity

FIRST_FOE = 4
"""The party has the places below this, and its enemies the rest."""
MOST_ENEMIES = 5


class Member(Component):
    place: int
    """It stands in for the tile in events."""


class Sovereign(Component):
    """A king who fights in person. Nothing kills it outright or changes its shape."""


class Embodied(Component):
    """On a king: the fighter who gains and loses what its candles would."""

    fighter: Entity
