"""What a triggered skill does to one target."""

from typing import assert_never

from components.board import MAX_LAND_LEVEL, Land, Placed
from components.board_events import CandleCause, HealthChanged
from components.cards import Fallen, Health, King
from components.clash import Fighter
from components.terms import Entity
from components.triggers import ChangeLand, ChangeMana, Damage, Deed, Destroy, Draw, Heal, TurnFaceDown
from systems.board import zones
from systems.board.facing import turn_face_down
from systems.board.geometry import change_land, land_at, tile_of
from systems.board.kings import change_candles, change_mana
from systems.cards import owner_of
from systems.skills.queue import fell
from systems.world import World


def can_affect(world: World, deed: Deed, target: Entity) -> bool:
    standing = world.has(target, Health) and not world.has(target, Fallen)
    match deed:
        case Damage() | Heal():
            return standing or world.has(target, King)
        case Destroy():
            return standing
        case TurnFaceDown():
            return standing and not world.has(target, Fighter)
        case ChangeLand():
            return world.has(target, Placed)
        case Draw() | ChangeMana():
            return zones.has_zones(world, owner_of(world, target))


def carry_out(world: World, deed: Deed, target: Entity) -> None:
    match deed:
        case Damage(amount):
            _change_life(world, target, -amount)
        case Heal(amount):
            _change_life(world, target, amount)
        case Destroy():
            _change_life(world, target, -world.get(target, Health).current)
        case TurnFaceDown():
            turn_face_down(world, target)
        case Draw(amount):
            zones.draw(world, owner_of(world, target), amount)
        case ChangeMana(amount):
            change_mana(world, owner_of(world, target), amount)
        case ChangeLand(element, levels):
            tile = world.get(target, Placed).tile
            land = land_at(world, tile)
            change_land(world, tile, Land(element or land.element, max(1, min(MAX_LAND_LEVEL, land.level + levels))))
        case _:
            assert_never(deed)


def _change_life(world: World, target: Entity, change: int) -> None:
    if world.has(target, King):
        change_candles(world, owner_of(world, target), change, CandleCause.SKILL)
        return
    health = world.get(target, Health)
    hp = max(0, min(health.printed, health.current + change))
    world.update(target, Health, current=hp)
    world.emit(HealthChanged(tile_of(world, target), hp - health.current, hp))
    if hp == 0:
        fell(world, target)
