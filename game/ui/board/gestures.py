"""Which actions the player could mean by pointing at things. Whether they are legal is for the rules to say."""

from components import board_actions as do
from components.board_actions import BoardAction
from components.board_view import BoardView
from components.terms import OPPONENT
from game.ui.board.layout import InHand, OnKing, OnTile

Selection = InHand | OnTile


def selectable(view: BoardView, thing: object) -> Selection | None:
    if isinstance(thing, InHand) and thing.place < len(view.hand):
        return thing
    if isinstance(thing, OnTile) and (spirit := view.tiles[thing.tile].spirit) and spirit.owner == view.seat:
        return thing
    return None


def meanings(view: BoardView, selection: Selection | None, target: object) -> list[BoardAction]:
    match selection, target:
        case InHand(card), OnTile(tile):
            return [do.Summon(card, tile), do.SetFaceDown(card, tile)]
        case OnTile(tile), OnKing(seat) if seat == OPPONENT:
            return [do.AttackKing(tile)]
        case OnTile(tile), OnTile(to) if to != tile:
            spirit = view.tiles[to].spirit
            if spirit is None:
                return [do.Move(tile, to)]
            return [do.Swap(tile, to) if spirit.owner == view.seat else do.AttackSpirit(tile, to)]
    return []


def commands_for(view: BoardView, selection: Selection | None) -> list[BoardAction]:
    """Those that need no target."""
    match selection:
        case InHand(card):
            return [do.Offer(card)]
        case OnTile(tile):
            spirit = view.tiles[tile].spirit
            return [do.Appear(tile)] if spirit and spirit.face_down else [do.Raise(tile), do.Lurk(tile)]
    return []
