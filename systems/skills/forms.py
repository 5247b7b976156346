"""Revival and transformation: a spirit's entity stays, and its card changes."""

from components.board_events import Transformed
from components.cards import Attack, Card, Fallen, Health, Spirit
from components.clash import Fighter, Risen
from components.definitions import CardDef
from components.forms import Form, FormAfterClash, Revived, TrueForm
from components.terms import CardCopy, Entity
from systems.board.geometry import tile_of
from systems.cards import form_from, give_skills, skills_in
from systems.dice import dice_of
from systems.skills.lookup import own_effects
from systems.world import World


def shapes_for(world: World, card: str | None) -> list[CardDef]:
    """What a spirit could become: the named one, or any that can be collected."""
    if card is None:
        return [known for known in world.library.values() if known.is_spirit and known.collectible]
    return [world.library[card]] if card in world.library else []


def transform(world: World, spirit: Entity, card: str | None, *, for_one_clash: bool = False) -> None:
    shapes = shapes_for(world, card)
    if card is None:
        with dice_of(world) as dice:
            shapes = [dice.choice(shapes)]
    before = _form_of(world, spirit)
    if not world.has(spirit, TrueForm):
        world.set(spirit, TrueForm(before))
    if not for_one_clash:
        world.remove(spirit, FormAfterClash)
    elif not world.has(spirit, FormAfterClash):
        world.set(spirit, FormAfterClash(before))
    _wear(world, spirit, form_from(shapes[0], CardCopy(shapes[0].id)))
    _tell(world, spirit)


def revive(world: World, spirit: Entity, card: str) -> None:
    world.remove(spirit, Fallen)
    world.set(spirit, Revived(), *[Risen()] * world.has(spirit, Fighter))
    transform(world, spirit, card)


def end_borrowed_form(world: World, spirit: Entity) -> None:
    """A survivor is itself again, with the wounds taken meanwhile. Any extra HP of the shape takes them first."""
    if (borrowed := world.find(spirit, FormAfterClash)) and not world.has(spirit, Fallen):
        before, now = borrowed.form.health.current, world.get(spirit, Health)
        hp = before - max(0, min(before, now.printed) - now.current)
        world.remove(spirit, FormAfterClash)
        _wear(world, spirit, borrowed.form)
        world.update(spirit, Health, current=hp)
        _tell(world, spirit)


def resume_true_form(world: World, spirit: Entity) -> None:
    if true := world.find(spirit, TrueForm):
        _wear(world, spirit, true.form)
        world.remove(spirit, TrueForm, FormAfterClash)


def _form_of(world: World, spirit: Entity) -> Form:
    parts = world.get(spirit, Card), world.get(spirit, Spirit), world.get(spirit, Attack), world.get(spirit, Health)
    return Form(*parts, skills_in(world, own_effects(world, spirit)))


def _wear(world: World, spirit: Entity, form: Form) -> None:
    for effect in own_effects(world, spirit):
        world.despawn(effect)
    world.set(spirit, form.card, form.spirit, form.attack, form.health)
    give_skills(world, spirit, form.skills)


def _tell(world: World, spirit: Entity) -> None:
    world.emit(Transformed(tile_of(world, spirit), world.get(spirit, Card).copy, world.get(spirit, Health).current))
