"""The `novice` agent in a party fight. It tries each order, lets the enemies answer, and weighs what is left."""

from collections.abc import Sequence
from typing import NamedTuple

from components.battle import BattleResult
from components.cards import Attack, Health
from components.forms import Revived
from components.party import Ended, Plan, Points, Quarry, Sovereign
from components.party_actions import EndRound, Means, Order, PartyAction
from components.skills import SpellHp
from components.terms import OPPONENT, PLAYER, Entity
from systems.cards import owner_of
from systems.party.forecast import play_out_enemies, supposing
from systems.party.orders import obey
from systems.party.plans import is_startled
from systems.party.ranks import is_standing, members, standing
from systems.party.verdict import settle
from systems.skills.enchantments import enchantments_on
from systems.skills.statuses import borne_by, is_harmful
from systems.world import TABLE, World

RESULTS = {BattleResult.VICTORY: 500, BattleResult.ESCAPED: -200, BattleResult.DEFEAT: -2000}
FOE_ALIVE, QUARRY_WEIGHT, STATUS_TURN = 15, 1.8, 5
FOE_MENACE = 2
"""For each point of ATK, earned little by little as its HP falls: so the frail and dangerous go first."""
MEMBER_ALIVE, SPIRIT_HP = 30, 0.4
SUMMONER_LIFE = 20
"""Times the root of its HP, so that each candle is dearer the fewer they are."""
SECOND_LIFE = 120
"""For an enemy that has spent it. Else a foe that comes back would never seem worth felling."""
GOODS_WORTH = 15
ENCHANTMENT = 15
"""Most pay off after the one round that is looked at."""
STARTLING = 120
"""What it costs to frighten the quarry late in a round, with few blows left before it runs."""
LAST_RESORT = 60
"""What it costs to stop a quarry's turn before it makes to run."""


class _Trial(NamedTuple):
    worth: float
    result: BattleResult | None
    points: int


def fight_novice(scratch: World, legal: Sequence[PartyAction], seed: int) -> PartyAction:
    orders, idle = [action for action in legal if isinstance(action, Order)], _try(scratch, None, seed)
    trials = {order: _try(scratch, order, seed) for order in orders if order.means is not Means.FLEE}
    doomed = all(trial.result is BattleResult.DEFEAT for trial in (idle, *trials.values()))
    if doomed and (flight := next((order for order in orders if order.means is Means.FLEE), None)):
        return flight  # nothing is lost by trying
    gains = {
        order: (trial.worth - idle.worth - GOODS_WORTH * (order.means is Means.GOODS)) / trial.points
        for order, trial in trials.items()
    }
    if EndRound() in legal and max(gains.values(), default=0) <= 0:
        return EndRound()
    return max(gains, key=gains.__getitem__) if gains else legal[0]


def _try(world: World, order: Order | None, seed: int) -> _Trial:
    is_late = any(not points.left for member in standing(world, PLAYER) if (points := world.find(member, Points)))
    with supposing(world, seed):
        spent = 1
        if order:
            before = world.get(member := members(world)[order.member], Points).left
            obey(world, member, order)
            spent = max(1, before - world.get(member, Points).left)
            settle(world)
        worth = ENCHANTMENT * _enchantments(world)
        calm = [quarry for quarry in world.having(Quarry) if _is_calm(world, quarry)]
        threats = play_out_enemies(world).threats
        for quarry in (quarry for quarry in calm if is_standing(world, quarry)):
            worth -= STARTLING * (is_late and is_startled(world, quarry))
            worth -= LAST_RESORT * any(members(world)[p] == quarry and not t.action for p, t in threats.items())
        result = ended.result if (ended := world.find(TABLE, Ended)) else None
        return _Trial(worth + _worth(world) + (RESULTS[result] if result else 0), result, spent)


def _is_calm(world: World, quarry: Entity) -> bool:
    plan = world.find(quarry, Plan)
    return plan is not None and not world.actions[plan.action].flees


def _enchantments(world: World) -> int:
    """Shields apart, whose worth shows in the enemies' turn."""
    fighters = standing(world, PLAYER) + standing(world, OPPONENT)
    return sum(not isinstance(laid.skill, SpellHp) for each in fighters for laid in enchantments_on(world, each))


def _worth(world: World) -> float:
    worth = 0.0
    for member in standing(world, PLAYER):
        hp = world.get(member, Health).current
        worth += MEMBER_ALIVE + (SUMMONER_LIFE * hp**0.5 if world.has(member, Sovereign) else SPIRIT_HP * hp)
    for foe in standing(world, OPPONENT):
        health = world.get(foe, Health)
        worth += STATUS_TURN * sum(borne.turns for borne in borne_by(world, foe) if is_harmful(world, borne))
        worth -= FOE_ALIVE + health.current * (1 + FOE_MENACE * world.get(foe, Attack).value / health.printed)
    worth += SECOND_LIFE * sum(owner_of(world, each) == OPPONENT for each in world.having(Revived))
    # Counted even once it has bolted, so that a blow is worth striking while there is hope.
    return worth - sum(world.get(quarry, Health).current * (QUARRY_WEIGHT - 1) for quarry in world.having(Quarry))
