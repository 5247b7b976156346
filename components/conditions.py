"""When a skill works, and whom a support reaches."""

from enum import StrEnum
from typing import Literal

from components.base import Data, Tagged
from components.extensions import Parameters
from components.terms import ALL_ELEMENTS, Elements, ItemType, Role

Operator = Literal[">=", ">", "==", "<", "<=", "!="]


class Comparison(Data):
    value: int
    operator: Operator = ">="


class Measure(StrEnum):
    DARKNESS = "darkness"
    ROUND = "round"
    CANDLES = "candles"
    ALLIES = "allies"
    FACE_DOWN_ALLIES = "face_down_allies"
    DISCARDS = "discards"
    LAND_LEVEL = "land_level"
    WOUNDS = "wounds"


class Gauge(Data):
    """A number in a battle that both seats can see."""

    measure: Measure
    race: str = ""
    """Narrows a count of allies."""


class Measured(Tagged):
    gauge: Gauge
    test: Comparison


class OnElement(Tagged):
    elements: Elements


class LandLevel(Tagged):
    test: Comparison


class LandCount(Tagged):
    elements: Elements
    test: Comparison


class AdjacentAllyLand(Tagged):
    pass


class OwnElement(Tagged):
    elements: Elements


class EnemyElement(Tagged):
    elements: Elements


class OwnAttack(Tagged):
    test: Comparison


class EnemyAttack(Tagged):
    test: Comparison


class EnemyHealth(Tagged):
    test: Comparison


class Defending(Tagged):
    against: Elements = ALL_ELEMENTS


class HoldsItem(Tagged):
    types: tuple[ItemType, ...]


class NoItem(Tagged):
    pass


class EnemyNoItem(Tagged):
    pass


class EnemyMarked(Tagged):
    pass


class AttackedFaceDown(Tagged):
    pass


class ModCondition(Tagged):
    """One that a code mod added."""

    kind: str
    parameters: Parameters = ()


Condition = (
    OnElement
    | LandLevel
    | LandCount
    | AdjacentAllyLand
    | OwnElement
    | EnemyElement
    | OwnAttack
    | EnemyAttack
    | EnemyHealth
    | Defending
    | HoldsItem
    | NoItem
    | EnemyNoItem
    | EnemyMarked
    | AttackedFaceDown
    | Measured
    | ModCondition
)


class OfElement(Tagged):
    elements: Elements


class InRole(Tagged):
    role: Role


class OfRace(Tagged):
    race: str


class NameContains(Tagged):
    pattern: str


class SameOwner(Tagged):
    pass


class BesideSupporter(Tagged):
    pass


SupportFilter = OfElement | InRole | OfRace | NameContains | SameOwner | BesideSupporter
