"""Rules text, generated from a card's skills so that it cannot disagree with them."""

from collections.abc import Iterable
from decimal import Decimal
from functools import partial

from components import skills
from components.skills import AnySkill
from components.terms import Bonus, ClashRule, StalemateRule, Switches
from game.text.condition_text import (
    describe_condition,
    describe_step,
    describe_supported,
    name_elements,
    name_item_types,
)
from game.text.deed_text import describe_deeds, name_card
from game.text.translator import Translator, signed
from systems.skills.formula import LAND_VARIABLES


def describe_skills(tr: Translator, card_skills: Iterable[AnySkill]) -> list[str]:
    return [_describe(tr, skill) for skill in card_skills]


def describe_switches(tr: Translator, switches: Switches) -> list[str]:
    unusual = (ClashRule.COMPARE, StalemateRule.RETURN_TO_HAND)
    return [tr(f"switch.{rule}") for rule in (switches.clash, switches.stalemate) if rule in unusual]


def name_skill(tr: Translator, skill: AnySkill) -> str:
    """Empty for a skill that has no name of its own."""
    kind = type(skill).__name__
    return name_ability(tr, skill.keyword or kind) if skill.keyword or f"keyword.{kind}" in tr else ""


def name_ability(tr: Translator, ability: str) -> str:
    """A keyword, a kind of skill, or the charm that lends one."""
    return next((tr(key) for kind in ("keyword", "name", "ability") if (key := f"{kind}.{ability}") in tr), ability)


def _describe(tr: Translator, skill: AnySkill) -> str:
    text = describe_within(tr, skill)
    return tr("rules.plain", effect=text[:1].upper() + text[1:])


def describe_within(tr: Translator, skill: AnySkill) -> str:
    """With no full stop, so that it can stand within another's text."""
    conditions = skill.conditions
    if isinstance(skill, skills.GrantSkill):
        conditions += skill.skill.conditions
        skill = skill.skill
    tests = tr.join((describe_condition(tr, condition) for condition in conditions), "and")
    if (plain := f"words.{skill.keyword}") in tr:
        return tr("rules.if", effect=tr(plain), conditions=tests) if tests else tr(plain)
    if isinstance(skill, skills.Triggered):
        text = describe_deeds(tr, skill, partial(describe_within, tr))
        text = tr(
            f"trigger.{skill.trigger}", deeds=tr("rules.if_then", effect=text, conditions=tests) if tests else text
        )
    else:
        text = tr("rules.if", effect=_effect(tr, skill), conditions=tests) if tests else _effect(tr, skill)
    return tr("rules.named", name=name, effect=text) if (name := name_skill(tr, skill)) else text


def describe_bonus(tr: Translator, bonus: Bonus) -> str:
    figures = {stat: value for stat, value in (("ap", bonus.ap), ("hp", bonus.hp)) if value} or {"ap": 0}
    return tr.join(tr(f"stat.{stat}", value=signed(value)) for stat, value in figures.items())


def _formula(tr: Translator, formula: str) -> str:
    for variable, element in LAND_VARIABLES.items():
        formula = formula.replace(variable, tr("formula.lands", element=tr(f"element.{element}")))
    return formula.replace("*", "×")


def _plain(number: Decimal) -> str:
    return f"{number.normalize():f}"


def _effect(tr: Translator, skill: AnySkill) -> str:
    key = f"skill.{type(skill).__name__}"
    match skill:
        case skills.StatBonus(bonus):
            return describe_bonus(tr, bonus)
        case skills.DestroyItem(types):
            return tr(key, types=name_item_types(tr, types))
        case skills.Assist(elements):
            return tr(key, elements=name_elements(tr, elements))
        case skills.Support(filters, flat, per_land):
            scaled = tr(f"{key}.per_land", bonus=describe_bonus(tr, per_land)) if per_land != Bonus() else ""
            return tr(
                key,
                whom=describe_supported(tr, filters),
                bonus=tr.join((describe_bonus(tr, flat) if flat != Bonus() or not scaled else "", scaled)),
            )
        case skills.ScrollAttack(_, fixed) if fixed is not None:
            return tr(f"{key}.fixed", value=fixed)
        case skills.Resonance(elements, bonus):
            return tr(key, elements=name_elements(tr, elements), bonus=describe_bonus(tr, bonus))
        case skills.LandMultiplier(stat, elements, multiplier):
            amount = ("+" if multiplier >= 0 else "−") + _plain(abs(multiplier))
            return tr(key, bonus=tr(f"stat.{stat}", value=amount), elements=name_elements(tr, elements))
        case skills.LandFormula(stat, formula):
            return tr(f"stat.{stat}", value=f"+({_formula(tr, formula)})")
        case skills.Scaling(gauge, bonus, every):
            return tr(key, bonus=describe_bonus(tr, bonus), step=describe_step(tr, gauge, every))
        case skills.PowerStrike(multiplier):
            return tr(key, multiplier=_plain(multiplier))
        case skills.MultiAttack(count):
            return tr(key, count=count)
        case skills.Nullify(against, rate, elements, value, ability):
            blows = tr(
                f"nullify.{against}",
                elements=name_elements(tr, elements),
                value=value,
                ability=name_ability(tr, ability),
            )
            return tr(f"{key}.partly" if rate else key, blows=blows, percent=_plain(rate * 100))
        case skills.Reflect(ratio, self_ratio, attack_types):
            blows = tr(f"nullify.{attack_types[0]}_attack" if len(attack_types) == 1 else "nullify.all_attacks")
            return tr(key, blows=blows, percent=_plain(ratio * 100), kept=_plain(self_ratio * 100))
        case skills.InstantDeath(probability):
            return tr(key, percent=probability)
        case skills.Counter(ratio):
            return tr(key, percent=_plain(ratio * 100))
        case skills.SpellHp(amount):
            return tr(key, amount=amount)
        case skills.Synthesis(elements, bonus, becomes):
            shape = tr(f"{key}.becomes", card=name_card(tr, becomes)) if becomes else ""
            gains = tr(f"{key}.gains", bonus=describe_bonus(tr, bonus)) if bonus != Bonus() or not becomes else ""
            return tr(key, elements=name_elements(tr, elements), result=tr.join((shape, gains), "then"))
    return tr(key)
