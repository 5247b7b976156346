from components.cards import Attack, FaceDown
from components.clash import Ambusher, Power, Risen
from components.clash_events import Revealed
from components.terms import Role
from components.triggers import Trigger
from systems.board.facing import turn_face_up
from systems.cards import owner_of
from systems.clash.fighters import attacker_and_defender, stands
from systems.skills.queue import announce, announce_to_side
from systems.skills.triggers import FIRE_TRIGGERS
from systems.system import System
from systems.world import World


class Reveal(System):
    """Step 1. A face-down defender turns face up for free. Both sides choose their items next."""

    def process(self, world: World) -> None:
        attacker, defender = attacker_and_defender(world)
        if world.has(defender, FaceDown):
            world.set(defender, Ambusher())
            turn_face_up(world, defender)
            world.emit(Revealed(Role.DEFENDER))
            announce(world, Trigger.ATTACKED_FACE_DOWN, defender)
            announce_to_side(world, Trigger.AMBUSH, owner_of(world, defender), attacker)
            FIRE_TRIGGERS.process(world)
        for fighter in (attacker, defender):
            if stands(world, fighter):
                announce(world, Trigger.CLASH_START, fighter)
        FIRE_TRIGGERS.process(world)
        for fighter in (attacker, defender):
            world.set(fighter, Power(world.get(fighter, Attack).value))  # either may have changed shape by now
            world.remove(fighter, Risen)  # revived before any blow, it has the whole clash still to fight
