"""Components that last for one clash."""

from components.base import Component, Data
from components.board import Land
from components.terms import Element, Entity, Role


class Holdings(Data):
    """The land that one side holds, as a clash counts it."""

    lands: dict[Element, int]
    adjacent: int = 0


class Clash(Component):
    """On the table."""

    fighters: tuple[Entity, ...]
    """In strike order. A blow at a king has only one."""
    land: Land
    holdings: tuple[Holdings, Holdings]
    last_striker: Entity | None = None
    winner: Entity | None = None


class Fighter(Component):
    role: Role
    opponent: Entity | None


class Power(Component):
    """ATK as the steps have left it so far."""

    value: int


class HpLayers(Component):
    """The HP that shields base HP, in the order in which it is lost."""

    resonance: int = 0
    land: int = 0
    item: int = 0
    spell: int = 0


class Holding(Component):
    """The item or assisting spirit in this fighter's hands."""

    card: Entity


class Granted(Component):
    effects: tuple[Entity, ...]


class Ambusher(Component):
    """Was face down when it was attacked."""


class Risen(Component):
    """Fell in this clash and was revived. It stands, but is no survivor."""


class ScrollStrike(Component):
    pass


class Blows(Component):
    count: int
