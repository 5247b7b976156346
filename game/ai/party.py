"""The `novice` agent in a party fight. It tries each order, lets the enemies answer, and weighs what is left."""

from collections.abc import Sequence

from components.battle import BattleResult
from components.cards import Attack, Health
from components.party import Ended, Points, Quarry, Sovereign
from components.party_actions import EndRound, Means, Order, PartyAction
from components.terms import OPPONENT, PLAYER
from systems.party.forecast import play_out_enemies, supposing
from systems.party.orders import obey
from systems.party.ranks import members, standing
from systems.party.verdict import settle
from systems.skills.statuses import borne_by, is_harmful
from systems.world import TABLE, World

RESULTS = {BattleResult.VICTORY: 500, BattleResult.ESCAPED: -200, BattleResult.DEFEAT: -2000}
FOE_ALIVE, QUARRY_WEIGHT, STATUS_TURN = 15, 1.8, 5
MEMBER_ALIVE, SPIRIT_HP, SUMMONER_HP = 30, 0.4, 0.9
GOODS_WORTH = 15


def fight_novice(scratch: World, legal: Sequence[PartyAction], seed: int) -> PartyAction:
    orders, idle = [action for action in legal if isinstance(action, Order)], _after(scratch, None, seed)
    if idle[1] is BattleResult.DEFEAT:  # nothing is lost by trying
        doomed = all(_after(scratch, order, seed)[1] is BattleResult.DEFEAT for order in orders)
        if flight := next((order for order in orders if doomed and order.means is Means.FLEE), None):
            return flight
    gains = {
        order: (worth - idle[0] - GOODS_WORTH * (order.means is Means.GOODS)) / points
        for order in orders
        if order.means is not Means.FLEE
        for worth, _, points in [_after(scratch, order, seed)]
    }
    if EndRound() in legal and max(gains.values(), default=0) <= 0:
        return EndRound()
    return max(gains, key=gains.__getitem__) if gains else legal[0]


def _after(world: World, order: Order | None, seed: int) -> tuple[float, BattleResult | None, int]:
    """What the fight is then worth to the party, how it has ended if it has, and the points that it took."""
    with supposing(world, seed):
        points = 1
        if order:
            before = world.get(member := members(world)[order.member], Points).left
            obey(world, member, order)
            points = max(1, before - world.get(member, Points).left)
            settle(world)
        play_out_enemies(world)
        result = ended.result if (ended := world.find(TABLE, Ended)) else None
        return _worth(world) + (RESULTS[result] if result else 0), result, points


def _worth(world: World) -> float:
    worth = 0.0
    for member in standing(world, PLAYER):
        weight = SUMMONER_HP if world.has(member, Sovereign) else SPIRIT_HP
        worth += MEMBER_ALIVE + weight * world.get(member, Health).current
    for foe in standing(world, OPPONENT):
        worth += STATUS_TURN * sum(borne.turns for borne in borne_by(world, foe) if is_harmful(world, borne))
        worth -= FOE_ALIVE + world.get(foe, Attack).value / 2 + world.get(foe, Health).current
    # Counted even once it has bolted, so that a blow is worth striking while there is hope.
    return worth - sum(world.get(quarry, Health).current * (QUARRY_WEIGHT - 1) for quarry in world.having(Quarry))
