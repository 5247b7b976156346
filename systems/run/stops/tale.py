from components.definitions import Catalog
from components.run import Tale, TalesTold
from components.scenario import FIGURES, ScenarioDef
from systems.dice import Stream
from systems.run.stops.stop import Stop
from systems.scenario.clauses import all_hold
from systems.scenario.library import tales_in
from systems.world import TABLE, World

SEQUEL_WEIGHT = 12


class TaleStop(Stop[Tale]):
    """No tale is told twice while another is left. One that follows on from an earlier deed comes sooner."""

    def open(self, world: World, catalog: Catalog, dice: Stream) -> Tale:
        told = world.get(TABLE, TalesTold).ids
        every = tales_in(catalog)
        ready = [tale for tale in every if all_hold(world, tale.tale or ())] or every
        fresh = [tale for tale in ready if tale.id not in told] or ready
        tale = dice.weighted({tale.id: SEQUEL_WEIGHT if _is_sequel(tale) else 1 for tale in fresh})
        world.set(TABLE, TalesTold((*told, tale)))
        return Tale(tale)


def _is_sequel(tale: ScenarioDef) -> bool:
    return any(clause.name not in FIGURES and not (clause.negated or clause.is_held) for clause in tale.tale or ())
