"""Whom a triggered skill acts on."""

from components.cards import Attack, FaceDown, Fallen, Health, InPlay, Spell
from components.clash import Fighter
from components.skills import Firing, SpellWard
from components.terms import ALL_ELEMENTS, Entity
from components.triggers import Pick, Push, Scope
from systems.board.displacement import headway
from systems.board.geometry import neighbours_of
from systems.cards import king_of, other, owner_of
from systems.dice import dice_of
from systems.skills.conditions import is_of
from systems.skills.deeds import can_affect
from systems.skills.lookup import in_play, working
from systems.world import World

_ALLIED = (Scope.ALLIES, Scope.OWN_SIDE, Scope.ADJACENT_ALLIES)
_ADJACENT = (Scope.ADJACENT_ALLIES, Scope.ADJACENT_ENEMIES)


def within_reach(world: World, firing: Firing) -> list[Entity]:
    """Those in the skill's scope that one of its actions would affect."""
    return [target for target in in_scope(world, firing) if would_affect(world, firing, target)]


def would_affect(world: World, firing: Firing, target: Entity) -> bool:
    return not is_warded(world, firing, target) and any(can_affect(world, deed, target) for deed in firing.skill.deeds)


def is_warded(world: World, firing: Firing, target: Entity) -> bool:
    is_spell = world.has(firing.holder, Spell)
    return is_spell and not world.has(target, FaceDown) and bool(working(world, target, SpellWard))


def picked(world: World, firing: Firing, found: list[Entity]) -> list[Entity]:
    pick = firing.skill.target.pick
    if pick is Pick.CHOSEN:
        return [target for target in found if target == firing.subject]
    if pick is Pick.ALL and found and (push := next((d for d in firing.skill.deeds if isinstance(d, Push)), None)):
        # The foremost first, so that one who is in the way now has made room by the next one's turn.
        return sorted(in_scope(world, firing), key=lambda spirit: -headway(world, push, spirit))
    if pick is Pick.ALL or len(found) < 2:
        return found
    if pick is Pick.RANDOM:
        with dice_of(world) as dice:
            return [dice.choice(found)]
    return [(max if pick is Pick.STRONGEST else min)(found, key=lambda spirit: strength(world, spirit))]


def strength(world: World, spirit: Entity) -> tuple[int, int]:
    return world.get(spirit, Attack).value, world.get(spirit, Health).current


def in_scope(world: World, firing: Firing) -> list[Entity]:
    """Face-down spirits only for a skill that asks for them: what another did to one would tell what it is."""
    holder, target = firing.holder, firing.skill.target
    seat = owner_of(world, holder)
    match target.scope:
        case Scope.OWN_KING:
            return [king_of(seat)]
        case Scope.ENEMY_KING:
            return [king_of(other(seat))]
        case Scope.SELF:
            return [holder] if target.elements == ALL_ELEMENTS or is_of(world, holder, target.elements) else []
        case Scope.OPPONENT | Scope.SUBJECT:
            fighter = world.find(holder, Fighter)
            one = firing.subject if target.scope is Scope.SUBJECT else fighter and fighter.opponent
            found = [one] if one and world.has(one, InPlay) else []
        case scope:
            found = [e for e in in_play(world) if (e != holder or scope is Scope.OWN_SIDE) and not world.has(e, Fallen)]
            if scope is not Scope.EVERYONE:
                found = [e for e in found if (owner_of(world, e) == seat) == (scope in _ALLIED)]
            if scope in _ADJACENT:
                found = [e for e in found if e in neighbours_of(world, holder)]
    return [e for e in found if is_of(world, e, target.elements) and world.has(e, FaceDown) == target.face_down]
