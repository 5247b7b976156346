"""End Turn and Concede."""

from components.board import Board, Phase, Victor
from components.board_actions import Concede, EndTurn
from components.board_events import CandleCause
from components.cards import Candles
from components.terms import Seat
from components.triggers import Trigger
from systems.board.commands.command import Command, Spirits
from systems.board.kings import change_candles
from systems.board.ox_hour import HourOfTheOx
from systems.board.settling import settle
from systems.board.turn_start import begin_turn
from systems.cards import king_of, other
from systems.skills.queue import announce_to_side
from systems.world import TABLE, World


class EndTurnCommand(Command[EndTurn]):
    phases = (Phase.PREPARE, Phase.BATTLE)
    capped = False

    def allowed(self, world: World, seat: Seat, own: Spirits) -> list[EndTurn]:
        return [EndTurn()]

    def process(self, world: World, seat: Seat, action: EndTurn) -> None:
        announce_to_side(world, Trigger.TURN_END, seat)
        settle(world)
        if seat != world.get(TABLE, Board).first and not world.has(TABLE, Victor):
            HourOfTheOx().process(world)
            settle(world)
        if not world.has(TABLE, Victor):
            begin_turn(world, other(seat))


class ConcedeCommand(Command[Concede]):
    phases = (Phase.OPENING, Phase.PREPARE, Phase.BATTLE, Phase.ITEMS)
    capped = False

    def allowed(self, world: World, seat: Seat, own: Spirits) -> list[Concede]:
        return [Concede()]

    def process(self, world: World, seat: Seat, action: Concede) -> None:
        change_candles(world, seat, -world.get(king_of(seat), Candles).lit, CandleCause.CONCEDED)
