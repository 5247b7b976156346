from components.cards import Attack
from components.clash import Power, ScrollStrike
from components.clash_events import Source
from components.skills import ScrollAttack
from components.terms import Entity
from systems.clash.fighters import FighterStep, boost
from systems.skills.lookup import holds_scroll, item_effects, working
from systems.world import World


def makes_scroll_attacks(world: World, fighter: Entity) -> bool:
    return holds_scroll(world, fighter) or bool(working(world, fighter, ScrollAttack))


class Scroll(FighterStep):
    """Step 7. A scroll attack replaces ATK by the printed figure or a fixed one. The item's wins over the card's."""

    def treat(self, world: World, fighter: Entity) -> None:
        if not makes_scroll_attacks(world, fighter):
            return
        of_item = working(world, fighter, ScrollAttack, item_effects(world, fighter))
        of_all = working(world, fighter, ScrollAttack)
        fixed = next((skill.fixed for skill in of_item + of_all[::-1] if skill.stated), None)
        atk = world.get(fighter, Attack).value if fixed is None else fixed
        world.set(fighter, ScrollStrike())
        boost(world, fighter, Source.SCROLL, atk - world.get(fighter, Power).value)
