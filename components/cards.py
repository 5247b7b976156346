"""Components of cards and kings, in any battle core."""

from components.base import Component, Data
from components.terms import CardCopy, Element, Entity, ItemType, Seat


class Card(Component):
    copy: CardCopy
    names: tuple[str, ...]
    cost: int


class Owner(Component):
    seat: Seat


class Effects(Component):
    """The effect entities that hold this card's or king's skills."""

    entities: tuple[Entity, ...]


class Item(Component):
    type: ItemType


class Spirit(Component):
    element: Element
    race: str = ""


class Attack(Component):
    """Printed ATK."""

    value: int


class Health(Component):
    """Base HP."""

    current: int
    printed: int


class Spell(Component):
    pass


class Borne(Data):
    status: str
    turns: int
    effects: tuple[Entity, ...] = ()


class Statuses(Component):
    borne: tuple[Borne, ...]


class Stunned(Component):
    """Loses its owner's present turn."""


class DeckPlace(Component):
    """Where in the summoner's deck this card lies, so that the run knows whom a battle has changed."""

    place: int


class InPlay(Component):
    """A king, or a spirit on the field."""


class FaceDown(Component):
    pass


class Seen(Component):
    """Has been face up since it came into play, so the other seat knows it."""


class Appeared(Component):
    """Its on-appear skills have fired in this battle."""


class Fallen(Component):
    outright: bool = False
    """By instant death, which nothing undoes."""


class Beside(Component):
    """Neighbours, stated where there is no board to give them."""

    entities: tuple[Entity, ...]


class King(Component):
    pass


class Candles(Component):
    lit: int
    maximum: int


class Dice(Component):
    """A random stream. Scripted percent rolls, if any, come first."""

    state: int
    scripted: tuple[int, ...] = ()
