"""Move and Swap."""

from components.board import Down, HasStepped
from components.board_actions import Move, Swap
from components.board_events import Moved, Swapped
from components.cards import FaceDown
from components.refusals import Refusal
from components.terms import Entity, Seat, Tile
from systems.board.commands.command import Bars, Command, Spirits, mover_refusal, movers, step_refusal
from systems.board.facing import go_down
from systems.board.geometry import adjacent, lift, put, spirit_at, standing_at
from systems.world import World

_SWAP: Bars = ((Down, Refusal.IS_DOWN), (HasStepped, Refusal.ALREADY_STEPPED))
_MOVE: Bars = ((FaceDown, Refusal.IS_FACE_DOWN), *_SWAP)


class MoveCommand(Command[Move]):
    def allowed(self, world: World, seat: Seat, own: Spirits) -> list[Move]:
        ready = movers(world, own, _MOVE)
        return [Move(tile, to) for tile in ready for to in adjacent(world, tile) if not spirit_at(world, to)]

    def refusal(self, world: World, seat: Seat, action: Move) -> Refusal | None:
        return (
            mover_refusal(world, seat, action.tile, _MOVE)
            or step_refusal(world, action.tile, action.to)
            or (Refusal.TILE_TAKEN if spirit_at(world, action.to) else None)
        )

    def process(self, world: World, seat: Seat, action: Move) -> None:
        spirit = standing_at(world, action.tile)
        lift(world, spirit)
        world.emit(Moved(action.tile, action.to))
        _arrive(world, spirit, action.to)


class SwapCommand(Command[Swap]):
    def allowed(self, world: World, seat: Seat, own: Spirits) -> list[Swap]:
        ready = movers(world, own, _SWAP)
        return [Swap(tile, to) for tile in ready for to in adjacent(world, tile) if to in ready]

    def refusal(self, world: World, seat: Seat, action: Swap) -> Refusal | None:
        return (
            mover_refusal(world, seat, action.tile, _SWAP)
            or step_refusal(world, action.tile, action.to)
            or mover_refusal(world, seat, action.to, _SWAP)
        )

    def process(self, world: World, seat: Seat, action: Swap) -> None:
        one, another = standing_at(world, action.tile), standing_at(world, action.to)
        world.emit(Swapped(action.tile, action.to))
        _arrive(world, one, action.to)
        _arrive(world, another, action.tile)


def _arrive(world: World, spirit: Entity, tile: Tile) -> None:
    put(world, spirit, tile)
    world.set(spirit, HasStepped())
    go_down(world, spirit)
