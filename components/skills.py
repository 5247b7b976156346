"""Skills. Each is the component of an effect entity, which a card or a king lists in its `Effects`."""

from __future__ import annotations

from decimal import Decimal
from enum import StrEnum
from typing import Literal

from components.base import Component, Data, Tagged
from components.conditions import Condition, Gauge, SupportFilter
from components.terms import ALL_ELEMENTS, AttackType, Bonus, Elements, Entity, ItemType
from components.triggers import SimpleDeed, Target, Trigger

Stat = Literal["ap", "hp"]
POWER_STRIKE_MULTIPLIER = Decimal("1.5")


class Skill(Component, kw_only=True):
    conditions: tuple[Condition, ...] = ()
    keyword: str = ""
    """The name it goes by if it was built from general parts, such as grudge."""


class FirstStrike(Skill):
    pass


class LastStrike(Skill):
    pass


class DestroyItem(Skill):
    types: tuple[ItemType, ...]


class StealItem(Skill):
    pass


class GuardItem(Skill):
    pass


class StatBonus(Skill):
    bonus: Bonus


class GrantSkill(Skill):
    skill: AnySkill


class Assist(Skill):
    elements: Elements = ALL_ELEMENTS


class Penetration(Skill):
    pass


class Support(Skill):
    filters: tuple[SupportFilter, ...]
    bonus: Bonus
    per_adjacent_land: Bonus = Bonus()


class ScrollAttack(Skill):
    stated: bool = False
    """Whether it says what its ATK is; one that does not leaves that to the card."""
    fixed: int | None = None


class ScrollPowerStrike(Skill):
    pass


class Resonance(Skill):
    elements: Elements
    bonus: Bonus


class LandMultiplier(Skill):
    stat: Stat
    elements: Elements
    multiplier: Decimal


class LandFormula(Skill):
    stat: Stat
    formula: str


class Scaling(Skill):
    gauge: Gauge
    bonus: Bonus
    every: int = 1


class PowerStrike(Skill):
    multiplier: Decimal = POWER_STRIKE_MULTIPLIER


class MultiAttack(Skill):
    count: int = 2


class NullifyType(StrEnum):
    ELEMENT = "element"
    NORMAL_ATTACK = "normal_attack"
    SCROLL_ATTACK = "scroll_attack"
    ALL_ATTACKS = "all_attacks"
    ST_ABOVE = "st_above"
    ST_BELOW = "st_below"
    MHP_ABOVE = "mhp_above"
    MHP_BELOW = "mhp_below"
    HAS_ABILITY = "has_ability"


class Nullify(Skill):
    against: NullifyType
    rate: Decimal = Decimal(0)
    elements: Elements = ()
    value: int = 0
    ability: str = ""
    """The class name of a skill, or the keyword of one built from parts."""


class Reflect(Skill):
    ratio: Decimal
    self_ratio: Decimal
    attack_types: tuple[AttackType, ...] = (AttackType.NORMAL,)


class NullifyReflect(Skill):
    pass


class InstantDeath(Skill):
    probability: int


class Counter(Skill):
    ratio: Decimal


class Regeneration(Skill):
    pass


class Unyielding(Skill):
    pass


class Defensive(Skill):
    pass


class SpellWard(Skill):
    pass


class SpellReflect(Skill):
    pass


class SpellHp(Skill):
    """HP in the spell layer, whole again in each clash."""

    amount: int


class Synthesis(Skill):
    elements: Elements
    bonus: Bonus = Bonus()
    becomes: str | None = None


class Enchant(Tagged):
    skill: AnySkill
    turns: int | None = None
    """None for as long as the spirit stays on the board."""


Deed = SimpleDeed | Enchant


class Triggered(Skill):
    trigger: Trigger
    target: Target
    deeds: tuple[Deed, ...]


AnySkill = (
    FirstStrike
    | LastStrike
    | DestroyItem
    | StealItem
    | GuardItem
    | StatBonus
    | GrantSkill
    | Assist
    | Penetration
    | Support
    | ScrollAttack
    | ScrollPowerStrike
    | Resonance
    | LandMultiplier
    | LandFormula
    | Scaling
    | PowerStrike
    | MultiAttack
    | Nullify
    | Reflect
    | NullifyReflect
    | InstantDeath
    | Counter
    | Regeneration
    | Unyielding
    | Defensive
    | SpellWard
    | SpellReflect
    | SpellHp
    | Synthesis
    | Triggered
)


class Firing(Data):
    holder: Entity
    skill: Triggered
    subject: Entity | None = None
    """The spirit that the moment is about, or that a spell was aimed at."""


class TriggerQueue(Component):
    """On the table: triggered skills that wait to be carried out, oldest first."""

    waiting: tuple[Firing, ...]
