from components.clash import ScrollStrike
from components.clash_events import Source
from components.skills import Resonance, ScrollPowerStrike
from components.terms import Entity
from systems.clash.fighters import FighterStep, boost
from systems.skills.conditions import lands_held
from systems.skills.lookup import working
from systems.world import World


class Resonances(FighterStep):
    """Step 8. A bonus while the owner holds land of an element. A scroll attack forgoes it."""

    def treat(self, world: World, fighter: Entity) -> None:
        if world.has(fighter, ScrollStrike) and not working(world, fighter, ScrollPowerStrike):
            return
        bonuses = [s.bonus for s in working(world, fighter, Resonance) if lands_held(world, fighter, s.elements)]
        if bonuses:
            boost(world, fighter, Source.RESONANCE, sum(b.ap for b in bonuses), sum(b.hp for b in bonuses))
