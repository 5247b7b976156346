"""Carrying out an action, for either side: its blows through the clash, and the rest through the executor."""

from components.board_events import SpiritLeft
from components.cards import InPlay
from components.definitions import ActionDef
from components.party import Fled, Member, Repertoire
from components.skills import Defensive, Firing, Triggered
from components.terms import Entity
from components.triggers import SideDeed, Trigger
from systems.party.blows import attack
from systems.party.ranks import is_standing
from systems.skills.deeds import execute
from systems.skills.lookup import working
from systems.skills.targets import in_scope, picked, within_reach
from systems.skills.triggers import FIRE_TRIGGERS
from systems.world import World


def reach_of(world: World, actor: Entity, action: ActionDef) -> list[Entity]:
    """Whom it could touch. An attack or a flight needs nothing more to be of use."""
    firing = _firing(actor, action)
    return in_scope(world, firing) if action.attack or not action.deeds else within_reach(world, firing)


def is_barred(world: World, actor: Entity, action: ActionDef) -> bool:
    """A defensive fighter never attacks, on either side."""
    return bool(action.attack and working(world, actor, Defensive))


def perform(world: World, actor: Entity, action: ActionDef, aim: Entity | None) -> None:
    if action.once:
        world.update(actor, Repertoire, spent=(*world.get(actor, Repertoire).spent, action.id))
    for index, target in enumerate(picked(world, _firing(actor, action, aim), reach_of(world, actor, action))):
        if action.attack and is_standing(world, actor) and is_standing(world, target):
            attack(world, actor, target, action.attack)
        for deed in action.deeds:
            if not (index and isinstance(deed, SideDeed)):
                execute(world, deed, target, actor)
        FIRE_TRIGGERS.process(world)
    for deed in action.own_deeds:
        execute(world, deed, actor, actor)
    if action.flees and is_standing(world, actor):
        world.remove(actor, InPlay)
        world.set(actor, Fled())
        world.emit(SpiritLeft(world.get(actor, Member).place, fell=False))


def _firing(actor: Entity, action: ActionDef, aim: Entity | None = None) -> Firing:
    return Firing(actor, Triggered(Trigger.CAST, action.target, action.deeds), aim)
