from components.clash import Power
from components.clash_events import Outmatched
from systems.clash.fighters import fighters, role_of, stands
from systems.skills.queue import fell
from systems.system import System
from systems.world import World


class Compare(System):
    """In place of blows, under the `compare` switch: the lower ATK falls, and a tie fells both."""

    def process(self, world: World) -> None:
        if not all(stands(world, fighter) for fighter in fighters(world)):
            return
        lowest = min(world.get(fighter, Power).value for fighter in fighters(world))
        for fighter in fighters(world):
            if world.get(fighter, Power).value == lowest:
                world.emit(Outmatched(role_of(world, fighter)))
                fell(world, fighter)
