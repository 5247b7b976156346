"""What a member of the party can be told to do: an action, a card from the deck, goods, or flight."""

from collections import Counter

from msgspec.structs import replace

from components.battle import BattleResult
from components.cards import Card, Spell, Stunned
from components.definitions import ActionDef
from components.party import Bout, Member, Points, Repertoire, Satchel, Style, Wielding
from components.party_actions import Acted, Choice, FleeRolled, Means, Order
from components.refusals import Refusal
from components.terms import PLAYER, Entity
from components.triggers import Pick, Trigger
from systems.dice import dice_of
from systems.party.acting import is_barred, perform, reach_of
from systems.party.plans import ATTACK
from systems.party.ranks import members
from systems.party.verdict import end_fight
from systems.skills.queue import announce, announce_to_side
from systems.skills.spells import is_aimed, reached_by
from systems.world import TABLE, World


def choices_of(world: World, member: Entity) -> list[Choice]:
    """Legal or not. The refusal here alone decides both what is listed and what is refused."""
    satchel = world.get(TABLE, Satchel)
    means = [(Means.ACTION, action, 1) for action in world.get(member, Repertoire).actions if action in world.actions]
    means += [(Means.CARD, *held) for held in Counter(world.get(c, Card).copy.id for c in satchel.cards).items()]
    means += [(Means.GOODS, each.goods, each.count) for each in satchel.supplies if each.action in world.actions]
    means += [(Means.FLEE, "", 1)] * world.get(TABLE, Style).may_flee
    return [_choice(world, member, *each) for each in dict.fromkeys(means)]


def can_act(world: World, member: Entity) -> bool:
    points = world.find(member, Points)
    return bool(points and points.left) and any(choice.orders for choice in choices_of(world, member))


def obey(world: World, member: Entity, order: Order) -> None:
    """For an order that is known to be legal."""
    action, points = _action(world, order.means, order.what), world.get(member, Points)
    aim = None if order.target is None else members(world)[order.target]
    played = (*points.played, action.id) if action and order.means is not Means.GOODS else points.played
    world.set(member, Points(points.left - _cost(world, order.means, action), played))
    world.emit(Acted(order.member, order.means, order.what))
    if order.means is Means.FLEE:
        _flee(world, order.member)
    elif order.means is Means.CARD:
        _play_card(world, member, _card(world, order.what), aim)
    elif order.means is Means.GOODS:
        _use_up(world, order.what)
    if action:
        perform(world, member, action, aim)


def _card(world: World, card: str) -> Entity:
    return next(held for held in world.get(TABLE, Satchel).cards if world.get(held, Card).copy.id == card)


def _action(world: World, means: Means, what: str) -> ActionDef | None:
    """An item is taken in hand for an attack. A spell, like flight, is no action."""
    match means:
        case Means.ACTION:
            return world.actions[what]
        case Means.GOODS:
            return world.actions[next(s.action for s in world.get(TABLE, Satchel).supplies if s.goods == what)]
        case Means.CARD if not world.has(_card(world, what), Spell):
            return world.actions[ATTACK]
    return None


def _cost(world: World, means: Means, action: ActionDef | None) -> int:
    if (points := world.get(TABLE, Style).points) == 1 or means is Means.FLEE:
        return points
    return min(points, (action or world.actions[ATTACK]).cost)


def _choice(world: World, member: Entity, means: Means, what: str, count: int) -> Choice:
    action, place = _action(world, means, what), world.get(member, Member).place
    cost, aims = _cost(world, means, action), list[int | None]()
    if (refusal := _refusal(world, member, means, action, cost)) is None:
        aims = _aims(world, member, action, _card(world, what) if means is Means.CARD else None)
    orders = tuple(Order(place, means, what, aim) for aim in aims)
    return Choice(means, what, cost, count, refusal or (None if orders else Refusal.NOTHING_TO_AFFECT), orders)


def _refusal(world: World, member: Entity, means: Means, action: ActionDef | None, cost: int) -> Refusal | None:
    points, is_own = world.find(member, Points), action is not None and means is not Means.GOODS
    if points is None:
        return Refusal.NOT_NOW
    if world.has(member, Stunned):
        return Refusal.IS_STUNNED
    if action and is_own and action.id in world.get(member, Repertoire).spent:
        return Refusal.ONCE_A_FIGHT
    if points.left < max(1, cost):
        return Refusal.NOT_ENOUGH_POINTS
    if action and is_own and action.id in points.played:
        return Refusal.ALREADY_PLAYED
    if action and is_barred(world, member, action):
        return Refusal.IS_DEFENSIVE
    flees = means is Means.FLEE or (action is not None and action.flees)
    return Refusal.NO_WAY_OUT if flees and not world.get(TABLE, Bout).has_way_out else None


def _aims(world: World, member: Entity, action: ActionDef | None, card: Entity | None) -> list[int | None]:
    """The places that it can be aimed at, or a None if it needs no aim."""
    if action:
        aimed, reach = action.target.pick is Pick.CHOSEN, reach_of(world, member, action)
    elif card:
        aimed, reach = is_aimed(world, card), reached_by(world, card)
    else:
        return [None]
    if not aimed:
        return [None] if reach else []
    return list(dict.fromkeys(found.place for target in reach if (found := world.find(target, Member))))


def _play_card(world: World, member: Entity, card: Entity, aim: Entity | None) -> None:
    world.update(TABLE, Satchel, cards=tuple(held for held in world.get(TABLE, Satchel).cards if held != card))
    if world.has(card, Spell):
        announce(world, Trigger.CAST, card, aim)
        announce_to_side(world, Trigger.SPELL, PLAYER)
    else:
        world.set(member, Wielding(card))


def _use_up(world: World, goods: str) -> None:
    satchel = world.get(TABLE, Satchel)
    left = (replace(each, count=each.count - (each.goods == goods)) for each in satchel.supplies)
    world.update(TABLE, Satchel, supplies=tuple(each for each in left if each.count), used=(*satchel.used, goods))


def _flee(world: World, place: int) -> None:
    bout = world.get(TABLE, Bout)
    with dice_of(world) as dice:
        escaped = dice.percent() < bout.flee_chance
    world.emit(FleeRolled(place, escaped))
    if escaped:
        end_fight(world, BattleResult.ESCAPED)
    else:
        world.update(TABLE, Bout, flee_chance=min(100, bout.flee_chance + bout.flee_gain))
