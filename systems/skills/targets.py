"""Whom a triggered skill acts on."""

from components.cards import Attack, Fallen, Health
from components.clash import Fighter
from components.terms import Entity
from components.triggers import Pick, Scope, Target
from systems.board.geometry import neighbours_of, tile_of
from systems.cards import king_of, other, owner_of
from systems.dice import dice_of
from systems.skills.conditions import is_of
from systems.skills.lookup import face_up_holders
from systems.world import World


def in_scope(world: World, holder: Entity, target: Target) -> list[Entity]:
    """Never a face-down spirit: what a skill did to it would tell what it is."""
    seat = owner_of(world, holder)
    match target.scope:
        case Scope.OWN_KING:
            return [king_of(seat)]
        case Scope.ENEMY_KING:
            return [king_of(other(seat))]
        case Scope.SELF:
            return [holder]
        case Scope.OPPONENT:
            fighter = world.find(holder, Fighter)
            found = [fighter.opponent] if fighter and fighter.opponent else []
        case scope:
            side = seat if scope in (Scope.ALLIES, Scope.ADJACENT_ALLIES) else other(seat)
            found = [e for e in face_up_holders(world) if e != holder and owner_of(world, e) == side]
            if scope in (Scope.ADJACENT_ALLIES, Scope.ADJACENT_ENEMIES):
                found = [e for e in found if e in neighbours_of(world, holder)]
    return [e for e in found if is_of(world, e, target.elements) and not world.has(e, Fallen)]


def picked(world: World, found: list[Entity], pick: Pick) -> list[Entity]:
    if pick is Pick.ALL or len(found) < 2:
        return found
    if pick is Pick.RANDOM:
        with dice_of(world) as dice:
            return [dice.choice(found)]
    return [(max if pick is Pick.STRONGEST else min)(found, key=lambda spirit: _strength(world, spirit))]


def _strength(world: World, spirit: Entity) -> tuple[int, int, int]:
    """Ties go by tile, which both seats can see, and not by entity."""
    return world.get(spirit, Attack).value, world.get(spirit, Health).current, -(tile_of(world, spirit) or 0)
