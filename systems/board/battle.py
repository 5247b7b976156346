"""The one action interface of the board, for people, agents, forecasts and replays alike."""

from collections.abc import Iterable
from typing import Any

from components import board_actions as do
from components.base import Event
from components.board import Phase, Turn
from components.board_actions import BoardAction, Quote
from components.refusals import Refusal
from components.terms import Seat
from systems.board.commands.attack import AttackKingCommand, AttackSpiritCommand
from systems.board.commands.cast import CastCommand
from systems.board.commands.choose_item import PassCommand, PlayItemCommand
from systems.board.commands.command import Command
from systems.board.commands.end_turn import ConcedeCommand, EndTurnCommand
from systems.board.commands.flip import AppearCommand, LurkCommand
from systems.board.commands.offer import OfferCommand
from systems.board.commands.opening import KeepHandCommand, RedrawCommand
from systems.board.commands.place import SetCommand, SummonCommand
from systems.board.commands.raise_land import RaiseCommand
from systems.board.commands.step import MoveCommand, SwapCommand
from systems.board.geometry import spirits_of
from systems.board.kings import change_mana, mana_of, tuning_of
from systems.board.settling import settle
from systems.system import RefusedError
from systems.world import TABLE, World

COMMANDS: dict[type[BoardAction], Command[Any]] = {
    do.KeepHand: KeepHandCommand(),
    do.Redraw: RedrawCommand(),
    do.Summon: SummonCommand(),
    do.SetFaceDown: SetCommand(),
    do.Appear: AppearCommand(),
    do.Lurk: LurkCommand(),
    do.Move: MoveCommand(),
    do.Swap: SwapCommand(),
    do.Raise: RaiseCommand(),
    do.Cast: CastCommand(),
    do.Offer: OfferCommand(),
    do.AttackSpirit: AttackSpiritCommand(),
    do.AttackKing: AttackKingCommand(),
    do.PlayItem: PlayItemCommand(),
    do.Pass: PassCommand(),
    do.EndTurn: EndTurnCommand(),
    do.Concede: ConcedeCommand(),
}


def legal_actions(world: World, kinds: Iterable[type[BoardAction]] = tuple(COMMANDS)) -> list[BoardAction]:
    """For the seat that must act. Empty only once the battle is over."""
    turn = world.get(TABLE, Turn)
    seat, legal = turn.acting, []
    own, mana = spirits_of(world, seat), mana_of(world, seat)
    for kind in kinds:
        command = COMMANDS[kind]
        if _timing_refusal(world, turn, seat, command) is None:
            for action in command.allowed(world, seat, own):
                if command.price(world, seat, action) <= mana:
                    legal.append(action)
    return legal


def quote(world: World, seat: Seat, action: BoardAction) -> Quote:
    command = COMMANDS[type(action)]
    if refusal := _timing_refusal(world, world.get(TABLE, Turn), seat, command) or command.refusal(world, seat, action):
        return Quote(0, refusal)
    price = command.price(world, seat, action)
    return Quote(price, Refusal.NOT_ENOUGH_MANA if price > mana_of(world, seat) else None)


def apply(world: World, seat: Seat, action: BoardAction) -> list[Event]:
    """Raises `RefusedError`, with nothing changed, if the action is illegal."""
    quoted = quote(world, seat, action)
    if quoted.refusal:
        raise RefusedError(quoted.refusal)
    command = COMMANDS[type(action)]
    world.update(TABLE, Turn, actions=world.get(TABLE, Turn).actions + 1)
    if command.pays_at_once:
        change_mana(world, seat, -quoted.price)
    command.process(world, seat, action)
    settle(world)
    return world.take_events()


def _timing_refusal(world: World, turn: Turn, seat: Seat, command: Command[Any]) -> Refusal | None:
    if turn.phase is not Phase.OVER and seat != turn.acting:
        return Refusal.NOT_YOUR_TURN
    if turn.phase not in command.phases:
        too_late = turn.phase is Phase.BATTLE and Phase.PREPARE in command.phases
        return Refusal.PREPARE_IS_OVER if too_late else Refusal.NOT_NOW
    if command.capped and turn.actions >= tuning_of(world).turn_action_cap:
        return Refusal.TOO_MANY_ACTIONS
    return None
