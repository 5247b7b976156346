"""Which cards to keep, by rule of thumb. A search would see the one card that it imagined on top of the deck."""

from components.board_actions import Offer
from components.board_view import BoardView
from components.definitions import Catalog

OPENING_SPIRITS = 2
ENOUGH_SPIRITS = 2


def keeps_hand(catalog: Catalog, view: BoardView) -> bool:
    return sum(catalog.cards[copy.id].is_spirit for copy in view.hand) >= OPENING_SPIRITS


def card_to_offer(catalog: Catalog, view: BoardView) -> Offer | None:
    """A card that does nothing, or a spare trick when spirits run short. The discard comes round again."""
    hand = [catalog.cards[copy.id] for copy in view.hand]
    if not any(catalog.cards[copy.id].is_spirit for copy in view.deck):
        return None
    tricks = [place for place, card in enumerate(hand) if not card.is_spirit]
    spirits = len(hand) - len(tricks)
    idle = [place for place in tricks if not hand[place].skills]
    if idle or (tricks and (not spirits or (spirits < ENOUGH_SPIRITS and len(tricks) > 1))):
        return Offer((idle or tricks)[0])
    return None
