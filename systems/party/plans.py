"""What each enemy will do next. It is settled before the party's turn, and shown."""

from components.cards import Health, Stunned
from components.party import Member, Plan, Points, Quarry, Repertoire, Tactics
from components.party_actions import Acted, Means, TurnLost
from components.terms import OPPONENT, Entity
from components.triggers import Pick
from systems.cards import owner_of
from systems.dice import dice_of
from systems.party.acting import is_barred, perform, reach_of
from systems.party.ranks import is_standing, standing
from systems.system import System
from systems.world import World

ATTACK, DEFEND, BOLT = "attack", "defend", "bolt"


class MakePlans(System):
    """An enemy that lost its turn keeps its plan, unless it now makes to run."""

    def process(self, world: World) -> None:
        for foe in standing(world, OPPONENT):
            tactics = world.get(foe, Tactics)
            if is_startled(world, foe):
                world.set(foe, Plan(BOLT))
            elif not world.has(foe, Plan):
                actions = world.get(foe, Repertoire).actions
                world.update(foe, Tactics, step=tactics.step + 1)
                world.set(foe, _plan(world, foe, actions[tactics.step % len(actions)]))


def nerve_of(world: World, fighter: Entity) -> int:
    """With less HP than this it makes to run. 0 if it never does."""
    tactics = world.find(fighter, Tactics)
    return -(-world.get(fighter, Health).printed * tactics.bolts_below // 100) if tactics else 0


def is_startled(world: World, foe: Entity) -> bool:
    return world.get(foe, Health).current < nerve_of(world, foe)


def scatter_if_bereft(world: World) -> None:
    """The moment the quarry falls, the rest give up what they had planned and make to run."""
    if any(not is_standing(world, quarry) for quarry in world.having(Quarry)):
        for foe in standing(world, OPPONENT):
            world.set(foe, Plan(BOLT))


def follow_plan(world: World, foe: Entity) -> None:
    world.remove(foe, Points)
    if world.has(foe, Stunned):
        world.emit(TurnLost(world.get(foe, Member).place))
        return
    plan = world.get(foe, Plan)
    action = world.actions.get(plan.action) or world.actions[ATTACK]
    reach = reach_of(world, foe, action)
    world.remove(foe, Plan)
    world.emit(Acted(world.get(foe, Member).place, Means.ACTION, action.id))
    perform(world, foe, action, plan.target if plan.target in reach else next(iter(reach), None))


def _plan(world: World, foe: Entity, named: str) -> Plan:
    """It helps its chief first, and harms whom the dice say."""
    action = world.actions.get(named)
    if action is None or named in world.get(foe, Repertoire).spent or not reach_of(world, foe, action):
        action = world.actions[ATTACK]
    if is_barred(world, foe, action):
        action = world.actions[DEFEND]
    reach = reach_of(world, foe, action)
    if action.target.pick is not Pick.CHOSEN or not reach:
        return Plan(action.id)
    with dice_of(world) as dice:
        return Plan(action.id, reach[0] if owner_of(world, reach[0]) == OPPONENT else dice.choice(reach))
