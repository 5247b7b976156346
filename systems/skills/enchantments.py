"""Skills laid on a spirit for some turns, or for as long as it stays on the board."""

from components.forms import Enchantments, Lasting
from components.skills import Enchant
from components.terms import Entity
from systems.cards import skills_in
from systems.skills.lookup import enchantment_effects
from systems.world import World


def enchant(world: World, spirit: Entity, deed: Enchant) -> None:
    effect = world.spawn(deed.skill, *([Lasting(deed.turns)] if deed.turns else []))
    world.set(spirit, Enchantments((*enchantment_effects(world, spirit), effect)))


def enchantments_on(world: World, spirit: Entity) -> tuple[Enchant, ...]:
    """Each as the deed that would lay it again, with the turns that it has left."""
    return tuple(
        Enchant(skill, lasting.turns if (lasting := world.find(effect, Lasting)) else None)
        for effect in enchantment_effects(world, spirit)
        for skill in skills_in(world, (effect,))
    )


def count_down(world: World, spirit: Entity) -> None:
    spent = []
    for effect in enchantment_effects(world, spirit):
        if lasting := world.find(effect, Lasting):
            world.set(effect, Lasting(lasting.turns - 1))
            spent += [effect] * (lasting.turns == 1)
    if spent:
        _end(world, spirit, spent)


def disenchant(world: World, spirit: Entity) -> None:
    _end(world, spirit, list(enchantment_effects(world, spirit)))


def _end(world: World, spirit: Entity, ended: list[Entity]) -> None:
    kept = tuple(effect for effect in enchantment_effects(world, spirit) if effect not in ended)
    for effect in ended:
        world.despawn(effect)
    if kept:
        world.set(spirit, Enchantments(kept))
    else:
        world.remove(spirit, Enchantments)
