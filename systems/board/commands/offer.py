from components.board import Deck, Discards, Hand, Turn
from components.board_actions import Offer
from components.board_events import Offered
from components.cards import Card
from components.refusals import Refusal
from components.terms import Seat
from systems.board import zones
from systems.board.commands.command import Command, Spirits, card_refusal, hand_card, hand_places
from systems.world import TABLE, World


class OfferCommand(Command[Offer]):
    """Once a turn, discard a card and draw one."""

    def allowed(self, world: World, seat: Seat, own: Spirits) -> list[Offer]:
        return [] if _turn_refusal(world, seat) else [Offer(index) for index in hand_places(world, seat)]

    def refusal(self, world: World, seat: Seat, action: Offer) -> Refusal | None:
        return _turn_refusal(world, seat) or card_refusal(world, seat, action.card)

    def process(self, world: World, seat: Seat, action: Offer) -> None:
        card = hand_card(world, seat, action.card)
        zones.take_from(world, Hand, card)
        zones.add_to(world, Discards, card)
        world.update(TABLE, Turn, offered=True)
        world.emit(Offered(seat, world.get(card, Card).copy))
        zones.draw(world, seat)


def _turn_refusal(world: World, seat: Seat) -> Refusal | None:
    if world.get(TABLE, Turn).offered:
        return Refusal.ALREADY_OFFERED
    # Only the turn's draw reshuffles, so the card would go for nothing.
    return None if zones.cards_in(world, seat, Deck) else Refusal.DECK_EMPTY
