"""The party's turn, then its enemies', round after round."""

from components.battle import BattleResult
from components.board_events import TurnBegan
from components.cards import Stunned
from components.party import Bout, Member, Points, Style, Wielding
from components.party_actions import TurnLost
from components.terms import OPPONENT, PLAYER, Entity, Seat
from components.triggers import Trigger
from systems.party.orders import can_act
from systems.party.plans import MakePlans, follow_plan
from systems.party.ranks import standing
from systems.party.verdict import end_fight, settle
from systems.skills.queue import announce_to_side
from systems.skills.upkeep import start_turn_of
from systems.world import TABLE, World


def begin_round(world: World) -> None:
    """After the last round both sides give up, which loses a fight that has no way out."""
    bout = world.get(TABLE, Bout)
    if bout.round == bout.last_round:
        end_fight(world, BattleResult.ESCAPED if bout.has_way_out else BattleResult.DEFEAT)
        return
    world.update(TABLE, Bout, round=bout.round + 1)
    if _begin_turn(world, PLAYER):
        MakePlans().process(world)
        for member in (member for member in standing(world, PLAYER) if world.has(member, Stunned)):
            world.emit(TurnLost(world.get(member, Member).place))
        end_turn_if_spent(world)


def end_turn_if_spent(world: World) -> None:
    if not any(can_act(world, member) for member in standing(world, PLAYER)):
        end_party_turn(world)


def end_party_turn(world: World) -> None:
    if _end_turn(world, PLAYER):
        _begin_turn(world, OPPONENT)


def next_foe(world: World) -> Entity | None:
    return next((foe for foe in standing(world, OPPONENT) if world.has(foe, Points)), None)


def let_foe_act(world: World) -> None:
    if foe := next_foe(world):
        follow_plan(world, foe)
    if not settle(world) and next_foe(world) is None:
        end_enemies_turn(world)


def end_enemies_turn(world: World) -> None:
    if _end_turn(world, OPPONENT):
        begin_round(world)


def _begin_turn(world: World, seat: Seat) -> bool:
    """Returns whether the fight goes on, as `_end_turn` does."""
    world.update(TABLE, Bout, seat=seat)
    world.emit(TurnBegan(seat, world.get(TABLE, Bout).round))
    for fighter in standing(world, seat):
        world.remove(fighter, Wielding)
        world.set(fighter, Points(world.get(TABLE, Style).points))
        start_turn_of(world, fighter)
    announce_to_side(world, Trigger.TURN_START, seat)
    return not settle(world)


def _end_turn(world: World, seat: Seat) -> bool:
    for fighter in standing(world, seat):
        world.remove(fighter, Points)
    announce_to_side(world, Trigger.TURN_END, seat)
    return not settle(world)
