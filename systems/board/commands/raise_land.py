from components.board import MAX_LAND_LEVEL, Down, Land
from components.board_actions import Raise
from components.cards import FaceDown
from components.refusals import Refusal
from components.terms import Seat
from components.triggers import Trigger
from systems.board.commands.command import Bars, Command, Spirits, spirit_refusal, unbarred
from systems.board.facing import go_down
from systems.board.geometry import change_land, land_at, standing_at
from systems.board.kings import tuning_of
from systems.skills.queue import announce, announce_to_side
from systems.world import World

_RAISE: Bars = ((FaceDown, Refusal.IS_FACE_DOWN), (Down, Refusal.IS_DOWN))


class RaiseCommand(Command[Raise]):
    """The land under a face-up spirit gains a level."""

    def allowed(self, world: World, seat: Seat, own: Spirits) -> list[Raise]:
        return [Raise(tile) for tile in unbarred(world, own, _RAISE) if land_at(world, tile).level < MAX_LAND_LEVEL]

    def refusal(self, world: World, seat: Seat, action: Raise) -> Refusal | None:
        if refusal := spirit_refusal(world, seat, action.tile, _RAISE):
            return refusal
        return Refusal.LAND_AT_PEAK if land_at(world, action.tile).level == MAX_LAND_LEVEL else None

    def price(self, world: World, seat: Seat, action: Raise) -> int:
        return tuning_of(world).raise_cost_per_level * land_at(world, action.tile).level

    def process(self, world: World, seat: Seat, action: Raise) -> None:
        land = land_at(world, action.tile)
        change_land(world, action.tile, Land(land.element, land.level + 1))
        spirit = standing_at(world, action.tile)
        go_down(world, spirit)
        announce(world, Trigger.RAISE, spirit, spirit)
        announce_to_side(world, Trigger.RAISE, seat, spirit)
