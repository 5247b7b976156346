"""Which skills an entity has just now."""

from typing import TypeVar

from components.board import Placed
from components.cards import Effects, FaceDown, InPlay, Item, Statuses
from components.clash import Granted, Holding
from components.forms import Enchantments
from components.skills import Skill
from components.terms import Entity, ItemType
from systems.cards import skills_in
from systems.skills.conditions import all_hold
from systems.world import World

S = TypeVar("S", bound=Skill)


def own_effects(world: World, holder: Entity) -> tuple[Entity, ...]:
    return world.get(holder, Effects).entities


def item_effects(world: World, holder: Entity) -> tuple[Entity, ...]:
    """An assisting spirit lends its figures but none of its skills."""
    holding = world.find(holder, Holding)
    return own_effects(world, holding.card) if holding and world.has(holding.card, Item) else ()


def enchantment_effects(world: World, holder: Entity) -> tuple[Entity, ...]:
    enchantments = world.find(holder, Enchantments)
    return enchantments.effects if enchantments else ()


def status_effects(world: World, holder: Entity) -> tuple[Entity, ...]:
    statuses = world.find(holder, Statuses)
    return tuple(effect for borne in statuses.borne for effect in borne.effects) if statuses else ()


def effects_of(world: World, holder: Entity) -> tuple[Entity, ...]:
    row = world.row(holder)
    effects: tuple[Entity, ...] = row[Effects].entities
    if Enchantments in row or Statuses in row or Holding in row:
        effects += enchantment_effects(world, holder) + status_effects(world, holder) + item_effects(world, holder)
    return effects + row[Granted].effects if Granted in row else effects


def working(world: World, holder: Entity, kind: type[S], among: tuple[Entity, ...] | None = None) -> list[S]:
    """The holder's skills of one kind whose conditions hold."""
    found: list[S] = []
    if world.having(kind):
        for effect in effects_of(world, holder) if among is None else among:
            skill = world.find(effect, kind)
            if skill is not None and (not skill.conditions or all_hold(world, holder, skill.conditions)):
                found.append(skill)
    return found


def has_ability(world: World, holder: Entity, ability: str) -> bool:
    """Whatever its conditions say."""
    return any(
        ability in (type(skill).__name__, skill.keyword) for skill in skills_in(world, effects_of(world, holder))
    )


def in_play(world: World) -> list[Entity]:
    """Kings, then spirits by tile: an order that both seats can see, and that a forecast therefore shares."""
    places = [(row[Placed].tile if Placed in (row := world.row(each)) else -1, each) for each in world.having(InPlay)]
    return [entity for _, entity in sorted(places)]


def face_up_holders(world: World) -> list[Entity]:
    """The kings and spirits whose skills are awake."""
    return [entity for entity in in_play(world) if not world.has(entity, FaceDown)]


def holds_scroll(world: World, holder: Entity) -> bool:
    holding = world.find(holder, Holding)
    return holding is not None and world.find(holding.card, Item) == Item(ItemType.SCROLL)
