"""What one seat can tell beforehand: how an attack would go, and what the enemy's next turn could take."""

from enum import StrEnum

from msgspec.structs import astuple

from components.base import Data, Event
from components.clash import HpLayers
from components.terms import Role, Tile


class Doubt(StrEnum):
    """Why it may go otherwise."""

    FACE_DOWN = "face_down"
    """The defender has never been seen."""
    SECRET = "secret"
    """A skill reaches some other hidden card."""
    CHANCE = "chance"
    """A skill picks at random."""
    CALLED = "called"
    """A spirit is called in, whose coming sets skills off only if it is its first."""
    ITEM = "item"


class Fate(Data):
    """One fighter, with every bonus counted."""

    tile: Tile
    atk: int
    hp: int
    layers: HpLayers
    hp_after: int

    @property
    def shield(self) -> int:
        return sum(astuple(self.layers))


class Foresight(Data):
    """If every roll that can fail does, and the other seat plays no item."""

    steps: tuple[Event, ...]
    """As far as they can be known."""
    fates: dict[Role, Fate]
    """In strike order. Empty if the steps end before the blows do."""
    death_chances: dict[Role, int]
    """By striker: the percent chance of killing outright."""
    doubts: tuple[Doubt, ...]


class Threat(Data):
    """The worst that the enemy's board can do to one spirit."""

    by: tuple[Tile, ...] = ()
    """Where the attackers stand now. With none, it is the work of a skill or a status."""
    damage: int = 0
    falls: bool = False
    death_chance: int = 0
    unknown: bool = False
    """Whether a face-down spirit could also reach it."""


class Threats(Data):
    spirits: dict[Tile, Threat]
    king: Threat
    """Its damage is in candles."""
