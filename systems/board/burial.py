from components.board import Discards
from components.cards import Fallen
from systems.board.zones import leave_board
from systems.system import System
from systems.world import World


class Burial(System):
    """The fallen go to the discards."""

    def process(self, world: World) -> None:
        for spirit in world.having(Fallen):
            leave_board(world, spirit, Discards)


BURIAL = Burial()
