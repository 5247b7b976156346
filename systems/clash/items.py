from components.cards import Attack, Card, Health, Item, Spirit
from components.clash import Granted, Holding
from components.clash_events import ItemShown, Source
from components.skills import Assist, GrantSkill, SpellHp, StatBonus
from components.terms import Bonus, Entity
from systems.clash.fighters import FighterStep, boost, role_of
from systems.skills.conditions import is_of
from systems.skills.lookup import working
from systems.world import World


def can_hold(world: World, fighter: Entity, card: Entity) -> bool:
    """Any item, or a spirit that the fighter's `assist` accepts."""
    return world.has(card, Item) or any(is_of(world, card, skill.elements) for skill in working(world, fighter, Assist))


def hand_over(world: World, fighter: Entity, card: Entity) -> None:
    world.set(fighter, Holding(card))
    world.emit(ItemShown(role_of(world, fighter), world.get(card, Card).copy))


class Items(FighterStep):
    """Step 4. Items, assists and spells add their figures. A granted skill then works unconditionally."""

    def treat(self, world: World, fighter: Entity) -> None:
        if grants := working(world, fighter, GrantSkill):
            had = world.find(fighter, Granted) or Granted(())
            world.set(fighter, Granted((*had.effects, *(world.spawn(grant.skill) for grant in grants))))
        bonuses = [skill.bonus for skill in working(world, fighter, StatBonus)]
        held = world.find(fighter, Holding)
        if held and world.has(held.card, Spirit):
            bonuses.append(Bonus(world.get(held.card, Attack).value, world.get(held.card, Health).printed))
        boost(world, fighter, Source.ITEM, sum(bonus.ap for bonus in bonuses), sum(bonus.hp for bonus in bonuses))
        boost(world, fighter, Source.SPELL, hp=sum(skill.amount for skill in working(world, fighter, SpellHp)))
