"""Each seat keeps its first hand, or redraws it once."""

from components.board import Board, Hand, Phase, Turn
from components.board_actions import KeepHand, Redraw
from components.terms import Seat
from components.triggers import Trigger
from systems.board import zones
from systems.board.commands.command import Command, Spirits
from systems.board.kings import tuning_of
from systems.board.turn_start import begin_turn
from systems.cards import other
from systems.skills.queue import announce_to_side
from systems.world import TABLE, World


class KeepHandCommand(Command[KeepHand]):
    phases = (Phase.OPENING,)
    capped = False

    def allowed(self, world: World, seat: Seat, own: Spirits) -> list[KeepHand]:
        return [KeepHand()]

    def process(self, world: World, seat: Seat, action: KeepHand) -> None:
        _hand_settled(world, seat)


class RedrawCommand(Command[Redraw]):
    phases = (Phase.OPENING,)
    capped = False

    def allowed(self, world: World, seat: Seat, own: Spirits) -> list[Redraw]:
        return [Redraw()]

    def process(self, world: World, seat: Seat, action: Redraw) -> None:
        zones.shuffle_into_deck(world, seat, Hand)
        zones.draw(world, seat, tuning_of(world).opening_hand)
        _hand_settled(world, seat)


def _hand_settled(world: World, seat: Seat) -> None:
    first = world.get(TABLE, Board).first
    if seat == first:
        world.update(TABLE, Turn, acting=other(seat))
    else:
        begin_turn(world, first)
        for side in (first, seat):
            announce_to_side(world, Trigger.OPENING, side)
