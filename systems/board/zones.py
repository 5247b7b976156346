"""Cards moving between deck, hand, board and discards."""

from components.board import TURN_MARKS, Deck, Discards, Hand, Spent
from components.board_events import Drew, Reshuffled, SpiritLeft
from components.cards import Card, FaceDown, Fallen, Health, InPlay, Seen
from components.forms import Deferred
from components.terms import Entity, Seat
from systems.board.geometry import lift
from systems.board.kings import tuning_of
from systems.cards import king_of, owner_of
from systems.dice import dice_of
from systems.skills.enchantments import disenchant
from systems.skills.forms import resume_true_form
from systems.skills.statuses import lift_statuses
from systems.world import World

Zone = type[Hand] | type[Deck] | type[Discards] | type[Spent]


def has_zones(world: World, seat: Seat) -> bool:
    """False in a clash that is fought with no board."""
    return world.has(king_of(seat), Hand)


def cards_in(world: World, seat: Seat, zone: Zone) -> tuple[Entity, ...]:
    pile: Hand | Deck | Discards | Spent = world.get(king_of(seat), zone)
    return pile.cards


def add_to(world: World, zone: Zone, card: Entity) -> None:
    seat = owner_of(world, card)
    world.set(king_of(seat), zone((*cards_in(world, seat, zone), card)))


def take_from(world: World, zone: Zone, card: Entity) -> None:
    seat = owner_of(world, card)
    world.set(king_of(seat), zone(tuple(kept for kept in cards_in(world, seat, zone) if kept != card)))


def hand_is_full(world: World, seat: Seat) -> bool:
    return len(cards_in(world, seat, Hand)) >= tuning_of(world).hand_limit


def shuffle_into_deck(world: World, seat: Seat, zone: Zone) -> None:
    with dice_of(world) as dice:
        deck = dice.shuffled(cards_in(world, seat, Deck) + cards_in(world, seat, zone))
    world.set(king_of(seat), zone(), Deck(tuple(deck)))
    world.emit(Reshuffled(seat))


def draw(world: World, seat: Seat, count: int = 1) -> None:
    for card in cards_in(world, seat, Deck)[:count]:
        if not hand_is_full(world, seat):
            take_from(world, Deck, card)
            add_to(world, Hand, card)
            world.emit(Drew(seat, world.get(card, Card).copy))


def leave_board(world: World, spirit: Entity, zone: Zone) -> None:
    """A card that leaves the board heals, is itself again, and is a stranger to the other seat."""
    world.emit(SpiritLeft(lift(world, spirit), fell=world.has(spirit, Fallen)))
    world.remove(spirit, InPlay, FaceDown, Seen, Fallen, Deferred, *TURN_MARKS)
    disenchant(world, spirit)
    lift_statuses(world, spirit)
    resume_true_form(world, spirit)
    world.update(spirit, Health, current=world.get(spirit, Health).printed)
    add_to(world, zone, spirit)


def return_to_hand(world: World, spirit: Entity) -> None:
    leave_board(world, spirit, Discards if hand_is_full(world, owner_of(world, spirit)) else Hand)
