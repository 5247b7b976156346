from components.clash import Clash
from components.clash_events import Decided
from systems.clash.fighters import role_of, stands
from systems.system import System
from systems.world import TABLE, World


class Result(System):
    """Step 13. The survivor wins. If both fell, whoever struck the last blow does. If both stand, nobody."""

    def process(self, world: World) -> None:
        clash = world.get(TABLE, Clash)
        survivors = [fighter for fighter in clash.fighters if stands(world, fighter)]
        winner = None if len(survivors) == 2 else survivors[0] if survivors else clash.last_striker
        world.update(TABLE, Clash, winner=winner)
        world.emit(Decided(role_of(world, winner) if winner else None))
