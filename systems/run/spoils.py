"""What a fight leaves the summoner with: wounds, and after a victory experience and loot."""

from collections import Counter

from msgspec.structs import replace

from components.battle import SUMMONER_PLACE, BattleOutcome, BattleResult, Hero
from components.cards import Candles
from components.definitions import COINS, CardKind, Catalog, EncounterKind
from components.run import Change, Collection, Fight, Gain, Report, Spoils
from components.terms import CardCopy, Rarity
from systems.dice import dice_of
from systems.platform import rewards
from systems.platform.enemies import encounter_of
from systems.run import pools
from systems.run.summoner import (
    SUMMONER,
    charms_of,
    deck_of,
    inventory_of,
    pull_of_the_abyss,
    strengthened,
    summed,
    undergo,
)
from systems.world import World


def gather_spoils(world: World, catalog: Catalog, fight: Fight, outcome: BattleOutcome, gifts: Change) -> Spoils:
    """`gifts` are what the listeners for a victory have added."""
    order, encounter = fight.order, encounter_of(catalog, fight.order)
    enemies = rewards.defeated(catalog, encounter, outcome)
    _take_wounds(world, outcome)
    gains = _share_out(world, catalog, outcome, rewards.share_of_experience(enemies, len(outcome.survivors)))
    change, loot, choice = Change(darkness=outcome.darkness), Counter[str](), tuple[CardCopy, ...]()
    if outcome.result is BattleResult.VICTORY:
        with dice_of(world) as dice:
            loot = rewards.roll_loot(dice, [*encounter.loot, *(entry for enemy in enemies for entry in enemy.loot)])
            offered = catalog.tuning.run.general_spirits if encounter.kind is EncounterKind.MIDDLE_GENERAL else 0
            choice = pools.draw_cards(dice, pools.collectible(catalog, CardKind.SPIRIT), {Rarity.RARE: 1}, offered)
        darkness = outcome.darkness + pull_of_the_abyss(catalog, order.darkness)
        change = Change(darkness=darkness, coins=outcome.coins + loot.pop(COINS, 0))
        loot = +Counter({item: _worth_keeping(world, catalog, item, count) for item, count in loot.items()})
        change = summed(summed(replace(change, stow=tuple(loot.items())), fight.prize), gifts)
    undergo(world, catalog, Change(stow=tuple((goods, -count) for goods, count in Counter(outcome.used).items())))
    report = undergo(world, catalog, change) if outcome.result is not BattleResult.DEFEAT else Report()
    if outcome.result is BattleResult.DEFEAT:
        world.update(SUMMONER, Candles, lit=0)
    cards = tuple(CardCopy(item) for item in loot.elements() if item in catalog.cards)
    return Spoils(
        order.encounter, report, cards, choice, outcome.result, gains, order.enemies, order.backdrop, fight.then
    )


def _take_wounds(world: World, outcome: BattleOutcome) -> None:
    wounds = dict(outcome.wounds)
    lit = outcome.candles
    if outcome.result is BattleResult.ESCAPED:  # or a fight could be begun only to heal in it
        lit = min(lit, world.get(SUMMONER, Candles).lit)
    world.update(SUMMONER, Candles, lit=max(0, lit))
    if SUMMONER_PLACE in wounds:
        world.update(SUMMONER, Hero, wounds=wounds[SUMMONER_PLACE])
    deck = (replace(copy, wounds=wounds.get(place, copy.wounds)) for place, copy in enumerate(deck_of(world)))
    world.set(SUMMONER, Collection(tuple(deck)))


def _share_out(world: World, catalog: Catalog, outcome: BattleOutcome, share: int) -> tuple[Gain, ...]:
    """A level adds to a spirit's printed figures."""
    deck, gains = list(deck_of(world)), []
    for place in outcome.survivors if outcome.result is BattleResult.VICTORY else ():
        before = world.get(SUMMONER, Hero) if place == SUMMONER_PLACE else deck[place]
        exp = before.exp + share
        level = max(before.level, rewards.level_at(catalog, exp))
        if place == SUMMONER_PLACE:
            world.update(SUMMONER, Hero, exp=exp, level=level)
        else:
            bonus = rewards.bonus_between(catalog, before.level, level)
            deck[place] = strengthened(catalog, replace(deck[place], exp=exp, level=level), bonus)
        gains.append(Gain(None if place == SUMMONER_PLACE else deck[place], share, exp, level, level - before.level))
    world.set(SUMMONER, Collection(tuple(deck)))
    return tuple(gains)


def _worth_keeping(world: World, catalog: Catalog, item: str, count: int) -> int:
    """A charm is worn only once, and a card that could never be played is left lying."""
    if item not in catalog.cards:
        return count
    if catalog.cards[item].kind is CardKind.CHARM:
        count = 0 if item in charms_of(world) or item in inventory_of(world) else 1
    return count if pools.is_of_use(catalog, catalog.cards[item]) else 0
