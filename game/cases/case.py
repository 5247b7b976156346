"""A clash case as data."""

from components.base import Data
from components.board import Land
from components.clash import Holdings
from components.definitions import CardDef
from components.terms import ClashRule, Role


class CaseSide(Data):
    card: CardDef
    held: CardDef | None
    hp: int
    spell_hp: int
    holdings: Holdings
    face_down: bool
    statuses: tuple[str, ...]


class Supporter(Data):
    owner: Role
    card: CardDef
    adjacent_to: tuple[Role, ...]
    face_down: bool


class Case(Data):
    name: str
    land: Land
    sides: dict[Role, CaseSide]
    supporters: tuple[Supporter, ...]
    rule: ClashRule
    rolls: tuple[int, ...]
    expected: dict[str, str | int | None]
    """By result key: `winner`, `attacker.atk` and so on."""
