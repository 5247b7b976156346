"""What skills do to a spirit for a while: enchantments, and other shapes."""

from components.base import Component, Data
from components.cards import Attack, Card, Health, Spirit
from components.skills import AnySkill
from components.terms import Entity
from components.triggers import Displacement


class Enchantments(Component):
    """Effect entities laid on a spirit. They end when it leaves the board."""

    effects: tuple[Entity, ...]


class Lasting(Component):
    """On an effect: how many of its bearer's turn starts are left to it."""

    turns: int


class Form(Data):
    card: Card
    spirit: Spirit
    attack: Attack
    health: Health
    skills: tuple[AnySkill, ...]


class TrueForm(Component):
    """What it is again when it leaves the board."""

    form: Form


class FormAfterClash(Component):
    form: Form


class Revived(Component):
    pass


class Deferred(Component):
    deeds: tuple[Displacement, ...]


Shape = TrueForm | FormAfterClash | Revived | Deferred
SHAPES: tuple[type[Shape], ...] = (TrueForm, FormAfterClash, Revived, Deferred)
