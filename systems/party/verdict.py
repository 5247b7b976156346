"""What follows every action in a party fight, and what a finished one tells the platform."""

from components.battle import SUMMONER_PLACE, BattleOutcome, BattleResult
from components.board import Tally
from components.board_events import SpiritLeft
from components.cards import Candles, DeckPlace, Fallen, Health, InPlay
from components.forms import TrueForm
from components.party import FIRST_FOE, Bout, Embodied, Ended, Fled, Member, Points, Quarry, Satchel
from components.terms import HP_PER_CANDLE, OPPONENT, PLAYER, Entity
from components.triggers import Trigger
from systems.cards import king_of
from systems.party.plans import scatter_if_bereft
from systems.party.ranks import is_standing, members, standing
from systems.skills.enchantments import disenchant
from systems.skills.queue import announce_to_side
from systems.skills.statuses import lift_statuses
from systems.skills.triggers import FIRE_TRIGGERS
from systems.world import TABLE, World


def settle(world: World) -> bool:
    """Skills fire and the fallen leave. Returns whether the fight is over."""
    FIRE_TRIGGERS.process(world)
    if not world.has(TABLE, Ended) and (result := _result(world)):
        end_fight(world, result)
    for fighter in (fighter for fighter in world.having(Fallen) if world.has(fighter, InPlay)):
        world.remove(fighter, InPlay, Points)
        disenchant(world, fighter)
        lift_statuses(world, fighter)
        world.emit(SpiritLeft(world.get(fighter, Member).place, fell=True))
    scatter_if_bereft(world)
    return world.has(TABLE, Ended)


def end_fight(world: World, result: BattleResult) -> None:
    """As on the board, a king who wins as it falls keeps a light, whatever its charms then cost."""
    world.set(TABLE, Ended(result))
    if result is not BattleResult.DEFEAT:
        _keep_a_light(world)
    if result is BattleResult.VICTORY:
        announce_to_side(world, Trigger.BATTLE_WON, PLAYER)
        FIRE_TRIGGERS.process(world)
        _keep_a_light(world)


def outcome_of(world: World) -> BattleOutcome | None:
    if (ended := world.find(TABLE, Ended)) is None:
        return None
    fighters, tally = members(world), world.find(TABLE, Tally) or Tally()
    party = {world.get(member, DeckPlace).place: member for place, member in fighters.items() if place < FIRST_FOE}
    wounds = {place: _lacking(world, member) for place, member in party.items()}
    candles = max(1, world.get(king_of(PLAYER), Candles).lit)
    if embodied := world.find(king_of(PLAYER), Embodied):
        hp = world.get(embodied.fighter, Health).current
        candles = -(-hp // HP_PER_CANDLE)
        wounds[SUMMONER_PLACE] = candles * HP_PER_CANDLE - hp
    return BattleOutcome(
        ended.result,
        0 if ended.result is BattleResult.DEFEAT else candles,
        tally.darkness,
        tally.coins,
        survivors=tuple(place for place, member in party.items() if is_standing(world, member)),
        wounds=tuple(wounds.items()),
        fled=tuple(place - FIRST_FOE for place, foe in fighters.items() if place >= FIRST_FOE and world.has(foe, Fled)),
        used=world.get(TABLE, Satchel).used,
    )


def _result(world: World) -> BattleResult | None:
    foes = [foe for place, foe in members(world).items() if place >= FIRST_FOE]
    if not standing(world, OPPONENT):
        lost = all(world.has(foe, Fled) for foe in foes) or any(world.has(q, Fled) for q in world.having(Quarry))
        return BattleResult.ESCAPED if lost and world.get(TABLE, Bout).has_way_out else BattleResult.VICTORY
    if _fallen_summoner(world):
        return BattleResult.DEFEAT
    if not standing(world, PLAYER):
        return BattleResult.ESCAPED if set(world.having(Fled)) - set(foes) else BattleResult.DEFEAT
    return BattleResult.ESCAPED if any(world.has(quarry, Fled) for quarry in world.having(Quarry)) else None


def _keep_a_light(world: World) -> None:
    if summoner := _fallen_summoner(world):
        world.remove(summoner, Fallen)
        world.update(summoner, Health, current=HP_PER_CANDLE)


def _fallen_summoner(world: World) -> Entity | None:
    embodied = world.find(king_of(PLAYER), Embodied)
    return embodied.fighter if embodied and world.has(embodied.fighter, Fallen) else None


def _lacking(world: World, member: Entity) -> int:
    true = world.find(member, TrueForm)
    return max(0, (true.form.health if true else world.get(member, Health)).printed - world.get(member, Health).current)
