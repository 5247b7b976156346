"""What the words on a card mean. Which ones a card needs follows from its skills."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from components import skills, triggers
from components.skills import AnySkill
from game.text.rules_text import name_ability, name_skill
from game.text.translator import Translator


class Tooltip(NamedTuple):
    term: str
    meaning: str


def tooltips_for(tr: Translator, card_skills: Iterable[AnySkill]) -> list[Tooltip]:
    """A keyword built from parts is explained by its parts."""
    return list(dict.fromkeys(tip for skill in card_skills for tip in _of_skill(tr, skill)))


def _of_skill(tr: Translator, skill: AnySkill) -> Iterator[Tooltip]:
    if f"tip.{type(skill).__name__}" in tr:
        term = name_skill(tr, skill) or name_ability(tr, type(skill).__name__)
        yield Tooltip(term[:1].upper() + term[1:], tr(f"tip.{type(skill).__name__}"))
    if isinstance(skill, skills.GrantSkill):
        yield from _of_skill(tr, skill.skill)
    elif isinstance(skill, skills.Triggered):
        words = skill.trigger, skill.target.scope, skill.target.pick, *(type(deed).__name__ for deed in skill.deeds)
        keys = [f"tip.{word}" for word in words]
        if skill.target.scope in triggers.KING_SCOPES:
            keys = [f"{key}.king" if f"{key}.king" in tr else key for key in keys]
        if meaning := tr.join((tr(key) for key in dict.fromkeys(keys) if key in tr), "space"):
            is_spell = skill.trigger is triggers.Trigger.CAST
            yield Tooltip(name_skill(tr, skill) or tr("kind.spell.title" if is_spell else "keyword.unnamed"), meaning)
        for deed in skill.deeds:
            if isinstance(deed, skills.Enchant):
                yield from _of_skill(tr, deed.skill)
            elif isinstance(deed, triggers.Afflict):
                yield status_tip(tr, deed.status)


def status_tip(tr: Translator, status: str) -> Tooltip:
    return Tooltip(tr(f"status.{status}"), tr(f"status.{status}.about"))
