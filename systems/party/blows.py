"""An attack in a party fight: one side's blows of a clash, with no answer."""

from decimal import Decimal

from components.board import Land
from components.board_events import Attacked
from components.cards import Health
from components.clash import Blows, Holding, Power
from components.party import Member, Sovereign, Wielding
from components.terms import OPPONENT, PLAYER, Entity, Role
from components.triggers import Trigger
from systems.cards import owner_of
from systems.clash.fighters import attacker_and_defender, begin_clash, end_clash, share
from systems.clash.items import hand_over
from systems.clash.order import BLOWS_STEP, REVEAL, steps_after_items
from systems.party.ranks import ground_held
from systems.skills.queue import announce_to_side
from systems.system import System
from systems.world import World


class OneSided(System):
    """Just before the blows: the attacker's take the action's weight, and the defender has none."""

    def __init__(self, weight: Decimal) -> None:
        self._weight = weight

    def process(self, world: World) -> None:
        attacker, defender = attacker_and_defender(world)
        world.set(attacker, Power(share(world.get(attacker, Power).value, self._weight)))
        world.set(defender, Blows(0))


def stage_clash(world: World, cast: dict[Role, Entity]) -> None:
    begin_clash(world, cast, Land(), (ground_held(world, PLAYER), ground_held(world, OPPONENT)))
    for fighter in cast.values():
        if wielding := world.find(fighter, Wielding):
            hand_over(world, fighter, wielding.card)


def attack(world: World, attacker: Entity, defender: Entity, weight: Decimal) -> None:
    before = world.get(defender, Health).current
    world.emit(Attacked(owner_of(world, attacker), *(world.get(each, Member).place for each in (attacker, defender))))
    stage_clash(world, {Role.ATTACKER: attacker, Role.DEFENDER: defender})
    REVEAL.process(world)
    for number, step in steps_after_items(None).items():
        if number == BLOWS_STEP:
            OneSided(weight).process(world)
        step.process(world)
    for fighter in (attacker, defender):  # it may have been broken or stolen
        world.remove(fighter, Wielding)
        if holding := world.find(fighter, Holding):
            world.set(fighter, Wielding(holding.card))
    end_clash(world)
    if world.has(defender, Sovereign) and world.get(defender, Health).current < before:
        announce_to_side(world, Trigger.KING_HURT, owner_of(world, defender), attacker)
