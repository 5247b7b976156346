from components.clash import Clash
from components.clash_events import OrderSettled
from components.skills import FirstStrike, GrantSkill, LastStrike, Skill
from components.terms import Entity
from systems.clash.fighters import attacker_and_defender, role_of
from systems.skills.lookup import enchantment_effects, item_effects, own_effects, status_effects, working
from systems.system import System
from systems.world import TABLE, World

FIRST, NORMAL, LAST = 1, 0, -1


class StrikeOrder(System):
    """Step 2. The defender goes first only if it is faster. An item's speed replaces a spell's, and that the card's."""

    def process(self, world: World) -> None:
        attacker, defender = attacker_and_defender(world)
        order = (defender, attacker) if _speed(world, defender) > _speed(world, attacker) else (attacker, defender)
        world.update(TABLE, Clash, fighters=order)
        world.emit(OrderSettled(role_of(world, order[0])))


def _speed(world: World, fighter: Entity) -> int:
    laid = enchantment_effects(world, fighter) + status_effects(world, fighter)
    for effects in (item_effects(world, fighter), laid, own_effects(world, fighter)):
        if not effects:
            continue
        granted: list[Skill] = [grant.skill for grant in working(world, fighter, GrantSkill, effects)]
        for kind, speed in ((LastStrike, LAST), (FirstStrike, FIRST)):
            if working(world, fighter, kind, effects) or any(isinstance(skill, kind) for skill in granted):
                return speed
    return NORMAL
