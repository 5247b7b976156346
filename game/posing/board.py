"""A board battle in its fourth round, with the player to act."""

from typing import NamedTuple

from components.board import Board, Hand, Land, Mana, Turn
from components.board_actions import KeepHand
from components.cards import Candles
from components.definitions import Catalog
from components.terms import OPPONENT, PLAYER, RANKS, SEATS, CardCopy, Element, Seat, Switches, Tile
from components.triggers import Afflict
from game.battle.board_core import BoardBattle
from game.posing.road import DUSK, EARLY, LATE, SEED, Wayfarer
from game.session import Session
from systems.board import setup, zones
from systems.board.facing import enter_board
from systems.board.geometry import NARROW_LANES, WIDE_LANES
from systems.board.settling import settle
from systems.cards import king_of, spawn_card
from systems.skills.statuses import afflict
from systems.world import TABLE


class Placed(NamedTuple):
    seat: Seat
    card: str
    status: str = ""
    face_down: bool = False


SPIRIT, ITEM, SPELL = range(3)
"""Places in the hand."""
_HAND = ("kyubi", "sickle", "straw_nail", "tengu", "salt_circle")

HIDDEN, EMPTY, AT_THE_KING, ATTACKER, DEFENDER = 0, 4, 3, 5, 6
"""Tiles, of which every board has these."""
_SPIRITS: dict[Tile, Placed] = {
    HIDDEN: Placed(PLAYER, "rokurokubi", face_down=True),
    2: Placed(OPPONENT, "karakasa", "poison"),
    AT_THE_KING: Placed(PLAYER, "wanyudo"),
    ATTACKER: Placed(PLAYER, "gashadokuro"),
    DEFENDER: Placed(OPPONENT, "yurei"),
    9: Placed(PLAYER, "kappa", "ward"),
    10: Placed(OPPONENT, "jorogumo", "curse"),
    11: Placed(OPPONENT, "nopperabo", face_down=True),
    12: Placed(PLAYER, "kodama"),
    13: Placed(PLAYER, "yuki_onna", "poison"),
    15: Placed(OPPONENT, "nurikabe", "stun"),
    17: Placed(PLAYER, "nekomata"),
    18: Placed(OPPONENT, "ushi_oni", "ward"),
}
_LANDS: dict[Tile, Land] = {
    1: Land(Element.WIND, 1),
    2: Land(Element.WIND, 2),
    ATTACKER: Land(Element.EARTH, 2),
    DEFENDER: Land(Element.WATER, 1),
    8: Land(Element.FIRE, 1),
    9: Land(Element.WATER, 3),
    10: Land(Element.EARTH, 1),
    14: Land(Element.FIRE, 2),
    17: Land(Element.FIRE, 1),
    18: Land(Element.WATER, 2),
}
_ROUND, _MANA, _CANDLES_OUT = 4, 80, 1


def mid_battle(catalog: Catalog, encounter: str, *, wide: bool = False, darkness: int = DUSK) -> Session:
    session = Wayfarer(catalog, LATE if wide else EARLY, darkness).facing(encounter, "board")
    order, tuning, lanes = session.order, catalog.tuning.board, WIDE_LANES if wide else NARROW_LANES
    foe = catalog.encounters[encounter]
    theirs, most = [CardCopy(card) for card in foe.deck], foe.candles or tuning.candles
    sides = (
        setup.Side(order.deck, order.candles, darkness=darkness),
        setup.Side(
            theirs, Candles(max(1, most - _CANDLES_OUT), most), income_change=foe.income_change, darkness=darkness
        ),
    )
    lands = [_LANDS.get(tile, Land()) for tile in range(lanes * RANKS)]
    world = setup.deal(catalog, Board(lanes, PLAYER, Switches(), tuning), lands, sides, SEED)
    session.battle = battle = BoardBattle(catalog, world)
    for _ in SEATS:
        battle.apply(battle.acting, KeepHand())

    zones.shuffle_into_deck(world, PLAYER, Hand)
    for card in _HAND:
        zones.add_to(world, Hand, spawn_card(world, catalog.cards[card], CardCopy(card), PLAYER))
    for tile, (seat, card, status, face_down) in _SPIRITS.items():
        if tile < len(lands):
            spirit = spawn_card(world, catalog.cards[card], CardCopy(card), seat)
            enter_board(world, spirit, tile, face_down=face_down)
            if status:
                afflict(world, spirit, Afflict(status))
    settle(world)
    world.take_events()
    world.update(TABLE, Turn, round=_ROUND)
    world.update(king_of(PLAYER), Mana, amount=_MANA)
    return session
