from components.clash_events import Source
from components.skills import LandFormula, LandMultiplier, Scaling
from components.terms import Entity
from systems.clash.fighters import FighterStep, boost, share
from systems.skills.conditions import lands_held
from systems.skills.formula import LAND_VARIABLES, evaluate
from systems.skills.lookup import working
from systems.skills.measures import read_gauge
from systems.world import World


class LandCount(FighterStep):
    """Step 9. ATK or HP by how much land the owner holds or by another measure, on scroll attacks too."""

    def treat(self, world: World, fighter: Entity) -> None:
        gains = {"ap": 0, "hp": 0}
        for counted in working(world, fighter, LandMultiplier):
            gains[counted.stat] += share(lands_held(world, fighter, counted.elements), counted.multiplier)
        for computed in working(world, fighter, LandFormula):
            lands = {name: lands_held(world, fighter, (element,)) for name, element in LAND_VARIABLES.items()}
            gains[computed.stat] += evaluate(computed.formula, lands)
        boost(world, fighter, Source.LAND_COUNT, gains["ap"], gains["hp"])
        for scaling in working(world, fighter, Scaling):
            times = read_gauge(world, fighter, scaling.gauge) // scaling.every
            boost(world, fighter, Source.SCALING, scaling.bonus.ap * times, scaling.bonus.hp * times)
