"""What one seat may know: its view of the battle, and its telling of each event."""

from msgspec.structs import replace

from components.base import Event
from components.board import TURN_MARKS, Board, Deck, Discards, Hand, Mana, Placed, Spent, Turn, Victor
from components.board_events import Drew, SpiritPlaced
from components.board_view import BoardView, ClashView, SideView, SpiritView, TileView
from components.cards import Appeared, Candles, Card, FaceDown, Health, Seen
from components.clash import Ambusher, Clash
from components.forms import SHAPES
from components.terms import OPPONENT, PLAYER, CardCopy, Entity, Seat, Tile
from systems.board.geometry import land_at, spirit_at, tiles
from systems.board.zones import Zone, cards_in
from systems.cards import darkness_about, king_of, owner_of, skills_in
from systems.clash.fighters import attacker_and_defender
from systems.skills.enchantments import enchantments_on
from systems.skills.lookup import own_effects
from systems.skills.statuses import statuses_on
from systems.world import TABLE, World


def view_for(world: World, seat: Seat) -> BoardView:
    victor = world.find(TABLE, Victor)
    return BoardView(
        seat=seat,
        board=world.get(TABLE, Board),
        turn=world.get(TABLE, Turn),
        tiles=tuple(_tile(world, tile, seat) for tile in tiles(world)),
        sides=(_side(world, PLAYER), _side(world, OPPONENT)),
        hand=_copies(world, seat, Hand),
        deck=tuple(sorted(_copies(world, seat, Deck), key=repr)),
        clash=_clash(world),
        victor=victor.seat if victor else None,
    )


def told_to(seat: Seat, event: Event) -> Event:
    match event:
        case Drew() | SpiritPlaced(face_down=True) if event.seat != seat:
            return replace(event, card=None)
    return event


def _copies(world: World, seat: Seat, zone: Zone) -> tuple[CardCopy, ...]:
    return tuple(world.get(card, Card).copy for card in cards_in(world, seat, zone))


def _tile(world: World, tile: Tile, seat: Seat) -> TileView:
    spirit = spirit_at(world, tile)
    return TileView(land_at(world, tile), spirit_seen_by(world, spirit, seat) if spirit else None)


def spirit_seen_by(world: World, spirit: Entity, seat: Seat) -> SpiritView:
    owner, seen = owner_of(world, spirit), world.has(spirit, Seen)
    known = seen or owner == seat
    return SpiritView(
        owner=owner,
        card=world.get(spirit, Card).copy if known else None,
        hp=world.get(spirit, Health).current if known else None,
        face_down=world.has(spirit, FaceDown),
        seen=seen,
        appeared=known and world.has(spirit, Appeared),
        marks=tuple(mark() for mark in TURN_MARKS if world.has(spirit, mark)),
        enchantments=enchantments_on(world, spirit),
        shapes=tuple(shape for kind in SHAPES if known and (shape := world.find(spirit, kind))),
        statuses=statuses_on(world, spirit),
    )


def _side(world: World, seat: Seat) -> SideView:
    king = king_of(seat)
    return SideView(
        candles=world.get(king, Candles),
        mana=world.get(king, Mana),
        hand_size=len(cards_in(world, seat, Hand)),
        deck_size=len(cards_in(world, seat, Deck)),
        discards=_copies(world, seat, Discards),
        spent=_copies(world, seat, Spent),
        skills=skills_in(world, own_effects(world, king)),
        darkness=darkness_about(world, seat),
    )


def _clash(world: World) -> ClashView | None:
    if not world.has(TABLE, Clash):
        return None
    attacker, defender = attacker_and_defender(world)
    return ClashView(world.get(attacker, Placed).tile, world.get(defender, Placed).tile, world.has(defender, Ambusher))
