"""Why a choice is greyed. The rules give the refusal; this finds the action to ask them about."""

from components import board_actions as do
from components.board import Phase
from components.board_actions import BoardAction
from components.definitions import CardKind
from components.refusals import Refusal
from game.text.translator import Translator
from game.ui.board.knowledge import SeatKnowledge, Selection
from game.ui.board.layout import InHand, OnKing, OnTile

_OF_THE_PLACE = (
    Refusal.NOT_ADJACENT,
    Refusal.NOT_YOUR_HALF,
    Refusal.TILE_TAKEN,
    Refusal.NOT_A_TARGET,
    Refusal.KING_OUT_OF_REACH,
)
"""Most tiles are refused for one of these, whatever else is wrong."""


def why_not(tr: Translator, seat: SeatKnowledge, focus: object, selection: Selection | None) -> str:
    """Empty unless what has the focus is closed to the player."""
    if isinstance(focus, BoardAction):
        return describe_refusal(tr, seat, focus)
    if seat.view.turn.phase is Phase.OPENING:
        return ""
    if seat.view.clash:
        return describe_refusal(tr, seat, do.PlayItem(focus.place)) if isinstance(focus, InHand) else ""
    if seat.allowed(selection, focus):
        return ""
    if own := seat.selectable(focus):
        return "" if seat.can_act(own) else _why_idle(tr, seat, own)
    if selection and not seat.can_act(selection):
        return _why_idle(tr, seat, selection)
    actions = seat.meanings(selection, focus)
    return describe_refusal(tr, seat, actions[-1]) if actions else ""


def describe_refusal(tr: Translator, seat: SeatKnowledge, action: BoardAction) -> str:
    quote = seat.quote(action)
    if quote.refusal is Refusal.NOT_ENOUGH_MANA:
        return tr("why.mana", price=quote.price, mana=seat.view.sides[seat.view.seat].mana.amount)
    return tr(f"refusal.{quote.refusal}") if quote.refusal else ""


def _why_idle(tr: Translator, seat: SeatKnowledge, thing: Selection) -> str:
    is_card, attacking = isinstance(thing, InHand), seat.view.turn.phase is Phase.BATTLE
    if isinstance(thing, InHand) and seat.hand[thing.place].kind is CardKind.ITEM:
        return tr("why.item")
    places = [*map(OnTile, range(len(seat.view.tiles))), OnKing(seat.foe)]
    actions = [meant[-1] for place in places if (meant := seat.meanings(thing, place))]
    if not is_card:
        attacks: list[BoardAction] = [each for each in actions if isinstance(each, do.AttackSpirit | do.AttackKing)]
        actions = attacks if attacking else seat.commands_for(thing)
    refused = (action for action in actions if seat.quote(action).refusal not in _OF_THE_PLACE)
    if telling := min(refused, key=lambda action: seat.quote(action).refusal is Refusal.DEFILED, default=None):
        return describe_refusal(tr, seat, telling)
    if isinstance(thing, InHand):
        return tr("why.no_room" if seat.hand[thing.place].is_spirit else "refusal.nothing_to_affect")
    return tr("why.no_enemy")
