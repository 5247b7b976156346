"""Conditions, read from the side of a skill's holder."""

import operator
from collections.abc import Callable, Iterable
from typing import assert_never

from components import conditions as when
from components.board import Board, Placed
from components.cards import Attack, Health, Item, Spirit, Statuses
from components.clash import Ambusher, Clash, Fighter, Holding, Holdings
from components.forms import Enchantments
from components.terms import Elements, Entity, ItemType, Role
from systems.board.geometry import holdings_of
from systems.cards import owner_of
from systems.party.ranks import ground_held
from systems.skills.measures import land_in_question, read_gauge
from systems.world import TABLE, World

_OPERATORS: dict[when.Operator, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    ">": operator.gt,
    "==": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    "!=": operator.ne,
}
_TOOLS = (ItemType.WEAPON, ItemType.ARMOR, ItemType.ACCESSORY)


def all_hold(world: World, holder: Entity, conditions: Iterable[when.Condition]) -> bool:
    return all(_holds(world, holder, condition) for condition in conditions)


def holds_type(world: World, holder: Entity, types: tuple[ItemType, ...]) -> bool:
    holding = world.find(holder, Holding)
    if holding is None:
        return False
    item = world.find(holding.card, Item)
    held = item.type if item else ItemType.ASSIST
    return held in types or (held in _TOOLS and ItemType.TOOL in types)


def is_of(world: World, entity: Entity, elements: Elements) -> bool:
    spirit = world.find(entity, Spirit)
    return spirit is not None and spirit.element in elements


def holdings(world: World, holder: Entity) -> Holdings:
    seat = owner_of(world, holder)
    if clash := world.find(TABLE, Clash):
        return clash.holdings[seat]
    if not world.has(TABLE, Board):
        return ground_held(world, seat)
    placed = world.find(holder, Placed)
    return holdings_of(world, seat, around=placed.tile if placed else None)


def lands_held(world: World, holder: Entity, elements: Elements) -> int:
    return sum(count for element, count in holdings(world, holder).lands.items() if element in elements)


def passes(figure: int, test: when.Comparison) -> bool:
    return _OPERATORS[test.operator](figure, test.value)


def _holds(world: World, holder: Entity, condition: when.Condition) -> bool:
    fighter = world.find(holder, Fighter)
    enemy = fighter.opponent if fighter else None
    match condition:
        case when.OnElement(elements):
            return (land := land_in_question(world, holder)) is not None and land.element in elements
        case when.LandLevel(test):
            return (land := land_in_question(world, holder)) is not None and passes(land.level, test)
        case when.LandCount(elements, test):
            return passes(lands_held(world, holder, elements), test)
        case when.Measured(gauge, test):
            return passes(read_gauge(world, holder, gauge), test)
        case when.AdjacentAllyLand():
            return holdings(world, holder).adjacent > 0
        case when.OwnElement(elements):
            return is_of(world, holder, elements)
        case when.OwnAttack(test):
            return (attack := world.find(holder, Attack)) is not None and passes(attack.value, test)
        case when.HoldsItem(types):
            return holds_type(world, holder, types)
        case when.NoItem():
            return not world.has(holder, Holding)
        case when.AttackedFaceDown():
            return world.has(holder, Ambusher)
        case when.Defending(against):
            defending = fighter is not None and fighter.role is Role.DEFENDER
            return defending and enemy is not None and is_of(world, enemy, against)
        case when.EnemyElement(elements):
            return enemy is not None and is_of(world, enemy, elements)
        case when.EnemyAttack(test):
            return enemy is not None and passes(world.get(enemy, Attack).value, test)
        case when.EnemyHealth(test):
            return enemy is not None and passes(world.get(enemy, Health).printed, test)
        case when.EnemyNoItem():
            return enemy is not None and not world.has(enemy, Holding)
        case when.EnemyMarked():
            return enemy is not None and (world.has(enemy, Statuses) or world.has(enemy, Enchantments))
        case when.ModCondition(kind, parameters):
            added = world.extensions.conditions.get(kind)
            return added is not None and bool(added.run(world, holder, enemy, dict(parameters)))
        case _:
            assert_never(condition)
