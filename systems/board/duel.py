"""A board battle between two people, each of whom knows the other's deck list."""

from collections.abc import Sequence

from components.battle import BattleOrder
from components.board import Board, Deck, Hand, Turn
from components.cards import Card
from components.definitions import Catalog, Terrain
from components.terms import Seat
from systems.board.kings import mana_of
from systems.board.secrets import unseen_spirits
from systems.board.setup import Side, deal, scatter
from systems.board.zones import cards_in
from systems.cards import other, owner_of
from systems.clash.fighters import fighters
from systems.clash.items import can_hold
from systems.world import TABLE, World


def deal_duel(
    catalog: Catalog, orders: Sequence[BattleOrder], terrain: Sequence[Terrain], lanes: int, first: Seat
) -> World:
    """Each seat brings what it would bring to a fight of its own."""
    board, seed = Board(lanes, first, orders[first].switches, catalog.tuning.board), orders[first].seed
    sides = [Side(order.deck, order.candles, order.boons, darkness=order.darkness) for order in orders]
    return deal(catalog, board, scatter(terrain, lanes, seed), sides, seed)


def might_play_item(world: World) -> bool:
    """In a clash: whether the acting seat could play an item, for all that the other can tell.

    It is asked of all the seat's hidden cards together, so the answer says nothing of which are in the hand.
    """
    seat: Seat = world.get(TABLE, Turn).acting
    fighter = next(each for each in fighters(world) if owner_of(world, each) == seat)
    hand = cards_in(world, seat, Hand)
    return bool(hand) and any(
        can_hold(world, fighter, card) and world.get(card, Card).cost <= mana_of(world, seat)
        for card in (*hand, *cards_in(world, seat, Deck), *unseen_spirits(world, other(seat)))
    )
