"""Appear and Lurk."""

from components.board import Down, HasFlipped, JustPlaced
from components.board_actions import Appear, Lurk
from components.cards import Card, FaceDown, Seen
from components.refusals import Refusal
from components.terms import Seat
from systems.board.commands.command import Bars, Command, Spirits, spirit_refusal, unbarred
from systems.board.facing import go_down, turn_face_down, turn_face_up
from systems.board.geometry import standing_at
from systems.board.kings import tuning_of
from systems.world import World

_ONE_FLIP: Bars = ((JustPlaced, Refusal.JUST_PLACED), (HasFlipped, Refusal.ALREADY_FLIPPED))
_LURK: Bars = ((FaceDown, Refusal.IS_FACE_DOWN), *_ONE_FLIP, (Down, Refusal.IS_DOWN))


class AppearCommand(Command[Appear]):
    def allowed(self, world: World, seat: Seat, own: Spirits) -> list[Appear]:
        return [Appear(tile) for tile in unbarred(world, own, _ONE_FLIP) if world.has(own[tile], FaceDown)]

    def refusal(self, world: World, seat: Seat, action: Appear) -> Refusal | None:
        if refusal := spirit_refusal(world, seat, action.tile, _ONE_FLIP):
            return refusal
        return None if world.has(standing_at(world, action.tile), FaceDown) else Refusal.IS_FACE_UP

    def price(self, world: World, seat: Seat, action: Appear) -> int:
        spirit = standing_at(world, action.tile)
        return tuning_of(world).reappear_cost if world.has(spirit, Seen) else world.get(spirit, Card).cost

    def process(self, world: World, seat: Seat, action: Appear) -> None:
        spirit = standing_at(world, action.tile)
        world.set(spirit, HasFlipped())
        turn_face_up(world, spirit)


class LurkCommand(Command[Lurk]):
    def allowed(self, world: World, seat: Seat, own: Spirits) -> list[Lurk]:
        return [Lurk(tile) for tile in unbarred(world, own, _LURK)]

    def refusal(self, world: World, seat: Seat, action: Lurk) -> Refusal | None:
        return spirit_refusal(world, seat, action.tile, _LURK)

    def process(self, world: World, seat: Seat, action: Lurk) -> None:
        spirit = standing_at(world, action.tile)
        world.set(spirit, HasFlipped())
        turn_face_down(world, spirit)
        go_down(world, spirit)
