"""Lines up a party and its enemies."""

from components.battle import SUMMONER_PLACE, BattleOrder
from components.cards import Beside, Candles, DeckPlace, Dice, Health, InPlay
from components.definitions import CardDef, Catalog, EncounterDef
from components.party import (
    FIRST_FOE,
    Bout,
    Embodied,
    Member,
    Quarry,
    Repertoire,
    Satchel,
    Sovereign,
    Style,
    Supply,
    Tactics,
)
from components.run import Darkness
from components.terms import HP_PER_CANDLE, OPPONENT, PLAYER, SEATS, CardCopy, Entity, Seat
from components.triggers import Trigger
from systems.cards import give_skills, king_of, spawn_card, spawn_kings
from systems.party.plans import ATTACK
from systems.party.ranks import members
from systems.party.turns import begin_round
from systems.party.verdict import settle
from systems.platform.enemies import encounter_of, enemies_in, enemies_of, has_way_out
from systems.platform.rewards import bonus_between
from systems.skills.queue import announce, announce_to_side
from systems.world import TABLE, World


def active_of(catalog: Catalog, card: CardDef) -> str:
    return card.active if card.active in catalog.actions else f"rite_of_{card.element}"


def summoner_body(catalog: Catalog, order: BattleOrder) -> CardDef:
    """Candles are its HP, so of its levels only the ATK counts."""
    summoner = catalog.summoners[order.summoner]
    return CardDef(
        summoner.id,
        summoner.name,
        ap=summoner.ap + bonus_between(catalog, 1, order.hero.level).ap,
        hp=order.candles.maximum * HP_PER_CANDLE,
        figure=summoner.figure,
        active=summoner.active,
        is_body=True,
    )


def bodies_in(catalog: Catalog, order: BattleOrder) -> dict[int, CardDef]:
    """By place, what those look like who are no card."""
    bodies = {FIRST_FOE + index: enemy.body for index, enemy in enumerate(enemies_in(catalog, order))}
    return bodies | ({0: summoner_body(catalog, order)} if catalog.summoners[order.summoner].fights else {})


def line_up(catalog: Catalog, order: BattleOrder, style: Style) -> World:
    world, encounter, tuning = World(), encounter_of(catalog, order), catalog.tuning.party
    world.consult(catalog)
    bout = Bout(PLAYER, 0, tuning.last_round, tuning.flee_chance, tuning.flee_gain, has_way_out(encounter))
    world.set(TABLE, style, bout, Dice(order.seed))
    spawn_kings(world, order.candles, Candles(1, 1))
    for seat, skills in zip(SEATS, (order.boons, encounter.skills), strict=True):
        give_skills(world, king_of(seat), skills)
        world.set(king_of(seat), Darkness(order.darkness))
    lines = _party(world, catalog, order, style), _enemies(world, catalog, encounter)
    for line, facing in (lines, lines[::-1]):
        for index, fighter in enumerate(line):
            world.set(fighter, Beside((*line[max(0, index - 1) : index], *line[index + 1 : index + 2], *facing)))
    world.set(TABLE, _satchel(world, catalog, order))
    _open(world)
    return world


def _enlist(world: World, card: CardDef, copy: CardCopy, seat: Seat, place: int, hp: int | None = None) -> Entity:
    fighter = spawn_card(world, card, copy, seat)
    world.set(fighter, Member(place), InPlay())
    world.update(
        fighter, Health, current=max(1, world.get(fighter, Health).printed - copy.wounds if hp is None else hp)
    )
    return fighter


def _party(world: World, catalog: Catalog, order: BattleOrder, style: Style) -> list[Entity]:
    party: list[Entity] = []

    def enlist(card: CardDef, copy: CardCopy, deck_place: int, hp: int | None = None) -> Entity:
        party.append(member := _enlist(world, card, copy, PLAYER, len(party), hp))
        world.set(member, DeckPlace(deck_place), Repertoire((*style.basics, active_of(catalog, card))))
        return member

    if catalog.summoners[order.summoner].fights:
        body, hp = summoner_body(catalog, order), order.candles.lit * HP_PER_CANDLE - order.hero.wounds
        world.set(hero := enlist(body, CardCopy(body.id, level=order.hero.level), SUMMONER_PLACE, hp), Sovereign())
        world.set(king_of(PLAYER), Embodied(hero))
    for place in order.party:
        enlist(catalog.cards[order.deck[place].id], order.deck[place], place)
    return party


def _enemies(world: World, catalog: Catalog, encounter: EncounterDef) -> list[Entity]:
    enemies, line = enemies_of(catalog, encounter), []
    for index, enemy in enumerate(enemies):
        foe = _enlist(world, enemy.body, CardCopy(enemy.body.id, level=enemy.level), OPPONENT, FIRST_FOE + index)
        world.set(foe, Repertoire(enemy.actions or (ATTACK,)), Tactics(enemy.bolts_below))
        line.append(foe)
    world.set(king_of(OPPONENT), Embodied(line[0]))
    if not encounter.enemies:  # the opponent in person
        world.set(line[0], Sovereign())
    if has_way_out(encounter) and enemies[0].recruit and sum(bool(enemy.recruit) for enemy in enemies) == 1:
        world.set(line[0], Quarry())
    return line


def _satchel(world: World, catalog: Catalog, order: BattleOrder) -> Satchel:
    cards = [(catalog.cards[copy.id], copy) for copy in order.deck]
    usable = [(catalog.goods[goods], count) for goods, count in order.goods]
    return Satchel(
        tuple(spawn_card(world, card, copy, PLAYER) for card, copy in cards if not card.is_spirit),
        tuple(Supply(goods.id, goods.action, count) for goods, count in usable if goods.action),
    )


def _open(world: World) -> None:
    for seat in SEATS:
        announce_to_side(world, Trigger.OPENING, seat)
    for fighter in members(world).values():
        announce(world, Trigger.APPEAR, fighter)
    if not settle(world):
        begin_round(world)
    world.take_events()
