"""Rules text, generated from a card's skills so that it cannot disagree with them."""

from collections.abc import Iterable
from decimal import Decimal

from components import skills, triggers
from components.skills import AnySkill
from components.terms import Bonus, ClashRule, StalemateRule, Switches
from game.text.condition_text import (
    describe_condition,
    describe_supported,
    describe_target,
    name_elements,
    name_item_types,
)
from game.text.translator import Translator, signed


def describe_skills(tr: Translator, card_skills: Iterable[AnySkill]) -> list[str]:
    return [_describe(tr, skill) for skill in card_skills]


def describe_switches(tr: Translator, switches: Switches) -> list[str]:
    unusual = (ClashRule.COMPARE, StalemateRule.RETURN_TO_HAND)
    return [tr(f"switch.{rule}") for rule in (switches.clash, switches.stalemate) if rule in unusual]


def name_skill(tr: Translator, skill: AnySkill) -> str:
    """Empty for a skill that has no name of its own."""
    return name_ability(tr, skill.keyword or type(skill).__name__) if skill.keyword or _is_named(tr, skill) else ""


def name_ability(tr: Translator, ability: str) -> str:
    return tr(f"keyword.{ability}") if f"keyword.{ability}" in tr else ability


def _is_named(tr: Translator, skill: AnySkill) -> bool:
    return f"keyword.{type(skill).__name__}" in tr


def _describe(tr: Translator, skill: AnySkill) -> str:
    conditions = skill.conditions
    if isinstance(skill, skills.GrantSkill):
        conditions += skill.skill.conditions
        skill = skill.skill
    text = _effect(tr, skill)
    if conditions:
        text = tr("rules.if", effect=text, conditions=tr.join((describe_condition(tr, c) for c in conditions), "and"))
    if name := name_skill(tr, skill):
        return tr("rules.named", name=name, effect=text)
    return tr("rules.plain", effect=text[:1].upper() + text[1:])


def _bonus(tr: Translator, bonus: Bonus) -> str:
    return tr.join(
        tr(f"stat.{stat}", value=signed(value)) for stat, value in (("ap", bonus.ap), ("hp", bonus.hp)) if value
    )


def _plain(number: Decimal) -> str:
    return f"{number.normalize():f}"


def _effect(tr: Translator, skill: AnySkill) -> str:
    key = f"skill.{type(skill).__name__}"
    match skill:
        case skills.StatBonus(bonus):
            return _bonus(tr, bonus)
        case skills.DestroyItem(types):
            return tr(key, types=name_item_types(tr, types))
        case skills.Assist(elements):
            return tr(key, elements=name_elements(tr, elements))
        case skills.Support(filters, flat, per_land):
            scaled = tr(f"{key}.per_land", bonus=_bonus(tr, per_land)) if per_land != Bonus() else ""
            return tr(key, whom=describe_supported(tr, filters), bonus=tr.join((_bonus(tr, flat), scaled)))
        case skills.ScrollAttack(_, fixed) if fixed is not None:
            return tr(f"{key}.fixed", value=fixed)
        case skills.Resonance(elements, bonus):
            return tr(key, elements=name_elements(tr, elements), bonus=_bonus(tr, bonus))
        case skills.LandMultiplier(stat, elements, multiplier):
            amount = ("+" if multiplier >= 0 else "−") + _plain(abs(multiplier))
            return tr(key, bonus=tr(f"stat.{stat}", value=amount), elements=name_elements(tr, elements))
        case skills.LandFormula(stat, formula):
            return tr(f"stat.{stat}", value=f"+({formula})")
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
        case skills.Triggered(trigger, target, deeds):
            return tr(f"trigger.{trigger}", deeds=tr.join((_deed(tr, deed, target) for deed in deeds), "then"))
    return tr(key)


def _deed(tr: Translator, deed: triggers.Deed, target: triggers.Target) -> str:
    key, whom = f"deed.{type(deed).__name__}", describe_target(tr, target)
    match deed:
        case triggers.Damage(amount) | triggers.Heal(amount):
            on_king = target.scope in (triggers.Scope.OWN_KING, triggers.Scope.ENEMY_KING)
            return tr(f"{key}.king" if on_king else key, whom=whom, count=amount)
        case triggers.Draw(amount):
            return tr(key, whom=whom, count=amount)
        case triggers.ChangeMana(amount):
            return tr(key, whom=whom, change=signed(amount))
        case triggers.ChangeLand(element, levels):
            turned = tr(f"{key}.element", whom=whom, element=tr(f"element.{element}")) if element else ""
            return tr.join((turned, tr(f"{key}.levels", whom=whom, change=signed(levels)) if levels else ""), "then")
    return tr(key, whom=whom)
