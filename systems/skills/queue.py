"""Where any system announces a moment that a triggered skill may be waiting for."""

from components.cards import Fallen, Health
from components.skills import Triggered
from components.terms import Entity
from components.triggers import Firing, Trigger, TriggerQueue
from systems.skills.conditions import all_hold
from systems.skills.lookup import effects_of
from systems.world import TABLE, World


def announce(world: World, trigger: Trigger, holder: Entity) -> None:
    firings = tuple(
        Firing(holder, effect)
        for effect in effects_of(world, holder)
        if (skill := world.find(effect, Triggered))
        and skill.trigger is trigger
        and all_hold(world, holder, skill.conditions)
    )
    if firings:
        queue = world.find(TABLE, TriggerQueue)
        world.set(TABLE, TriggerQueue((queue.waiting if queue else ()) + firings))


def fell(world: World, spirit: Entity, *, outright: bool = False) -> None:
    """Marks a spirit as fallen. It stays where it is until the board buries it."""
    if not world.has(spirit, Fallen):
        world.update(spirit, Health, current=0)
        world.set(spirit, Fallen(outright))
        announce(world, Trigger.FALL, spirit)
