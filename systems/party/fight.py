"""The one action interface of a party fight, for people, agents and forecasts alike."""

from components.base import Event
from components.battle import BattleResult
from components.party import Bout, Ended, Style
from components.party_actions import EndRound, FoeActs, GiveUp, Order, PartyAction
from components.refusals import Refusal
from components.terms import OPPONENT, PLAYER, Seat
from systems.party import turns
from systems.party.orders import choices_of, obey
from systems.party.ranks import members, standing
from systems.party.verdict import end_fight, settle
from systems.system import RefusedError
from systems.world import TABLE, World


def legal_actions(world: World) -> list[PartyAction]:
    """For the seat whose turn it is. Empty only once the fight is over."""
    if world.has(TABLE, Ended):
        return []
    if world.get(TABLE, Bout).seat == OPPONENT:
        return [FoeActs()]
    orders = [
        order for each in standing(world, PLAYER) for choice in choices_of(world, each) for order in choice.orders
    ]
    return [*orders, *[EndRound()] * (world.get(TABLE, Style).points > 1), GiveUp()]


def apply(world: World, seat: Seat, action: PartyAction) -> list[Event]:
    """Raises `RefusedError`, with nothing changed, if the action is illegal."""
    if refusal := _refusal(world, seat, action):
        raise RefusedError(refusal)
    carry_out(world, action)
    return world.take_events()


def carry_out(world: World, action: PartyAction) -> None:
    """For an action that is known to be legal."""
    match action:
        case Order():
            obey(world, members(world)[action.member], action)
            if not settle(world):
                turns.end_turn_if_spent(world)
        case EndRound():
            turns.end_party_turn(world)
        case FoeActs():
            turns.let_foe_act(world)
        case GiveUp():
            end_fight(world, BattleResult.DEFEAT)


def _refusal(world: World, seat: Seat, action: PartyAction) -> Refusal | None:
    if world.has(TABLE, Ended):
        return Refusal.NOT_NOW
    if seat != world.get(TABLE, Bout).seat:
        return Refusal.NOT_YOUR_TURN
    if not isinstance(action, Order):
        return None if action in legal_actions(world) else Refusal.NOT_NOW
    if seat != PLAYER or (member := members(world).get(action.member)) not in standing(world, PLAYER) or not member:
        return Refusal.NOT_YOUR_SPIRIT
    for choice in choices_of(world, member):
        if (choice.means, choice.what) == (action.means, action.what):
            return choice.refusal or (None if action in choice.orders else Refusal.NOT_A_TARGET)
    return Refusal.NOT_NOW
