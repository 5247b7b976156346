from components.clash import Power, ScrollStrike
from components.clash_events import Source
from components.skills import POWER_STRIKE_MULTIPLIER, PowerStrike, ScrollPowerStrike
from components.terms import Entity
from systems.clash.fighters import FighterStep, boost, share
from systems.skills.lookup import working
from systems.world import World


class PowerStrikes(FighterStep):
    """Step 10. The largest multiplier that holds. On a scroll attack only `scroll_power_strike` counts."""

    def treat(self, world: World, fighter: Entity) -> None:
        if world.has(fighter, ScrollStrike):
            multipliers = [POWER_STRIKE_MULTIPLIER for _ in working(world, fighter, ScrollPowerStrike)]
        else:
            multipliers = [skill.multiplier for skill in working(world, fighter, PowerStrike)]
        if multipliers:
            atk = world.get(fighter, Power).value
            boost(world, fighter, Source.POWER_STRIKE, share(atk, max(multipliers)) - atk)
