from components.board import Turn
from components.board_events import CandleCause
from components.cards import FaceDown
from components.terms import SEATS, Seat
from components.tuning import BoardTuning
from systems.board.geometry import on_own_half, spirits_of
from systems.board.kings import change_candles, tuning_of
from systems.system import System
from systems.world import TABLE, World


def ox_toll(tuning: BoardTuning, round_number: int) -> int:
    """The candles at stake when that round ends."""
    return 0 if round_number < tuning.ox_round else 1 + (round_number - tuning.ox_round) // 2


def presence(world: World, seat: Seat) -> int:
    return sum(
        1 if on_own_half(tile, seat) else 2
        for tile, spirit in spirits_of(world, seat).items()
        if not world.has(spirit, FaceDown)
    )


class HourOfTheOx(System):
    """After each late round the side with less presence loses candles, so that every battle ends."""

    def process(self, world: World) -> None:
        if toll := ox_toll(tuning_of(world), world.get(TABLE, Turn).round):
            counts = [presence(world, seat) for seat in SEATS]
            for seat in SEATS:
                if counts[seat] == min(counts):
                    change_candles(world, seat, -toll, CandleCause.OX)
