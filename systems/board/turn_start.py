from components.board import TURN_MARKS, Board, Deck, Discards, Mana, Phase, Turn
from components.board_events import TurnBegan
from components.terms import Seat
from components.triggers import Trigger
from systems.board import zones
from systems.board.geometry import spirits_of
from systems.board.kings import change_mana
from systems.cards import king_of
from systems.skills.queue import announce_to_side
from systems.skills.upkeep import start_turn_of
from systems.system import System
from systems.world import TABLE, World


class TurnStart(System):
    """Mana, a card, the seat's spirits rise again, statuses count down, and turn-start skills fire."""

    def process(self, world: World) -> None:
        turn, board = world.get(TABLE, Turn), world.get(TABLE, Board)
        world.emit(TurnBegan(turn.seat, turn.round))
        change_mana(world, turn.seat, world.get(king_of(turn.seat), Mana).income)
        if turn.round > 1 or turn.seat != board.first or board.tuning.first_turn_draw:
            self._draw(world, turn.seat)
        for spirit in spirits_of(world, turn.seat).values():
            world.remove(spirit, *TURN_MARKS)
            start_turn_of(world, spirit)
        announce_to_side(world, Trigger.TURN_START, turn.seat)

    def _draw(self, world: World, seat: Seat) -> None:
        if zones.hand_is_full(world, seat):
            return
        if not zones.cards_in(world, seat, Deck) and zones.cards_in(world, seat, Discards):
            zones.shuffle_into_deck(world, seat, Discards)
        zones.draw(world, seat)


def begin_turn(world: World, seat: Seat) -> None:
    new_round = seat == world.get(TABLE, Board).first
    world.set(TABLE, Turn(seat, seat, Phase.PREPARE, world.get(TABLE, Turn).round + new_round))
    TurnStart().process(world)
