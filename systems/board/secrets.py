"""What a seat does not know. Undo closes, and a forecast stops being sure, when any of it comes out."""

from components.board import Deck, Hand
from components.cards import FaceDown, Health, Seen
from components.terms import Entity, Seat
from systems.board.zones import cards_in
from systems.cards import other, owner_of
from systems.world import World


def unseen_spirits(world: World, seat: Seat) -> list[Entity]:
    """The other seat's, on the board."""
    return [each for each in world.having(FaceDown) if owner_of(world, each) != seat and not world.has(each, Seen)]


def hidden_cards(world: World, seat: Seat) -> frozenset[object]:
    """A face-down spirit counts with its HP, since a wound would tell something of it."""
    lying = ((spirit, world.get(spirit, Health).current) for spirit in unseen_spirits(world, seat))
    return frozenset((*cards_in(world, other(seat), Hand), *cards_in(world, other(seat), Deck), *lying))
