"""What happens on the board. A card is None where the seat that is told may not see it."""

from enum import StrEnum

from components.base import Event
from components.board import Land, Tally
from components.skills import AnySkill
from components.terms import CardCopy, Seat, Tile


class TurnBegan(Event):
    seat: Seat
    round: int


class Drew(Event):
    seat: Seat
    card: CardCopy | None


class Reshuffled(Event):
    seat: Seat


class Offered(Event):
    seat: Seat
    card: CardCopy


class ManaChanged(Event):
    seat: Seat
    amount: int


class SpiritPlaced(Event):
    seat: Seat
    tile: Tile
    card: CardCopy | None
    face_down: bool


class Flipped(Event):
    tile: Tile
    card: CardCopy
    face_down: bool


class Moved(Event):
    tile: Tile
    to: Tile


class Swapped(Event):
    tile: Tile
    to: Tile


class LandChanged(Event):
    tile: Tile
    land: Land


class Attacked(Event):
    seat: Seat
    tile: Tile
    to: Tile | None
    """None for the king."""


class HealthChanged(Event):
    """By a triggered skill, not by a blow."""

    tile: Tile | None
    change: int
    hp: int


class SkillFired(Event):
    seat: Seat
    tile: Tile | None
    keyword: str


class SpellCast(Event):
    seat: Seat
    card: CardCopy
    tile: Tile | None


class SpellTurned(Event):
    tile: Tile | None


class Enchanted(Event):
    tile: Tile | None
    skill: AnySkill


class Afflicted(Event):
    tile: Tile | None
    status: str
    turns: int


class StatusFelt(Event):
    """A status works on its bearer, at the start of its turn."""

    tile: Tile | None
    status: str
    turns_left: int


class Transformed(Event):
    tile: Tile | None
    card: CardCopy
    hp: int


class TallyChanged(Event):
    change: Tally


class SpiritLeft(Event):
    tile: Tile
    fell: bool


class CandleCause(StrEnum):
    BLOW = "blow"
    SKILL = "skill"
    OX = "ox"
    CONCEDED = "conceded"
    LAST_LIGHT = "last_light"


class CandlesChanged(Event):
    seat: Seat
    change: int
    lit: int
    cause: CandleCause


class BattleEnded(Event):
    victor: Seat
