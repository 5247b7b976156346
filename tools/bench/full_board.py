"""A battle that begins with a spirit on every tile."""

import random

from components.board import MAX_LAND_LEVEL, Board, Land
from components.board_actions import KeepHand
from components.cards import Candles
from components.definitions import Catalog, OpeningSpirit
from components.terms import PLAYER, RANKS, SEATS, CardCopy, Element, Switches
from game import simulation
from game.battle.board_core import BoardBattle
from game.session import Session, standard_options
from systems.board import setup


def full_board(catalog: Catalog, seed: int, lanes: int = 5) -> Session:
    return filled(Session.begin(catalog, standard_options(catalog, seed)), seed, lanes)


def filled(session: Session, seed: int, lanes: int = 5) -> Session:
    """Plays a new run on to its first battle, and deals that battle again."""
    catalog, chance = session.catalog, random.Random(seed)
    while not isinstance(session.battle, BoardBattle):
        simulation.step(session, "novice")
    own = [copy.id for copy in session.view().deck]
    decks = own, catalog.encounters[session.order.encounter].deck
    spirits = [card.id for card in catalog.cards.values() if card.is_spirit]
    places = [(lane - lanes // 2, rank) for lane in range(lanes) for rank in ("front", "back")]
    sides = [
        setup.Side(
            [CardCopy(card) for card in decks[seat]],
            Candles(10, 10),
            start_mana=60,
            opening=[OpeningSpirit(card=chance.choice(spirits), lane=lane, rank=rank) for lane, rank in places],
        )
        for seat in SEATS
    ]
    lands = [Land(chance.choice(list(Element)), chance.randint(1, MAX_LAND_LEVEL)) for _ in range(lanes * RANKS)]
    board = Board(lanes, PLAYER, Switches(), catalog.tuning.board)
    session.battle = BoardBattle(catalog, setup.deal(catalog, board, lands, sides, seed))
    for _ in SEATS:
        session.act(session.battle.acting, KeepHand())
    return session
