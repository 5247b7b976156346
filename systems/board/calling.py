"""Spirits that a skill brings onto the board from the hand, the deck or the discards."""

from components.board import Board, Deck, Discards, Hand, Placed
from components.cards import Card, Spirit
from components.terms import RANKS, Entity, Seat, Tile
from components.triggers import Call, Pile
from systems.board import zones
from systems.board.facing import place
from systems.board.geometry import depth, distance, is_defiled, on_own_half, spirit_at, tiles
from systems.cards import owner_of
from systems.world import TABLE, World

_ZONES: dict[Pile, zones.Zone] = {Pile.HAND: Hand, Pile.DECK: Deck, Pile.DISCARDS: Discards}


def can_call(world: World, deed: Call, caller: Entity) -> bool:
    seat = owner_of(world, caller)
    return world.has(TABLE, Board) and bool(_answering(world, deed, seat) and _room(world, seat))


def call(world: World, deed: Call, caller: Entity) -> None:
    """Each goes where it could be summoned: next to the caller, or for a king or a spell to the middle front."""
    seat, placed = owner_of(world, caller), world.find(caller, Placed)
    middle = world.get(TABLE, Board).lanes // 2 * RANKS
    near = placed.tile if placed else middle + depth(1, seat)
    room = sorted(_room(world, seat), key=lambda tile: (distance(tile, near), -depth(tile, seat)))
    for spirit, tile in zip(_answering(world, deed, seat)[: deed.amount], room, strict=False):
        zones.take_from(world, _ZONES[deed.pile], spirit)
        place(world, spirit, tile, face_down=False)


def _answering(world: World, deed: Call, seat: Seat) -> list[Entity]:
    """The costliest first. No tie is settled by the order of the deck, which a forecast does not know."""

    def precedence(spirit: Entity) -> tuple[int, str, int, int]:
        card = world.get(spirit, Card)
        return -card.cost, card.copy.id, -card.copy.trained.ap, -card.copy.trained.hp

    cards = zones.cards_in(world, seat, _ZONES[deed.pile])
    called = (card for card in cards if (spirit := world.find(card, Spirit)) and deed.race in ("", spirit.race))
    return sorted(called, key=precedence)


def _room(world: World, seat: Seat) -> list[Tile]:
    own = (tile for tile in tiles(world) if on_own_half(tile, seat))
    return [tile for tile in own if not spirit_at(world, tile) and not is_defiled(world, seat, tile)]
