"""Where any system announces a moment that a triggered skill may be waiting for."""

from components.cards import Fallen, Health
from components.skills import Firing, Triggered, TriggerQueue
from components.terms import Entity, Seat
from components.triggers import Trigger
from systems.cards import other, owner_of
from systems.skills.conditions import all_hold
from systems.skills.lookup import effects_of, face_up_holders
from systems.world import TABLE, World


def announce(world: World, trigger: Trigger, holder: Entity, subject: Entity | None = None) -> None:
    for effect in effects_of(world, holder):
        skill = world.find(effect, Triggered)
        if skill and skill.trigger is trigger and all_hold(world, holder, skill.conditions):
            queue = world.find(TABLE, TriggerQueue)
            world.set(TABLE, TriggerQueue((*(queue.waiting if queue else ()), Firing(holder, skill, subject))))


def announce_to_side(world: World, trigger: Trigger, seat: Seat, subject: Entity | None = None) -> None:
    """To the king and the standing, face-up spirits of one seat, the subject apart."""
    for effect in world.having(Triggered):
        if world.get(effect, Triggered).trigger is trigger:
            break
    else:
        return  # as at most moments: no card of either side waits for it
    for holder in face_up_holders(world):
        if holder != subject and owner_of(world, holder) == seat and not world.has(holder, Fallen):
            announce(world, trigger, holder, subject)


def fell(world: World, spirit: Entity, *, outright: bool = False) -> None:
    """Marks a spirit as fallen. It stays where it is until the board buries it."""
    if not world.has(spirit, Fallen):
        world.update(spirit, Health, current=0)
        world.set(spirit, Fallen(outright))
        announce(world, Trigger.FALL, spirit)
        announce_to_side(world, Trigger.ALLY_FALL, owner_of(world, spirit), spirit)
        announce_to_side(world, Trigger.ENEMY_FALL, other(owner_of(world, spirit)), spirit)
