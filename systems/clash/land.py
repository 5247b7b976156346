from components.board import Land
from components.cards import Spirit
from components.clash import Clash
from components.clash_events import Pierced, Source
from components.skills import Penetration
from components.terms import Element, Entity, Role
from systems.clash.fighters import FighterStep, boost, opponent_of, role_of
from systems.clash.scroll import makes_scroll_attacks
from systems.skills.lookup import working
from systems.world import TABLE, World

HP_PER_LEVEL = 10


def is_home(element: Element, land: Land) -> bool:
    return element is land.element and element is not Element.NEUTRAL


def shelter(element: Element, land: Land) -> int:
    """The HP that land gives a defender of this element."""
    return land.level * HP_PER_LEVEL if is_home(element, land) else 0


class LandShelter(FighterStep):
    """Step 5. Its own element shelters a defender, unless the attacker pierces it or uses a scroll."""

    def treat(self, world: World, fighter: Entity) -> None:
        if role_of(world, fighter) is not Role.DEFENDER:
            return
        hp = shelter(world.get(fighter, Spirit).element, world.get(TABLE, Clash).land)
        attacker = opponent_of(world, fighter)
        if hp and attacker and (working(world, attacker, Penetration) or makes_scroll_attacks(world, attacker)):
            world.emit(Pierced(Role.DEFENDER, hp, makes_scroll_attacks(world, attacker)))
        else:
            boost(world, fighter, Source.LAND, hp=hp)
