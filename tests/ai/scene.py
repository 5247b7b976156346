"""Small positions with cards of their own, so that balancing the game changes no test.

The agent sits in the player's seat, at the bottom. The tiles are:

    3  7  11    next to the enemy king
    2  6  10
    1  5   9
    0  4   8    next to its own king
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from components.board import Board, Deck, Hand, Land, Mana, Phase, Turn
from components.board_actions import BoardAction, Pass
from components.cards import Candles
from components.definitions import CardDef, CardKind, Catalog
from components.skills import Assist, FirstStrike, StatBonus, Unyielding
from components.terms import OPPONENT, PLAYER, RANKS, Bonus, CardCopy, Element, Entity, ItemType, Seat, Switches, Tile
from game.battle.board_core import BoardBattle
from systems.board.facing import enter_board
from systems.board.geometry import NARROW_LANES
from systems.board.setup import empty_board
from systems.cards import king_of, spawn_card
from systems.world import TABLE

IMP = CardDef("imp", {}, cost=20, ap=10, hp=10)
SOLDIER = CardDef("soldier", {}, cost=30, ap=30, hp=30)
OGRE = CardDef("ogre", {}, cost=60, ap=60, hp=60)
WALL = CardDef("wall", {}, cost=30, ap=0, hp=50)
TORTOISE = CardDef("tortoise", {}, cost=30, ap=20, hp=90)
EMBER = CardDef("ember", {}, element=Element.FIRE, cost=30, ap=30, hp=30)
DUELLIST = CardDef("duellist", {}, cost=30, ap=30, hp=10, skills=(FirstStrike(),))
RUNNER = CardDef("runner", {}, cost=30, ap=30, hp=30, skills=(Unyielding(),))
CRONE = CardDef("crone", {}, cost=30, ap=30, hp=30, skills=(Assist(),))
SWORD = CardDef("sword", {}, ItemType.WEAPON, kind=CardKind.ITEM, cost=10, skills=(StatBonus(Bonus(ap=30)),))
SHIELD = CardDef("shield", {}, ItemType.ARMOR, kind=CardKind.ITEM, cost=10, skills=(StatBonus(Bonus(hp=30)),))


class Hidden(NamedTuple):
    """A spirit that was set face down on an earlier turn."""

    card: CardDef


Placing = Mapping[Tile, CardDef | Hidden]


def scene(
    catalog: Catalog,
    own: Placing,
    enemy: Placing | None = None,
    *,
    hand: Sequence[CardDef] = (),
    deck: Sequence[CardDef] = (),
    enemy_hand: Sequence[CardDef] = (),
    enemy_deck: Sequence[CardDef] = (),
    mana: int = 0,
    enemy_candles: int = 10,
    lands: Mapping[Tile, Land] | None = None,
    switches: Switches | None = None,
    round_number: int = 3,
    seat: Seat = PLAYER,
) -> BoardBattle:
    """The start of `seat`'s Prepare step."""
    tuning, cards = catalog.tuning.board, dict(catalog.cards)
    world = empty_board(
        Board(NARROW_LANES, PLAYER, switches or Switches(), tuning),
        [(lands or {}).get(tile, Land()) for tile in range(NARROW_LANES * RANKS)],
        [Candles(tuning.candles, tuning.candles), Candles(enemy_candles, tuning.candles)],
        seed=1,
    )

    def spawn(card: CardDef, owner: Seat) -> Entity:
        cards[card.id] = card
        return spawn_card(world, card, CardCopy(card.id), owner)

    for owner, placing, held, left in ((PLAYER, own, hand, deck), (OPPONENT, enemy or {}, enemy_hand, enemy_deck)):
        piles = Hand(tuple(spawn(card, owner) for card in held)), Deck(tuple(spawn(card, owner) for card in left))
        world.set(king_of(owner), Mana(mana, tuning.income), *piles)
        for tile, placed in placing.items():
            card = placed.card if isinstance(placed, Hidden) else placed
            enter_board(world, spawn(card, owner), tile, face_down=isinstance(placed, Hidden))
    world.set(TABLE, Turn(seat, seat, Phase.PREPARE, round_number))
    return BoardBattle(replace(catalog, cards=cards), world)


def play_turn(battle: BoardBattle, seed: int = 0, agent: str = "novice") -> list[BoardAction]:
    """The agent's actions to the end of its turn or of the battle. The other seat plays no item."""
    actions: list[BoardAction] = []
    while battle.outcome is None and battle.view(PLAYER).turn.seat == PLAYER:
        if battle.acting == PLAYER:
            actions.append(battle.suggest(agent, seed))
            battle.apply(PLAYER, actions[-1])
        else:
            battle.apply(OPPONENT, Pass())
    return actions


def standing(battle: BoardBattle, seat: Seat) -> list[Tile]:
    return [tile for tile, seen in enumerate(battle.view(seat).tiles) if seen.spirit and seen.spirit.owner == seat]
