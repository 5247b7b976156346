"""A board battle as one seat may see it. Hidden cards are absent, not masked."""

from components.base import Data
from components.board import Board, Land, Mana, Turn, TurnMark
from components.cards import Candles
from components.forms import Shape
from components.skills import AnySkill, Enchant
from components.terms import CardCopy, Seat, Tile
from components.triggers import Afflict


class SpiritView(Data):
    owner: Seat
    card: CardCopy | None
    hp: int | None
    face_down: bool
    seen: bool
    appeared: bool
    marks: tuple[TurnMark, ...]
    enchantments: tuple[Enchant, ...] = ()
    shapes: tuple[Shape, ...] = ()
    statuses: tuple[Afflict, ...] = ()
    """Each as the deed that would lay it again, with the turns that it has left."""


class TileView(Data):
    land: Land
    spirit: SpiritView | None


class SideView(Data):
    candles: Candles
    mana: Mana
    hand_size: int
    deck_size: int
    discards: tuple[CardCopy, ...]
    spent: tuple[CardCopy, ...]
    skills: tuple[AnySkill, ...]
    darkness: int = 0


class ClashView(Data):
    attacker: Tile
    defender: Tile
    ambush: bool


class BoardView(Data):
    seat: Seat
    board: Board
    turn: Turn
    tiles: tuple[TileView, ...]
    sides: tuple[SideView, SideView]
    hand: tuple[CardCopy, ...]
    deck: tuple[CardCopy, ...]
    """Sorted, since a seat knows what is left in its deck but not in what order."""
    clash: ClashView | None
    victor: Seat | None
