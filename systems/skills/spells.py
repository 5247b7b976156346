"""Whom a spell would reach, wherever it is cast."""

from components.skills import Firing, Triggered
from components.terms import Entity
from components.triggers import Pick
from systems.cards import skills_in
from systems.skills.lookup import own_effects, working
from systems.skills.targets import within_reach
from systems.world import World


def is_aimed(world: World, spell: Entity) -> bool:
    return any(_is_aimed(skill) for skill in skills_in(world, own_effects(world, spell)))


def reached_by(world: World, spell: Entity) -> list[Entity]:
    """Of an aimed spell, those that it can be aimed at."""
    aimed = is_aimed(world, spell)
    skills = [skill for skill in working(world, spell, Triggered) if _is_aimed(skill) == aimed]
    return [target for skill in skills for target in within_reach(world, Firing(spell, skill))]


def _is_aimed(skill: object) -> bool:
    return isinstance(skill, Triggered) and skill.target.pick is Pick.CHOSEN
