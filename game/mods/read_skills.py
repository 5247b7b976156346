"""One skill, from its name and its parameters."""

import unicodedata
from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from components import skills
from components.conditions import SupportFilter
from components.skills import AnySkill, NullifyType, Stat
from components.terms import AttackType, Bonus, ItemType
from game.mods.fields import Field, Record
from game.mods.limits import LARGEST_FIGURE, LARGEST_RATIO, MOST_BLOWS
from game.mods.namespace import spirit_id
from game.mods.problems import ContentError, Problem, UnusableSkillError
from game.mods.read_conditions import CONDITIONS, SUPPORT_FILTERS, look_up, read_gauge, read_tests
from game.mods.read_triggers import DEEDS, read_heal, read_revive, read_transform, read_triggered
from game.mods.suggestions import did_you_mean
from systems.skills.formula import LAND_VARIABLES, FormulaError, evaluate

Keywords = Mapping[str, AnySkill]
"""Skills that content has built from general parts and named."""

_STATS: dict[str, Stat] = {"ap": "ap", "hp": "hp"}
_NOTES = ("description", "triggers", "effect_type")
REFLECT_FORMS = {
    "反射[通常攻撃]": (Decimal(1), (AttackType.NORMAL,)),
    "反射[1/2]": (Decimal("0.5"), (AttackType.NORMAL,)),
    "反射[巻物]": (Decimal(1), (AttackType.SCROLL,)),
    "反射[全]": (Decimal(1), tuple(AttackType)),
}


class Reading(NamedTuple):
    record: Record
    word: str
    keywords: Keywords


def skill_name(word: str) -> str:
    return "reflect_damage" if word in REFLECT_FORMS else word


def implied_parameters(name: Field) -> dict[str, Field]:
    """What a name such as 反射[1/2] says by itself."""
    if name.word() not in REFLECT_FORMS:
        return {}
    ratio, attack_types = REFLECT_FORMS[name.word()]
    implied = {"reflect_ratio": ratio, "attack_types": list(attack_types)}
    return {key: Field(name.document, value, name.path) for key, value in implied.items()}


def read_bonus(field: Field) -> Bonus:
    record = field.record()
    bonus = Bonus(record.signed("ap"), record.signed("hp"))
    record.warn_of_unread()
    return bonus


def _ratio(record: Record, key: str, default: Decimal, most: int = LARGEST_RATIO) -> Decimal:
    return field.number(0, most) if (field := record.get(key)) else default


def _stat_bonus(reading: Reading) -> skills.StatBonus:
    record = reading.record
    if nested := record.get("stat_bonus", "bonus"):
        return skills.StatBonus(read_bonus(nested))
    record.parameter("ap", "hp")
    return skills.StatBonus(Bonus(record.signed("ap"), record.signed("hp")))


def _grant(reading: Reading) -> skills.GrantSkill:
    """The granted skill takes its parameters from beside `skill`, or from within it."""
    given = reading.record.parameter("skill")
    if given.meaning() == "grant_skill":
        raise given.unusable("a granted skill cannot grant another")
    if not isinstance(given.value, dict):
        return skills.GrantSkill(_bare_skill(given, reading.record, reading.keywords))
    if isinstance(skill := read_nested(given, reading.keywords), skills.GrantSkill):
        raise given.unusable("a granted skill cannot grant another")
    return skills.GrantSkill(skill)


def _support(reading: Reading) -> skills.Support:
    filters: tuple[SupportFilter, ...] = ()
    if target_field := reading.record.narrowing("target"):
        target = target_field.record()
        filters = read_tests(target, SUPPORT_FILTERS)
        if (scope := target.get("scope")) and scope.word() != "all_creatures":
            raise scope.unusable("a support's scope is 'all_creatures'; narrow it with conditions")
        target.warn_of_unread()
    bonus = reading.record.parameter("bonus").record()
    flat = Bonus(bonus.signed("ap"), bonus.signed("hp"))
    per_land = Bonus(bonus.signed("ap_per_adjacent_land"), bonus.signed("hp_per_adjacent_land"))
    bonus.warn_of_unread()
    return skills.Support(filters, flat, per_land)


def _scroll_attack(reading: Reading) -> skills.ScrollAttack:
    if (kind := reading.record.get("scroll_type")) is None:
        return skills.ScrollAttack()
    is_fixed = look_up(kind, {"base_st": False, "fixed_st": True}, "scroll type")
    return skills.ScrollAttack(stated=True, fixed=reading.record.parameter("value").integer() if is_fixed else None)


def _land_multiplier(reading: Reading) -> skills.LandMultiplier:
    record = reading.record
    multiplier = record.parameter("multiplier").number(-10_000, 10_000)
    return skills.LandMultiplier(
        record.parameter("stat").one_of(_STATS), record.parameter("element").elements(), multiplier
    )


def _land_formula(reading: Reading) -> skills.LandFormula:
    record = reading.record
    record.get("operation")
    if (target := record.get("target")) and target.meaning() != "self":
        raise target.unusable("modify_stats works only on 'self'")
    field = record.parameter("formula")
    formula = unicodedata.normalize("NFKC", field.text()).strip().casefold().replace("×", "*")
    try:
        fits = all(
            abs(evaluate(formula, dict.fromkeys(LAND_VARIABLES, lands))) <= LARGEST_FIGURE * lands for lands in (1, 20)
        )
    except FormulaError as error:
        raise field.error(str(error)) from None
    if not fits:
        raise field.error(f"a formula may give at most {LARGEST_FIGURE} for each land")
    return skills.LandFormula(record.parameter("stat").one_of(_STATS), formula)


def _scaling(reading: Reading) -> skills.Scaling:
    record = reading.record
    gauge, bonus = read_gauge(record), read_bonus(record.parameter("bonus", "stat_bonus"))
    return skills.Scaling(gauge, bonus, every.integer(1) if (every := record.narrowing("every")) else 1)


def _nullify(reading: Reading) -> skills.Nullify:
    record = reading.record
    against = look_up(record.parameter("nullify_type"), {kind.value: kind for kind in NullifyType}, "nullify type")
    skill = skills.Nullify(against, _ratio(record, "reduction_rate", Decimal(0), most=1))
    match against:
        case NullifyType.ELEMENT:
            return replace(skill, elements=record.parameter("element").elements())
        case NullifyType.ST_ABOVE | NullifyType.ST_BELOW | NullifyType.MHP_ABOVE | NullifyType.MHP_BELOW:
            return replace(skill, value=record.parameter("value").integer())
        case NullifyType.HAS_ABILITY:
            names = {word: word if kind is skills.Triggered else kind.__name__ for word, (kind, _) in SKILLS.items()}
            names |= {word: word for word in reading.keywords} | dict.fromkeys(REFLECT_FORMS, skills.Reflect.__name__)
            ability = look_up(record.parameter("ability"), names, "skill")
            return replace(skill, ability=reading.keywords[ability].keyword if ability in reading.keywords else ability)
    return skill


def _reflect(reading: Reading) -> skills.Reflect:
    record = reading.record
    ratio, attack_types = REFLECT_FORMS.get(reading.word, REFLECT_FORMS["反射[通常攻撃]"])
    ratio = _ratio(record, "reflect_ratio", ratio)
    if types := record.get("attack_types"):
        attack_types = types.members(AttackType)
    return skills.Reflect(ratio, _ratio(record, "self_damage_ratio", max(Decimal(0), 1 - ratio)), attack_types)


def _synthesis(reading: Reading) -> skills.Synthesis:
    record = reading.record
    elements = record.parameter("target_element", "target_elements").elements()
    record.parameter("stat_bonus", "target_name")
    bonus, name = record.get("stat_bonus"), record.get("target_name")
    return skills.Synthesis(
        elements, read_bonus(bonus) if bonus else Bonus(), spirit_id(name, by_name=True) if name else None
    )


def read_nested(field: Field, keywords: Keywords) -> AnySkill:
    """A skill within another: a bare name, or a whole effect."""
    if not isinstance(field.value, dict):
        return read_skill(field, Record(field, {}), keywords)
    record = field.record()
    return read_skill(record.parameter("effect_type"), record, keywords)


def _count(record: Record) -> int:
    return count.integer(1, MOST_BLOWS) if (count := record.get("count")) else skills.MultiAttack().count


Reader = Callable[[Reading], AnySkill]
SKILLS: dict[str, tuple[type[AnySkill], Reader | None]] = {
    "first_strike": (skills.FirstStrike, None),
    "last_strike": (skills.LastStrike, None),
    "destroy_item": (
        skills.DestroyItem,
        lambda r: skills.DestroyItem(r.record.parameter("target_types").members(ItemType)),
    ),
    "steal_item": (skills.StealItem, None),
    "nullify_item_manipulation": (skills.GuardItem, None),
    "buff_ap": (skills.StatBonus, lambda r: skills.StatBonus(Bonus(ap=r.record.parameter("value").signed()))),
    "debuff_ap": (skills.StatBonus, lambda r: skills.StatBonus(Bonus(ap=-abs(r.record.parameter("value").signed())))),
    "buff_hp": (skills.StatBonus, lambda r: skills.StatBonus(Bonus(hp=r.record.parameter("value").signed()))),
    "stat_bonus": (skills.StatBonus, _stat_bonus),
    "grant_skill": (skills.GrantSkill, _grant),
    "assist": (skills.Assist, lambda r: skills.Assist(r.record.elements("target_elements", "target_element"))),
    "penetration": (skills.Penetration, None),
    "support": (skills.Support, _support),
    "scroll_attack": (skills.ScrollAttack, _scroll_attack),
    "scroll_power_strike": (skills.ScrollPowerStrike, None),
    "resonance": (
        skills.Resonance,
        lambda r: skills.Resonance(
            r.record.parameter("element").elements(), read_bonus(r.record.parameter("stat_bonus"))
        ),
    ),
    "land_count_multiplier": (skills.LandMultiplier, _land_multiplier),
    "modify_stats": (skills.LandFormula, _land_formula),
    "scaling": (skills.Scaling, _scaling),
    "power_strike": (
        skills.PowerStrike,
        lambda r: skills.PowerStrike(_ratio(r.record, "multiplier", skills.POWER_STRIKE_MULTIPLIER)),
    ),
    "double_attack": (skills.MultiAttack, lambda r: skills.MultiAttack(_count(r.record))),
    "nullify": (skills.Nullify, _nullify),
    "reflect_damage": (skills.Reflect, _reflect),
    "nullify_reflect": (skills.NullifyReflect, None),
    "instant_death": (
        skills.InstantDeath,
        lambda r: skills.InstantDeath(r.record.parameter("probability").integer(0, 100)),
    ),
    "counter_attack": (
        skills.Counter,
        lambda r: skills.Counter(r.record.parameter("damage_ratio").number(0, LARGEST_RATIO)),
    ),
    "regeneration": (skills.Regeneration, None),
    "unyielding": (skills.Unyielding, None),
    "defensive": (skills.Defensive, None),
    "spell_ward": (skills.SpellWard, None),
    "spell_reflect": (skills.SpellReflect, None),
    "heal": (skills.Triggered, lambda r: read_heal(r.record)),
    "revive": (skills.Triggered, lambda r: read_revive(r.record)),
    "transform": (skills.Triggered, lambda r: read_transform(r.record)),
    "synthesis": (skills.Synthesis, _synthesis),
    "triggered": (skills.Triggered, lambda r: read_triggered(r.record, partial(read_nested, keywords=r.keywords))),
}
"""Each name's component, and its reader if it has parameters."""


def _bare_skill(name: Field, record: Record, keywords: Keywords) -> AnySkill:
    word = name.word()
    if word in keywords:
        return keywords[word]
    if word in DEEDS and word not in SKILLS:
        raise name.unusable(f'\'{name.value}\' is an action: write it as "actions": [{{"action": "{word}"}}]')
    if skill_name(word) not in SKILLS:
        cause = f"'{name.value}' is not a known skill{did_you_mean(word, [*SKILLS, *keywords])}"
        raise name.unusable(cause, topic=f"unknown skill: {word.partition('[')[0]}")
    kind, reader = SKILLS[skill_name(word)]
    return reader(Reading(record, word, keywords)) if reader else kind()  # type: ignore[call-arg]


def _faults_of_conditions(record: Record) -> tuple[Problem, ...]:
    try:
        read_tests(record, CONDITIONS)
    except ContentError as error:
        return tuple(problem for problem in error.problems if problem.is_error)
    return ()


def read_skill(name: Field, record: Record, keywords: Keywords) -> AnySkill:
    """Raises `UnusableSkillError` for a skill that is unknown or incomplete, which is never made unconditional."""
    if not record.fields:
        return _bare_skill(name, record, keywords)
    try:
        skill = _bare_skill(name, record, keywords)
    except UnusableSkillError:
        raise
    except ContentError as error:
        raise ContentError(*error.problems, *_faults_of_conditions(record)) from None
    if conditions := read_tests(record, CONDITIONS):
        skill = replace(skill, conditions=skill.conditions + conditions)
    record.get(*_NOTES)
    if (scope := record.fields.get("scope")) and scope.meaning() == "all_creatures":
        record.get("scope")
    record.warn_of_unread()
    return skill
