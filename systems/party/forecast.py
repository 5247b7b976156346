"""What would happen in a party fight, worked out by the real systems and then undone.

Only the dice are hidden there, so a forecast throws others, and every roll that can fail does.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from components.cards import Dice, Health, Stunned
from components.clash import HpLayers, Power
from components.party import FIRST_FOE, Bout, Ended, Member, Plan
from components.party_actions import Order, Prospect, Threat
from components.terms import OPPONENT, PLAYER, Entity, Role
from systems.board.forecast import FAILING_ROLLS
from systems.clash.order import FIGURE_STEPS
from systems.party import turns
from systems.party.acting import reach_of
from systems.party.blows import stage_clash
from systems.party.orders import obey
from systems.party.plans import ATTACK, follow_plan
from systems.party.ranks import members, standing
from systems.party.verdict import settle
from systems.world import TABLE, World

_HP_ENOUGH = 100_000


class Outlook(NamedTuple):
    threats: dict[int, Threat]
    losses: dict[int, int]
    """HP, by place."""


@contextmanager
def supposing(world: World, seed: int = 0) -> Iterator[None]:
    with world.trial():
        world.set(TABLE, Dice(seed, FAILING_ROLLS))
        yield


def health_by_place(world: World) -> dict[int, int]:
    return {place: world.get(fighter, Health).current for place, fighter in members(world).items()}


def size_up(world: World, fighter: Entity, role: Role) -> tuple[int, HpLayers]:
    """The ATK and HP layers that the clash's steps give it with no opponent."""
    with supposing(world):
        stage_clash(world, {role: fighter})
        for step in FIGURE_STEPS:
            step.process(world)
        return world.get(fighter, Power).value, world.get(fighter, HpLayers)


def play_out_enemies(world: World, *, in_full: bool = False) -> Outlook:
    """Ends the party's turn, if it has not ended, and lets each enemy act. For use while `supposing`.

    A threat's damage is what its targets lose, or `in_full` what they would if they had HP enough.
    """
    start, threats = health_by_place(world), {}
    if not world.has(TABLE, Ended) and world.get(TABLE, Bout).seat == PLAYER:
        turns.end_party_turn(world)
    while not world.has(TABLE, Ended) and (foe := turns.next_foe(world)):
        before, plan, stunned = health_by_place(world), world.get(foe, Plan), world.has(foe, Stunned)
        aimed, force = _aimed_at(world, foe, plan), sum(_force_of(world, foe).values()) if in_full else 0
        follow_plan(world, foe)
        settle(world)
        hurt = {p: before[p] - hp for p, hp in health_by_place(world).items() if p < FIRST_FOE and hp < before[p]}
        damage = max(sum(hurt.values()), force * any(lost == before[p] for p, lost in hurt.items()))
        threat = Threat(None) if stunned else Threat(plan.action, aimed or tuple(hurt), damage)
        threats[world.get(foe, Member).place] = threat
    return Outlook(threats, {place: max(0, start[place] - hp) for place, hp in health_by_place(world).items()})


def outlook(world: World) -> Outlook:
    """For a person, who is also told what those enemies intend whose turn a defeat would forestall."""
    with supposing(world):
        ahead = play_out_enemies(world, in_full=True)
        waiting = [foe for foe in standing(world, OPPONENT) if world.get(foe, Member).place not in ahead.threats]
    for foe in waiting if not world.has(TABLE, Ended) else ():
        if plan := world.find(foe, Plan):
            with supposing(world):
                force = _force_of(world, foe)
            aimed = _aimed_at(world, foe, plan) or tuple(force)
            threat = Threat(None) if world.has(foe, Stunned) else Threat(plan.action, aimed, sum(force.values()))
            ahead.threats[world.get(foe, Member).place] = threat
    return ahead


def prospect(world: World, order: Order) -> Prospect:
    """For a legal order."""
    before, dreaded = health_by_place(world), _party_losses(outlook(world))
    with supposing(world):
        stream = world.get(TABLE, Dice).state
        obey(world, members(world)[order.member], order)
        settle(world)
        steps, picked = tuple(world.take_events()), world.get(TABLE, Dice).state != stream
        changed = {place: hp for place, hp in health_by_place(world).items() if hp != before[place]}
        return Prospect(changed, dreaded - _party_losses(play_out_enemies(world)), steps, picked)


def _force_of(world: World, foe: Entity) -> dict[int, int]:
    """By place, what its plan would take from a party that could not fall to damage."""
    with world.trial():
        for member in standing(world, PLAYER):
            health = world.get(member, Health)
            world.update(member, Health, current=health.current + _HP_ENOUGH, printed=health.printed + _HP_ENOUGH)
        before = health_by_place(world)
        follow_plan(world, foe)
        settle(world)
        after = health_by_place(world)
    return {p: before[p] - hp for p, hp in after.items() if p < FIRST_FOE and 0 < hp < before[p]}


def _party_losses(ahead: Outlook) -> int:
    return sum(lost for place, lost in ahead.losses.items() if place < FIRST_FOE)


def _aimed_at(world: World, foe: Entity, plan: Plan) -> tuple[int, ...]:
    reach = reach_of(world, foe, world.actions.get(plan.action) or world.actions[ATTACK])
    aim = plan.target if plan.target in reach else next(iter(reach), None)
    return (world.get(aim, Member).place,) if plan.target and aim else ()
