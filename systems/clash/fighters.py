"""Starting and ending a clash, and what its steps share."""

import math
from decimal import Decimal

from msgspec.structs import astuple, replace

from components.board import Land
from components.cards import Attack, Fallen, Health
from components.clash import (
    Ambusher,
    Blows,
    Clash,
    Fighter,
    Granted,
    Holding,
    Holdings,
    HpLayers,
    Power,
    Risen,
    ScrollStrike,
)
from components.clash_events import Boosted, Source
from components.terms import Entity, Role
from systems.skills.queue import fell
from systems.system import System
from systems.world import TABLE, World

_LAYERS = {Source.ITEM: "item", Source.LAND: "land", Source.SPELL: "spell"}


class FighterStep(System):
    """A step that treats each fighter in turn, in strike order."""

    def process(self, world: World) -> None:
        for fighter in fighters(world):
            self.treat(world, fighter)

    def treat(self, world: World, fighter: Entity) -> None:
        raise NotImplementedError


def begin_clash(world: World, cast: dict[Role, Entity], land: Land, holdings: tuple[Holdings, Holdings]) -> None:
    """`cast` has both roles, the attacker first, or one alone."""
    world.set(TABLE, Clash(tuple(cast.values()), land, holdings))
    for role, fighter in cast.items():
        opponent = next((other for other in cast.values() if other != fighter), None)
        world.set(fighter, Fighter(role, opponent), Power(world.get(fighter, Attack).value), HpLayers())


def end_clash(world: World) -> None:
    for fighter in fighters(world):
        if granted := world.find(fighter, Granted):
            for effect in granted.effects:
                world.despawn(effect)
        world.remove(fighter, Fighter, Power, HpLayers, Holding, Granted, Ambusher, Risen, ScrollStrike, Blows)
    world.remove(TABLE, Clash)


def fighters(world: World) -> tuple[Entity, ...]:
    return world.get(TABLE, Clash).fighters


def role_of(world: World, fighter: Entity) -> Role:
    return world.get(fighter, Fighter).role


def opponent_of(world: World, fighter: Entity) -> Entity | None:
    return world.get(fighter, Fighter).opponent


def attacker_and_defender(world: World) -> tuple[Entity, Entity]:
    first, second = fighters(world)
    return (first, second) if role_of(world, first) is Role.ATTACKER else (second, first)


def stands(world: World, fighter: Entity) -> bool:
    return not world.has(fighter, Fallen)


def survived(world: World, fighter: Entity) -> bool:
    return stands(world, fighter) and not world.has(fighter, Risen)


def fall_if_spent(world: World, fighter: Entity) -> None:
    """A fighter falls at 0 in total, which a layer below 0 brings nearer."""
    if sum(astuple(world.get(fighter, HpLayers))) + world.get(fighter, Health).current <= 0:
        fell(world, fighter)


def share(amount: int, ratio: Decimal) -> int:
    return math.floor(amount * ratio)


def boost(
    world: World,
    fighter: Entity,
    source: Source,
    atk: int = 0,
    hp: int = 0,
    givers: tuple[str, ...] = (),
) -> None:
    """Adds ATK, which never goes below 0, and HP to the layer that the source feeds."""
    if not atk and not hp:
        return
    before = world.get(fighter, Power).value
    power = max(0, before + atk)
    layers = world.get(fighter, HpLayers)
    layer = _LAYERS.get(source, "resonance")
    layers = replace(layers, **{layer: getattr(layers, layer) + hp})
    world.set(fighter, Power(power), layers)
    world.emit(Boosted(role_of(world, fighter), source, power - before, hp, power, layers, givers))
