"""The one executor: what an action does to one target, be it a skill's, a spell's, a status's or a party member's."""

from typing import assert_never

from components import triggers as deeds
from components.board import MAX_LAND_LEVEL, Deck, Land, Mana, Placed, Tally
from components.board_events import Afflicted, CandleCause, Enchanted, HealthChanged, TallyChanged
from components.cards import Candles, FaceDown, Fallen, Health, InPlay, King, Spirit, Stunned
from components.forms import Revived
from components.party import Embodied, Sovereign
from components.skills import Deed, Enchant
from components.terms import HP_PER_CANDLE, PLAYER, Entity
from systems.board import zones
from systems.board.calling import call, can_call
from systems.board.displacement import can_displace, displace
from systems.board.facing import turn_face_up
from systems.board.geometry import change_land, land_at, tile_of
from systems.board.kings import change_candles, change_mana, tuning_of
from systems.cards import king_of, owner_of
from systems.skills import forms, statuses
from systems.skills.enchantments import enchant
from systems.skills.queue import fell
from systems.world import TABLE, World


def execute(world: World, deed: Deed, target: Entity, actor: Entity) -> bool:
    """Returns whether it did anything."""
    if affects := can_affect(world, deed, target):
        _carry_out(world, *_in_person(world, deed, target), actor)
    return affects


def _in_person(world: World, deed: Deed, target: Entity) -> tuple[Deed, Entity]:
    """In a party fight, candles are the HP of whoever stands for the king."""
    if isinstance(deed, deeds.Damage | deeds.Heal) and (embodied := world.find(target, Embodied)):
        return type(deed)(deed.amount * HP_PER_CANDLE), embodied.fighter
    return deed, target


def can_affect(world: World, deed: Deed, target: Entity) -> bool:
    """False where the deed would change nothing, so that no spell or pick is wasted on that target."""
    deed, target = _in_person(world, deed, target)
    if isinstance(deed, deeds.Destroy | deeds.Transform | deeds.Revive) and world.has(target, Sovereign):
        return False
    seat = owner_of(world, target)
    standing = world.has(target, InPlay) and world.has(target, Health) and not world.has(target, Fallen)
    match deed:
        case deeds.Damage():
            return standing or world.has(target, King)
        case deeds.Heal():
            if candles := world.find(target, Candles):
                return 0 < candles.lit < candles.maximum  # a king at 0 has lost, though the verdict is still to come
            return standing and world.get(target, Health).current < world.get(target, Health).printed
        case deeds.Destroy() | deeds.SkipTurn() | Enchant():
            return standing
        case deeds.Afflict(status):
            return standing and status in world.statuses
        case deeds.Cleanse():
            return standing and any(statuses.is_harmful(world, borne) for borne in statuses.borne_by(world, target))
        case deeds.ModDeed(kind):
            return standing and kind in world.extensions.action_kinds
        case deeds.TurnFaceDown() | deeds.Push() | deeds.ReturnToHand() | deeds.Rouse():
            return standing and can_displace(world, deed, target)
        case deeds.TurnFaceUp():
            return world.has(target, FaceDown)
        case deeds.ChangeLand():
            placed = world.find(target, Placed)
            return placed is not None and _changed(world, deed, target) != land_at(world, placed.tile)
        case deeds.Call():
            return can_call(world, deed, target)
        case deeds.Draw():
            return zones.has_zones(world, seat) and bool(zones.cards_in(world, seat, Deck))
        case deeds.ChangeMana(amount):
            mana = world.find(king_of(seat), Mana)
            return mana is not None and mana.amount != (tuning_of(world).mana_limit if amount > 0 else 0)
        case deeds.ChangeDarkness() | deeds.GainCoins():
            return seat == PLAYER
        case deeds.Transform(card):
            return standing and bool(forms.shapes_for(world, card))
        case deeds.Revive(card):
            fallen = world.find(target, Fallen) == Fallen(outright=False)
            return fallen and not world.has(target, Revived) and bool(forms.shapes_for(world, card))


def _carry_out(world: World, deed: Deed, target: Entity, actor: Entity) -> None:
    match deed:
        case deeds.Damage(amount):
            _change_life(world, target, -amount)
        case deeds.Heal(amount):
            _change_life(world, target, amount)
        case deeds.Destroy():
            _change_life(world, target, -world.get(target, Health).current)
        case deeds.TurnFaceDown() | deeds.Push() | deeds.ReturnToHand() | deeds.Rouse():
            displace(world, deed, target)
        case deeds.TurnFaceUp():
            turn_face_up(world, target)
        case deeds.Call():
            call(world, deed, target)
        case deeds.Draw(amount):
            zones.draw(world, owner_of(world, target), amount)
        case deeds.ChangeMana(amount):
            change_mana(world, owner_of(world, target), amount)
        case deeds.ChangeLand():
            change_land(world, world.get(target, Placed).tile, _changed(world, deed, target))
        case deeds.ChangeDarkness(amount):
            _add_to_tally(world, Tally(darkness=amount))
        case deeds.GainCoins(amount):
            _add_to_tally(world, Tally(coins=amount))
        case deeds.Transform(card, for_one_clash):
            forms.transform(world, target, card, for_one_clash=for_one_clash)
        case deeds.Revive(card):
            forms.revive(world, target, card)
        case Enchant():
            enchant(world, target, deed)
            world.emit(Enchanted(tile_of(world, target), deed.skill))
        case deeds.Afflict(status):
            world.emit(Afflicted(tile_of(world, target), status, statuses.afflict(world, target, deed)))
        case deeds.Cleanse():
            statuses.lift_statuses(world, target, lambda borne: statuses.is_harmful(world, borne))
        case deeds.SkipTurn():
            world.set(target, Stunned())
        case deeds.ModDeed(kind, parameters):
            world.extensions.action_kinds[kind].run(world, actor, target, dict(parameters))
        case _:
            assert_never(deed)


def _changed(world: World, deed: deeds.ChangeLand, spirit: Entity) -> Land:
    land = land_at(world, world.get(spirit, Placed).tile)
    element = world.get(spirit, Spirit).element if deed.to_own else deed.element
    return Land(element or land.element, max(1, min(MAX_LAND_LEVEL, land.level + deed.levels)))


def _change_life(world: World, target: Entity, change: int) -> None:
    if world.has(target, King):
        change_candles(world, owner_of(world, target), change, CandleCause.SKILL)
        return
    health = world.get(target, Health)
    hp = max(0, min(health.printed, health.current + change))
    if hp != health.current:
        world.update(target, Health, current=hp)
        world.emit(HealthChanged(tile_of(world, target), hp - health.current, hp))
    if hp == 0:
        fell(world, target)


def _add_to_tally(world: World, change: Tally) -> None:
    tally = world.find(TABLE, Tally) or Tally()
    world.set(TABLE, Tally(tally.darkness + change.darkness, tally.coins + change.coins))
    world.emit(TallyChanged(change))
