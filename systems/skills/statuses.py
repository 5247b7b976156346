"""Status effects: laying them, lifting them, and seeing which a fighter bears."""

from collections.abc import Callable

from components.cards import Borne, Statuses
from components.terms import Entity
from components.triggers import Afflict
from systems.world import World


def borne_by(world: World, bearer: Entity) -> tuple[Borne, ...]:
    return statuses.borne if (statuses := world.find(bearer, Statuses)) else ()


def statuses_on(world: World, bearer: Entity) -> tuple[Afflict, ...]:
    return tuple(Afflict(borne.status, borne.turns) for borne in borne_by(world, bearer))


def afflict(world: World, bearer: Entity, deed: Afflict) -> int:
    """A status does not stack: laid again, it lasts the longer of the two. Returns for how many turns."""
    status = world.statuses[deed.status]
    turns = max([deed.turns or status.duration, *(b.turns for b in borne_by(world, bearer) if b.status == status.id)])
    lift_statuses(world, bearer, lambda borne: borne.status == status.id)
    laid = Borne(status.id, turns, tuple(world.spawn(skill) for skill in status.skills))
    world.set(bearer, Statuses((*borne_by(world, bearer), laid)))
    return turns


def is_harmful(world: World, borne: Borne) -> bool:
    return borne.status in world.statuses and not world.statuses[borne.status].is_boon


def lift_statuses(world: World, bearer: Entity, ends: Callable[[Borne], bool] = lambda borne: True) -> None:
    before = borne_by(world, bearer)
    for effect in (effect for borne in before if ends(borne) for effect in borne.effects):
        world.despawn(effect)
    if kept := tuple(borne for borne in before if not ends(borne)):
        world.set(bearer, Statuses(kept))
    else:
        world.remove(bearer, Statuses)
