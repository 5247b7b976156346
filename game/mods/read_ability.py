"""An `ability_parsed` block, with its keywords and effects, as one list of skills."""

from typing import NamedTuple

from components.definitions import CardKind
from components.skills import AnySkill
from game.mods.fields import Field, Record
from game.mods.fitness import unfitness
from game.mods.limits import MOST_SKILLS
from game.mods.problems import Errors, UnusableSkillError
from game.mods.read_skills import Keywords, implied_parameters, read_skill, skill_name
from game.mods.spellings import canonical
from game.mods.suggestions import closest

_CONDITION_KEYS = ("conditions", "condition_type")


class Statement(NamedTuple):
    """A skill as it is written: its name, and its parameters."""

    name: Field
    record: Record


def read_ability(field: Field, keywords: Keywords, kind: CardKind = CardKind.SPIRIT) -> tuple[AnySkill, ...]:
    block, errors = field.record(), Errors()
    effects: list[Statement] = []
    for effect in _few(block.items("effects")):
        with errors.noting():
            if statement := _effect(effect):
                effects.append(statement)
    statements = list(effects)
    with errors.noting():
        statements = _merged(_keywords(block, errors), effects)
    if bonus := block.get("stat_bonus"):
        statements.insert(
            0, Statement(Field(field.document, "stat_bonus", bonus.path), Record(bonus, {"stat_bonus": bonus}))
        )
    skills: list[AnySkill] = []
    for statement in statements:
        with errors.noting():
            try:
                skills.append(_fitting(statement, keywords, kind))
            except UnusableSkillError as unusable:
                field.document.warnings.extend(unusable.problems)
    block.warn_of_unread()
    errors.raise_any()
    return tuple(skills)


def _few(skills: list[Field]) -> list[Field]:
    """Refused before they are read, since keywords and effects are compared each with each."""
    if len(skills) > MOST_SKILLS:
        raise skills[MOST_SKILLS].error(f"a card has at most {MOST_SKILLS} skills")
    return skills


def _fitting(statement: Statement, keywords: Keywords, kind: CardKind) -> AnySkill:
    skill = read_skill(*statement, keywords)
    if cause := unfitness(skill, kind):
        raise statement.name.unusable(cause)
    return skill


def _effect(field: Field) -> Statement | None:
    record = field.record()
    if name := record.get("effect_type"):
        name.text()  # a name that is not text is this effect's own error
        return Statement(name, record)
    if "actions" in record.fields or "trigger" in record.fields:
        return Statement(Field(field.document, "triggered", field.path), record)
    field.warn("the skill is left out: it needs 'effect_type'")
    return None


def _keywords(block: Record, errors: Errors) -> list[Statement]:
    given, listed = block.get("keyword_conditions"), _few(block.items("keywords"))
    parameters = given.record() if given else Record(block.origin, {})
    statements: list[Statement] = []
    seen: set[str] = set()
    for name in listed:
        with errors.noting():
            if (word := name.word()) not in seen:
                seen.add(word)
                entry = parameters.get(word, skill_name(word))
                records = [each.record() for each in _few(entry.items())] if entry else []
                statements += [Statement(name, record) for record in records or [Record(name, {})]]
    return _without_the_misspelt(statements, parameters.unread(), block)


def _without_the_misspelt(statements: list[Statement], unlisted: dict[str, Field], block: Record) -> list[Statement]:
    """A keyword whose parameters went astray is left out, or it would work without its conditions."""
    bare = {statement.name.word(): statement.name for statement in statements if not statement.record.fields}
    astray: dict[str, str] = {}
    for word, field in unlisted.items():
        if meant := closest(word, tuple(bare)):
            astray[meant] = f"'{field.path[-1]}' is not among the keywords; did you mean '{meant}'?"
        else:
            field.warn(f"'{field.path[-1]}' is not among the keywords, so its parameters are ignored")
    strays = {key: field for key, field in block.unread().items() if isinstance(field.value, dict)}
    for key, field in strays.items():
        for word in bare.keys() & map(canonical, field.value):
            astray[word] = f"its parameters are under '{key}'; did you mean 'keyword_conditions'?"
    for word in (word for word in bare if word in astray):
        block.origin.document.warnings.extend(bare[word].unusable(astray[word]).problems)
    return [statement for statement in statements if statement.name.word() not in astray]


def _merged(keywords: list[Statement], effects: list[Statement]) -> list[Statement]:
    """A skill stated both as a keyword and as an effect is one skill, and the effect's parameters win.

    Where a kind is stated more than once, those that agree are paired first.
    """
    pairs = [
        (len(_disagreements(keyword, effect)), k, e)
        for k, keyword in enumerate(keywords)
        for e, effect in enumerate(effects)
        if skill_name(keyword.name.word()) in _names(effect)
    ]
    twins: dict[int, int] = {}
    for _, k, e in sorted(pairs):
        if e not in twins and k not in twins.values():
            twins[e] = k
    alone = [keyword for k, keyword in enumerate(keywords) if k not in twins.values()]
    return alone + [_overlay(keywords[twins[e]], effect) if e in twins else effect for e, effect in enumerate(effects)]


def _disagreements(keyword: Statement, effect: Statement) -> list[Field]:
    said, stated = implied_parameters(keyword.name) | keyword.record.fields, effect.record.fields
    return [stated[key] for key in sorted(said.keys() & stated.keys()) if said[key].meaning() != stated[key].meaning()]


def _names(effect: Statement) -> tuple[str, ...]:
    """A granting effect also stands for the skill that it grants."""
    own, granted = skill_name(effect.name.word()), effect.record.fields.get("skill")
    if own == "grant_skill" and granted and isinstance(granted.value, str):
        return own, skill_name(granted.word())
    return (own,)


def _overlay(keyword: Statement, effect: Statement) -> Statement:
    below, above = dict(keyword.record.fields), effect.record.fields
    if any(key in above for key in _CONDITION_KEYS):
        if "condition_type" not in above and (inline := below.pop("condition_type", None)):
            _drop_inline_condition(inline, below, above)
        if "conditions" not in above and (listed := below.pop("conditions", None)):
            listed.warn("the effect states a condition of its own; the effect wins")
    for field in _disagreements(Statement(keyword.name, Record(keyword.record.origin, below)), effect):
        field.warn("this differs from what the keyword says; the effect wins")
    # The keyword's name may carry parameters of its own, as 反射[1/2] does.
    name = keyword.name if skill_name(keyword.name.word()) == effect.name.word() else effect.name
    return Statement(name, Record(effect.record.origin, below | above))


def _drop_inline_condition(inline: Field, below: dict[str, Field], above: dict[str, Field]) -> None:
    """The effect lists its own conditions, so the one written among the keyword's parameters gives way."""
    listed = [item.record().fields for item in above["conditions"].items() if isinstance(item.value, dict)]
    twin = next((c for c in listed if "condition_type" in c and c["condition_type"].word() == inline.word()), None)
    restated = [key for key in twin or () if key in below]
    if twin is None or any(below[key].meaning() != twin[key].meaning() for key in restated):
        inline.warn("this differs from the effect's conditions; the effect wins")
    if "nullify_type" not in below and "stat_bonus" not in below:
        for key in restated:
            del below[key]
