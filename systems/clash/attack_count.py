from components.clash import Blows
from components.clash_events import BlowsCounted
from components.skills import MultiAttack
from components.terms import Entity
from systems.clash.fighters import FighterStep, role_of
from systems.skills.lookup import working
from systems.world import World


class AttackCount(FighterStep):
    """Step 11. One blow, or as many as the best `double_attack` gives."""

    def treat(self, world: World, fighter: Entity) -> None:
        count = max((skill.count for skill in working(world, fighter, MultiAttack)), default=1)
        world.set(fighter, Blows(count))
        if count > 1:
            world.emit(BlowsCounted(role_of(world, fighter), count))
