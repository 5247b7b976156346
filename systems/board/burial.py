from components.board import Discards, Placed
from components.cards import Fallen
from systems.board.zones import leave_board
from systems.system import System
from systems.world import World


class Burial(System):
    """The fallen go to the discards, by tile: an order that both seats can see, and so foresee."""

    def process(self, world: World) -> None:
        for spirit in sorted(world.having(Fallen), key=lambda fallen: world.get(fallen, Placed).tile):
            leave_board(world, spirit, Discards)


BURIAL = Burial()
