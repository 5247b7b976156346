"""Skills that move a spirit, turn it down or stand it up. On a fighter they wait until its clash is over."""

from components.board import Down, HasAttacked, Placed
from components.board_events import Moved
from components.cards import FaceDown
from components.clash import Fighter
from components.forms import Deferred
from components.party import Member
from components.terms import PLAYER, RANKS, Entity, Tile
from components.triggers import Displacement, Push, ReturnToHand, Rouse, TurnFaceDown
from systems.board import zones
from systems.board.facing import is_rooted, turn_face_down
from systems.board.geometry import lift, put, spirit_at
from systems.cards import owner_of
from systems.system import System
from systems.world import World


def can_displace(world: World, deed: Displacement, spirit: Entity) -> bool:
    placed = world.find(spirit, Placed)
    if isinstance(deed, TurnFaceDown):
        return not world.has(spirit, FaceDown) and not world.has(spirit, Member)
    if placed is None or world.has(spirit, Fighter):
        return placed is not None
    match deed:
        case Push():
            return _landing(world, deed, spirit) != placed.tile
        case Rouse():
            return world.has(spirit, Down) or world.has(spirit, HasAttacked)
    return True


def displace(world: World, deed: Displacement, spirit: Entity) -> None:
    if world.has(spirit, Fighter):
        waiting = world.find(spirit, Deferred)
        world.set(spirit, Deferred((*(waiting.deeds if waiting else ()), deed)))
        return
    match deed:
        case TurnFaceDown():
            turn_face_down(world, spirit)
        case Push():
            to = _landing(world, deed, spirit)
            world.emit(Moved(lift(world, spirit), to))
            put(world, spirit, to)
        case ReturnToHand():
            zones.return_to_hand(world, spirit)
        case Rouse():
            world.remove(spirit, Down, HasAttacked)


class DeferredDisplacements(System):
    def process(self, world: World) -> None:
        for spirit in sorted(world.having(Deferred), key=lambda waiting: world.get(waiting, Placed).tile):
            deeds = world.get(spirit, Deferred).deeds
            world.remove(spirit, Deferred)
            for deed in deeds:
                if world.has(spirit, Placed) and can_displace(world, deed, spirit):
                    displace(world, deed, spirit)


def headway(world: World, deed: Push, spirit: Entity) -> int:
    """How far along the push's direction the spirit stands."""
    placed = world.find(spirit, Placed)
    return placed.tile % RANKS * _step(world, deed, spirit) if placed else 0


def _step(world: World, deed: Push, spirit: Entity) -> int:
    return -1 if (deed.tiles > 0) == (owner_of(world, spirit) == PLAYER) else 1


def _landing(world: World, deed: Push, spirit: Entity) -> Tile:
    """Along its lane, until the edge or another spirit stops it."""
    tile, step = world.get(spirit, Placed).tile, _step(world, deed, spirit)
    for _ in range(0 if is_rooted(world, spirit) else abs(deed.tiles)):
        if tile % RANKS + step not in range(RANKS) or spirit_at(world, tile + step):
            break
        tile += step
    return tile
