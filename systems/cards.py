"""Turns definitions into entities."""

from collections.abc import Iterable

from components.cards import Attack, Candles, Card, Effects, Health, InPlay, Item, King, Owner, Spell, Spirit
from components.definitions import CardDef
from components.forms import Form
from components.run import Darkness
from components.skills import AnySkill, Skill
from components.terms import Bonus, CardCopy, Entity, Seat
from systems.world import TABLE, World


def king_of(seat: Seat) -> Entity:
    """Every battle spawns its two kings straight after the table."""
    return TABLE + 1 + seat


def other(seat: Seat) -> Seat:
    return 1 - seat


def owner_of(world: World, entity: Entity) -> Seat:
    return world.get(entity, Owner).seat


def darkness_about(world: World, seat: Seat) -> int:
    """The summoner's darkness as the battle began."""
    return darkness.value if (darkness := world.find(king_of(seat), Darkness)) else 0


def printed(definition: CardDef, copy: CardCopy) -> Bonus:
    return Bonus(max(0, definition.ap + copy.trained.ap), max(1, definition.hp + copy.trained.hp))


def spawn_kings(world: World, *candles: Candles) -> None:
    for seat, light in enumerate(candles):
        world.spawn(King(), Owner(seat), InPlay(), Effects(()), Darkness(), light)


def give_skills(world: World, holder: Entity, skills: Iterable[Skill]) -> None:
    world.set(holder, Effects(tuple(world.spawn(skill) for skill in skills)))


def skills_in(world: World, effects: Iterable[Entity]) -> tuple[AnySkill, ...]:
    return tuple(part for effect in effects for part in world.components(effect) if isinstance(part, AnySkill))


def form_from(definition: CardDef, copy: CardCopy) -> Form:
    figures = printed(definition, copy)
    body = Spirit(definition.element, definition.race), Attack(figures.ap), Health(figures.hp, figures.hp)
    return Form(Card(copy, tuple(definition.name.values()), definition.cost), *body, definition.skills)


def spawn_card(world: World, definition: CardDef, copy: CardCopy, seat: Seat) -> Entity:
    form = form_from(definition, copy)
    card = world.spawn(form.card, Owner(seat))
    if definition.is_spirit:
        world.set(card, form.spirit, form.attack, form.health)
    else:
        world.set(card, Item(definition.item_type) if definition.item_type else Spell())
    give_skills(world, card, definition.skills)
    return card
