"""Lays out a board battle."""

from collections.abc import Sequence
from typing import NamedTuple

from components.battle import BattleOrder
from components.board import Board, Deck, Discards, Hand, Land, Mana, Phase, Spent, Turn
from components.cards import Candles, DeckPlace, Dice
from components.definitions import Catalog, EncounterDef, OpeningSpirit, Terrain
from components.run import Darkness
from components.skills import AnySkill
from components.terms import OPPONENT, PLAYER, RANKS, CardCopy, Seat, Switches, Tile
from systems.board import zones
from systems.board.facing import enter_board
from systems.board.geometry import NARROW_LANES, WIDE_LANES, on_own_half
from systems.board.settling import settle
from systems.cards import give_skills, king_of, spawn_card, spawn_kings
from systems.dice import Stream, derive_seed
from systems.platform.enemies import encounter_of
from systems.world import TABLE, World


class Side(NamedTuple):
    deck: Sequence[CardCopy]
    candles: Candles
    skills: Sequence[AnySkill] = ()
    start_mana: int = 0
    income_change: int = 0
    opening: Sequence[OpeningSpirit] = ()
    darkness: int = 0


def empty_board(board: Board, lands: Sequence[Land], candles: Sequence[Candles], seed: int) -> World:
    """The table, the kings and the tiles, in the order that `king_of` and `tile_entity` count on."""
    world = World()
    world.set(TABLE, board, Dice(seed), Turn(board.first, board.first, Phase.OPENING))
    spawn_kings(world, *candles)
    for land in lands:
        world.spawn(land)
    for seat in (PLAYER, OPPONENT):
        world.set(king_of(seat), Hand(), Deck(), Discards(), Spent())
    return world


def scatter(terrain: Sequence[Terrain], lanes: int, seed: int) -> list[Land]:
    """Each half gets the same land, turned about the middle. A wide board repeats it in proportion."""
    dice, count = Stream(derive_seed(seed, "land")), lanes * RANKS
    lands = [Land()] * count
    half = dice.shuffled(tile for tile in range(count) if on_own_half(tile, PLAYER))
    for index, tile in enumerate(half[: len(terrain) * lanes // NARROW_LANES]):
        patch = terrain[index % len(terrain)]
        lands[tile] = lands[count - 1 - tile] = Land(patch.element, patch.level)
    return lands


def deal(catalog: Catalog, board: Board, lands: Sequence[Land], sides: Sequence[Side], seed: int) -> World:
    world = empty_board(board, lands, [side.candles for side in sides], seed)
    world.consult(catalog)
    tuning = board.tuning
    income = tuning.wide_income if board.lanes == WIDE_LANES else tuning.income
    for seat, side in enumerate(sides):
        mana = side.start_mana + (0 if seat == board.first else tuning.second_player_mana)
        world.set(king_of(seat), Mana(min(mana, tuning.mana_limit), max(0, income + side.income_change)))
        give_skills(world, king_of(seat), side.skills)
        world.set(king_of(seat), Darkness(side.darkness))
        for place, copy in enumerate(side.deck):
            world.set(card := spawn_card(world, catalog.cards[copy.id], copy, seat), DeckPlace(place))
            zones.add_to(world, Hand, card)
        zones.shuffle_into_deck(world, seat, Hand)
        zones.draw(world, seat, tuning.opening_hand)
    for seat, side in enumerate(sides):
        for placed in side.opening:
            spirit = spawn_card(world, catalog.cards[placed.card], CardCopy(placed.card), seat)
            enter_board(world, spirit, _opening_tile(placed, seat, board.lanes), face_down=placed.face_down)
    settle(world)
    world.take_events()
    return world


def deal_encounter(catalog: Catalog, order: BattleOrder) -> World:
    encounter, tuning = encounter_of(catalog, order), catalog.tuning.board
    lanes = WIDE_LANES if order.wide else NARROW_LANES
    board = Board(lanes, OPPONENT if encounter.goes_first else PLAYER, _switches(encounter, order.switches), tuning)
    opponent = Side(
        [CardCopy(card) for card in encounter.deck],
        Candles(*[encounter.candles or tuning.candles] * 2),
        encounter.skills,
        encounter.start_mana,
        encounter.income_change,
        encounter.opening,
        order.darkness,  # the dark that the summoner brings feeds both sides
    )
    sides = (Side(order.deck, order.candles, order.boons, darkness=order.darkness), opponent)
    world = deal(catalog, board, scatter(encounter.terrain, lanes, order.seed), sides, order.seed)
    if order.on_trial:
        zones.add_to(world, Hand, spawn_card(world, catalog.cards[order.on_trial.id], order.on_trial, PLAYER))
        world.update(king_of(PLAYER), Mana, amount=tuning.mana_limit)
    return world


def _switches(encounter: EncounterDef, of_run: Switches) -> Switches:
    return Switches(encounter.rules.clash or of_run.clash, encounter.rules.stalemate or of_run.stalemate)


def _opening_tile(placed: OpeningSpirit, seat: Seat, lanes: int) -> Tile:
    steps_out = 1 if placed.rank == "front" else 0
    return (lanes // 2 + placed.lane) * RANKS + (steps_out if seat == PLAYER else RANKS - 1 - steps_out)
