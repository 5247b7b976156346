"""Turns definitions into entities."""

from collections.abc import Iterable

from components.cards import Attack, Candles, Card, Effects, Health, InPlay, Item, King, Owner, Spirit
from components.definitions import CardDef
from components.skills import Skill
from components.terms import Bonus, CardCopy, Entity, Seat
from systems.world import TABLE, World


def king_of(seat: Seat) -> Entity:
    """Every battle spawns its two kings straight after the table."""
    return TABLE + 1 + seat


def other(seat: Seat) -> Seat:
    return 1 - seat


def owner_of(world: World, entity: Entity) -> Seat:
    return world.get(entity, Owner).seat


def printed(definition: CardDef, copy: CardCopy) -> Bonus:
    return Bonus(definition.ap + copy.trained.ap, definition.hp + copy.trained.hp)


def spawn_kings(world: World, *candles: Candles) -> None:
    for seat, light in enumerate(candles):
        world.spawn(King(), Owner(seat), InPlay(), Effects(()), light)


def give_skills(world: World, holder: Entity, skills: Iterable[Skill]) -> None:
    world.set(holder, Effects(tuple(world.spawn(skill) for skill in skills)))


def spawn_card(world: World, definition: CardDef, copy: CardCopy, seat: Seat) -> Entity:
    card = world.spawn(Card(copy, tuple(definition.name.values()), definition.cost), Owner(seat))
    if definition.item_type is None:
        figures = printed(definition, copy)
        world.set(card, Spirit(definition.element, definition.race), Attack(figures.ap), Health(figures.hp, figures.hp))
    else:
        world.set(card, Item(definition.item_type))
    give_skills(world, card, definition.skills)
    return card
