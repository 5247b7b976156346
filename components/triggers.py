"""The parts of a triggered skill: when it fires, whom it picks and what it does."""

from enum import StrEnum

from components.base import Component, Data, Tagged
from components.terms import ALL_ELEMENTS, Element, Elements, Entity


class Trigger(StrEnum):
    APPEAR = "on_appear"
    FALL = "on_fall"
    ATTACKED_FACE_DOWN = "on_attacked_face_down"
    TURN_START = "on_turn_start"
    KING_HIT = "on_king_hit"
    VICTORY = "on_victory"
    AFTER_CLASH = "after_clash"


class Scope(StrEnum):
    SELF = "self"
    OPPONENT = "opponent"
    ALLIES = "allies"
    ENEMIES = "enemies"
    ADJACENT_ALLIES = "adjacent_allies"
    ADJACENT_ENEMIES = "adjacent_enemies"
    OWN_KING = "own_king"
    ENEMY_KING = "enemy_king"


class Pick(StrEnum):
    ALL = "all"
    STRONGEST = "strongest"
    WEAKEST = "weakest"
    RANDOM = "random"


class Target(Data):
    scope: Scope = Scope.SELF
    pick: Pick = Pick.ALL
    elements: Elements = ALL_ELEMENTS


class Damage(Tagged):
    """HP from a spirit, or candles from a king."""

    amount: int


class Heal(Tagged):
    """HP to a spirit, or candles to a king."""

    amount: int


class Destroy(Tagged):
    pass


class TurnFaceDown(Tagged):
    pass


class Draw(Tagged):
    amount: int


class ChangeMana(Tagged):
    amount: int


class ChangeLand(Tagged):
    element: Element | None = None
    levels: int = 0


Deed = Damage | Heal | Destroy | TurnFaceDown | Draw | ChangeMana | ChangeLand


class Firing(Data):
    holder: Entity
    effect: Entity


class TriggerQueue(Component):
    """On the table: triggered skills that wait to be carried out, oldest first."""

    waiting: tuple[Firing, ...]
