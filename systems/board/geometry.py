"""Tiles, their land, and who stands where."""

import functools

from components.board import Board, Land, Occupant, Placed
from components.board_events import LandChanged
from components.cards import Beside, Owner
from components.clash import Holdings
from components.party import Member
from components.terms import OPPONENT, PLAYER, RANKS, Element, Entity, Seat, Tile
from systems.cards import king_of, owner_of
from systems.world import TABLE, World

NARROW_LANES, WIDE_LANES = 3, 5
_FIRST_TILE: Entity = king_of(OPPONENT) + 1


def tile_entity(tile: Tile) -> Entity:
    """A board spawns its tiles straight after the kings."""
    return _FIRST_TILE + tile


def tiles(world: World) -> range:
    return range(world.get(TABLE, Board).lanes * RANKS)


def depth(tile: Tile, seat: Seat) -> int:
    """How far a tile is from that seat's back rank: 0 to 3."""
    return tile % RANKS if seat == PLAYER else RANKS - 1 - tile % RANKS


def on_own_half(tile: Tile, seat: Seat) -> bool:
    return depth(tile, seat) < RANKS // 2


@functools.cache
def half_of(lanes: int, seat: Seat) -> tuple[Tile, ...]:
    return tuple(tile for tile in range(lanes * RANKS) if on_own_half(tile, seat))


def reaches_king(tile: Tile, seat: Seat) -> bool:
    return depth(tile, seat) == RANKS - 1


@functools.cache
def adjacent_on(lanes: int, tile: Tile) -> tuple[Tile, ...]:
    lane, rank = divmod(tile, RANKS)
    steps = ((lane - 1, rank), (lane, rank - 1), (lane, rank + 1), (lane + 1, rank))
    return tuple(a * RANKS + b for a, b in steps if 0 <= a < lanes and 0 <= b < RANKS)


def adjacent(world: World, tile: Tile) -> tuple[Tile, ...]:
    return adjacent_on(world.get(TABLE, Board).lanes, tile)


def distance(one: Tile, another: Tile) -> int:
    return abs(one // RANKS - another // RANKS) + abs(one % RANKS - another % RANKS)


def land_at(world: World, tile: Tile) -> Land:
    return world.get(tile_entity(tile), Land)


def change_land(world: World, tile: Tile, land: Land) -> None:
    world.set(tile_entity(tile), land)
    world.emit(LandChanged(tile, land))


def spirit_at(world: World, tile: Tile) -> Entity | None:
    occupant = world.find(_FIRST_TILE + tile, Occupant)
    return occupant.spirit if occupant else None


def standing_at(world: World, tile: Tile) -> Entity:
    """For a tile that is known to be taken."""
    return world.get(tile_entity(tile), Occupant).spirit


def tile_of(world: World, entity: Entity) -> Tile | None:
    """Or in a party fight, its place."""
    if placed := world.find(entity, Placed):
        return placed.tile
    return member.place if (member := world.find(entity, Member)) else None


def spirits_of(world: World, seat: Seat) -> dict[Tile, Entity]:
    """In the order of their tiles."""
    rows = [(entity - _FIRST_TILE, world.get(entity, Occupant).spirit) for entity in world.having(Occupant)]
    return {tile: spirit for tile, spirit in rows if world.get(spirit, Owner).seat == seat}


def is_defiled(world: World, seat: Seat, tile: Tile) -> bool:
    """Next to an enemy spirit that stands on the seat's half."""
    for beside in adjacent(world, tile):
        if (spirit := spirit_at(world, beside)) and owner_of(world, spirit) != seat and on_own_half(beside, seat):
            return True
    return False


def neighbours_of(world: World, entity: Entity) -> tuple[Entity, ...]:
    if placed := world.find(entity, Placed):
        return tuple(spirit for tile in adjacent(world, placed.tile) if (spirit := spirit_at(world, tile)))
    beside = world.find(entity, Beside)
    return beside.entities if beside else ()


def put(world: World, spirit: Entity, tile: Tile) -> None:
    world.set(spirit, Placed(tile))
    world.set(tile_entity(tile), Occupant(spirit))


def lift(world: World, spirit: Entity) -> Tile:
    tile = world.get(spirit, Placed).tile
    world.remove(spirit, Placed)
    world.remove(tile_entity(tile), Occupant)
    return tile


def holdings_of(world: World, seat: Seat, around: Tile | None, apart_from: Tile | None = None) -> Holdings:
    """A seat owns the land under its spirits, face up or down."""
    held = spirits_of(world, seat)
    lands: dict[Element, int] = {}
    for tile in held:
        element = land_at(world, tile).element
        lands[element] = lands.get(element, 0) + 1
    beside = () if around is None else adjacent(world, around)
    return Holdings(lands, sum(tile in held and tile != apart_from for tile in beside))
