"""One blow: nullify, reflect, damage, instant death, counter."""

from msgspec.structs import astuple

from components.cards import Attack, Health
from components.clash import HpLayers, Power, ScrollStrike
from components.clash_events import DeathRolled, Harm, Hurt, Nullified, Struck
from components.party import Sovereign
from components.skills import Counter, InstantDeath, Nullify, NullifyReflect, NullifyType, Reflect
from components.terms import AttackType, Entity
from components.triggers import Trigger
from systems.cards import owner_of
from systems.clash.fighters import fall_if_spent, role_of, share, stands
from systems.dice import dice_of
from systems.skills.conditions import is_of
from systems.skills.lookup import has_ability, working
from systems.skills.queue import announce, announce_to_side, fell
from systems.world import World


def strike(world: World, striker: Entity, target: Entity) -> None:
    has_force = world.get(striker, Power).value > 0
    if _deal(world, striker, target) and has_force:
        announce_to_side(world, Trigger.DEFLECT, owner_of(world, target), striker)


def _deal(world: World, striker: Entity, target: Entity) -> bool:
    """Returns whether the blow was nullified, reflected or countered, in whole or in part."""
    damage = world.get(striker, Power).value
    world.emit(Struck(role_of(world, striker), damage))

    if rates := [skill.rate for skill in working(world, target, Nullify) if _nullifies(world, skill, striker)]:
        damage = share(damage, min(rates))
        world.emit(Nullified(role_of(world, target), damage))
        if min(rates) == 0:
            return True

    if mirror := _mirror(world, striker, target):
        _hurt(world, striker, share(damage, mirror.ratio), Harm.REFLECTION)
        if mirror.self_ratio == 0:
            return True
        damage = share(damage, mirror.self_ratio)

    _hurt(world, target, damage, Harm.BLOW)
    if damage:
        announce(world, Trigger.HIT, striker)

    if stands(world, striker):
        _roll_for_death(world, striker, target)

    if stands(world, striker) and stands(world, target) and (counters := working(world, target, Counter)):
        _hurt(world, striker, share(damage, max(skill.ratio for skill in counters)), Harm.COUNTER)
        return True
    return bool(rates or mirror)


def _attack_type(world: World, striker: Entity) -> AttackType:
    return AttackType.SCROLL if world.has(striker, ScrollStrike) else AttackType.NORMAL


def _nullifies(world: World, skill: Nullify, striker: Entity) -> bool:
    match skill.against:
        case NullifyType.ALL_ATTACKS:
            return True
        case NullifyType.NORMAL_ATTACK:
            return _attack_type(world, striker) is AttackType.NORMAL
        case NullifyType.SCROLL_ATTACK:
            return _attack_type(world, striker) is AttackType.SCROLL
        case NullifyType.ELEMENT:
            return is_of(world, striker, skill.elements)
        case NullifyType.ST_ABOVE:
            return world.get(striker, Attack).value >= skill.value
        case NullifyType.ST_BELOW:
            return world.get(striker, Attack).value <= skill.value
        case NullifyType.MHP_ABOVE:
            return world.get(striker, Health).printed >= skill.value
        case NullifyType.MHP_BELOW:
            return world.get(striker, Health).printed <= skill.value
        case NullifyType.HAS_ABILITY:
            return has_ability(world, striker, skill.ability)


def _mirror(world: World, striker: Entity, target: Entity) -> Reflect | None:
    mirrors = [skill for skill in working(world, target, Reflect) if _attack_type(world, striker) in skill.attack_types]
    if not mirrors or working(world, striker, NullifyReflect):
        return None
    return max(mirrors, key=lambda skill: skill.ratio)


def _hurt(world: World, fighter: Entity, damage: int, harm: Harm) -> None:
    left, kept = damage, []
    for layer in astuple(world.get(fighter, HpLayers)):
        absorbed = max(0, min(layer, left))
        kept.append(layer - absorbed)
        left -= absorbed
    layers = HpLayers(*kept)
    world.set(fighter, layers)
    world.update(fighter, Health, current=max(0, world.get(fighter, Health).current - left))
    fall_if_spent(world, fighter)
    world.emit(Hurt(role_of(world, fighter), harm, damage, layers, world.get(fighter, Health).current))


def _roll_for_death(world: World, striker: Entity, target: Entity) -> None:
    for skill in working(world, striker, InstantDeath):
        if stands(world, target) and not world.has(target, Sovereign):
            with dice_of(world) as dice:
                roll = dice.percent()
            killed = roll < skill.probability
            world.emit(DeathRolled(role_of(world, striker), skill.probability, roll, killed))
            if killed:
                fell(world, target, outright=True)
