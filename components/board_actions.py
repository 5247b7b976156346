"""What a seat can do on the board.

Actions name tiles and places in the hand, never entities: so they tell nothing of hidden cards,
and mean the same in the real battle as in one imagined from a view.
"""

from components.base import Data, Tagged
from components.refusals import Refusal
from components.terms import Tile


class KeepHand(Tagged):
    pass


class Redraw(Tagged):
    pass


class Summon(Tagged):
    card: int
    tile: Tile


class SetFaceDown(Tagged):
    card: int
    tile: Tile


class Appear(Tagged):
    tile: Tile


class Lurk(Tagged):
    tile: Tile


class Move(Tagged):
    tile: Tile
    to: Tile


class Swap(Tagged):
    tile: Tile
    to: Tile


class Raise(Tagged):
    tile: Tile


class Cast(Tagged):
    card: int
    tile: Tile | None = None


class Offer(Tagged):
    card: int


class AttackSpirit(Tagged):
    tile: Tile
    to: Tile


class AttackKing(Tagged):
    tile: Tile


class PlayItem(Tagged):
    """An item, or a spirit as an assist."""

    card: int


class Pass(Tagged):
    pass


class EndTurn(Tagged):
    pass


class Concede(Tagged):
    pass


BoardAction = (
    KeepHand
    | Redraw
    | Summon
    | SetFaceDown
    | Appear
    | Lurk
    | Move
    | Swap
    | Raise
    | Cast
    | Offer
    | AttackSpirit
    | AttackKing
    | PlayItem
    | Pass
    | EndTurn
    | Concede
)


class Quote(Data):
    """What an action would cost, and why it would be refused, if it would."""

    price: int
    refusal: Refusal | None
