from components.clash import Blows, Clash
from systems.clash.blow import strike
from systems.clash.fighters import fall_if_spent, fighters, stands
from systems.system import System
from systems.world import TABLE, World


class AttackSequence(System):
    """Step 12. The first fighter deals all its blows, then the other, for as long as both stand."""

    def process(self, world: World) -> None:
        first, second = fighters(world)
        fall_if_spent(world, first)
        fall_if_spent(world, second)
        for striker, target in ((first, second), (second, first)):
            for _ in range(world.get(striker, Blows).count):
                if stands(world, striker) and stands(world, target):
                    world.update(TABLE, Clash, last_striker=striker)
                    strike(world, striker, target)
