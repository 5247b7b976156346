"""Entering the board, turning over, and going down."""

from components.board import Down, JustPlaced, Placed
from components.board_events import Flipped, SpiritPlaced
from components.cards import Appeared, Card, FaceDown, InPlay, Seen
from components.skills import Defensive, Unyielding
from components.terms import Entity, Tile
from components.triggers import Trigger
from systems.board.geometry import put
from systems.cards import owner_of
from systems.skills.lookup import working
from systems.skills.queue import announce, announce_to_side
from systems.world import World


def enter_board(world: World, spirit: Entity, tile: Tile, *, face_down: bool) -> None:
    put(world, spirit, tile)
    world.set(spirit, InPlay())
    world.emit(SpiritPlaced(owner_of(world, spirit), tile, world.get(spirit, Card).copy, face_down))
    if face_down:
        world.set(spirit, FaceDown())
    else:
        _appear(world, spirit)


def place(world: World, spirit: Entity, tile: Tile, *, face_down: bool) -> None:
    """In the course of a battle, which leaves it down."""
    enter_board(world, spirit, tile, face_down=face_down)
    world.set(spirit, JustPlaced())
    go_down(world, spirit)


def turn_face_up(world: World, spirit: Entity) -> None:
    world.remove(spirit, FaceDown)
    _tell_of_flip(world, spirit)
    if _is_unyielding(world, spirit):
        world.remove(spirit, Down)
    _appear(world, spirit)
    announce(world, Trigger.REVEAL, spirit)


def turn_face_down(world: World, spirit: Entity) -> None:
    world.set(spirit, FaceDown())
    _tell_of_flip(world, spirit)


def go_down(world: World, spirit: Entity) -> None:
    if not _is_unyielding(world, spirit):
        world.set(spirit, Down())


def is_rooted(world: World, spirit: Entity) -> bool:
    """Defensive, and face up: all face-down cards allow the same commands."""
    return not world.has(spirit, FaceDown) and bool(working(world, spirit, Defensive))


def _is_unyielding(world: World, spirit: Entity) -> bool:
    """Not while face down, or staying up would give the card away."""
    return not world.has(spirit, FaceDown) and bool(working(world, spirit, Unyielding))


def _appear(world: World, spirit: Entity) -> None:
    world.set(spirit, Seen())
    if not world.has(spirit, Appeared):
        world.set(spirit, Appeared())
        announce(world, Trigger.APPEAR, spirit)
        announce_to_side(world, Trigger.ALLY_APPEAR, owner_of(world, spirit), spirit)


def _tell_of_flip(world: World, spirit: Entity) -> None:
    if placed := world.find(spirit, Placed):
        world.emit(Flipped(placed.tile, world.get(spirit, Card).copy, world.has(spirit, FaceDown)))
