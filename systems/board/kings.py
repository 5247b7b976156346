"""Candles and mana."""

from components.board import Board, Mana
from components.board_events import CandleCause, CandlesChanged, ManaChanged
from components.cards import Candles
from components.terms import Seat
from components.tuning import BoardTuning
from systems.cards import king_of
from systems.world import TABLE, World


def tuning_of(world: World) -> BoardTuning:
    return world.get(TABLE, Board).tuning


def mana_of(world: World, seat: Seat) -> int:
    return world.get(king_of(seat), Mana).amount


def change_mana(world: World, seat: Seat, change: int) -> None:
    if change:
        amount = max(0, min(tuning_of(world).mana_limit, mana_of(world, seat) + change))
        world.update(king_of(seat), Mana, amount=amount)
        world.emit(ManaChanged(seat, amount))


def change_candles(world: World, seat: Seat, change: int, cause: CandleCause) -> None:
    """Candles may go below 0: how far decides between two kings that go out together."""
    candles = world.get(king_of(seat), Candles)
    lit = min(candles.maximum, candles.lit + change)
    world.update(king_of(seat), Candles, lit=lit)
    world.emit(CandlesChanged(seat, lit - candles.lit, lit, cause))
