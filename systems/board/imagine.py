"""A scratch battle built from one seat's view, with what the seat cannot see dealt at random."""

from collections.abc import Sequence

from components.board import Deck, Discards, Hand, Spent
from components.board_view import BoardView, SpiritView
from components.cards import Appeared, FaceDown, Fallen, Health, InPlay, Seen
from components.clash import Ambusher
from components.definitions import Catalog
from components.run import Darkness
from components.terms import CardCopy, Entity, Role, Seat, Tile
from systems.board.clashes import stage_clash
from systems.board.geometry import lift, put, standing_at
from systems.board.setup import empty_board
from systems.board.sight import spirit_seen_by
from systems.board.zones import Zone
from systems.cards import give_skills, king_of, other, owner_of, spawn_card
from systems.dice import Stream
from systems.skills.enchantments import enchant
from systems.skills.statuses import afflict
from systems.world import TABLE, World


def imagine(view: BoardView, catalog: Catalog, seed: int, strangers: Sequence[CardCopy] = ()) -> World:
    """`strangers` are what an unknown card may be: with none, any spirit."""
    dice = Stream(seed)
    world = empty_board(view.board, [tile.land for tile in view.tiles], [side.candles for side in view.sides], seed)
    world.consult(catalog)
    world.set(TABLE, view.turn)
    strangers = strangers or [
        CardCopy(card.id) for card in catalog.cards.values() if card.is_spirit and not card.is_body
    ]

    def spawn(copy: CardCopy | None, seat: Seat) -> Entity:
        copy = copy or dice.choice(strangers)
        return spawn_card(world, catalog.cards[copy.id], copy, seat)

    for seat, side in enumerate(view.sides):
        own = seat == view.seat
        piles: dict[Zone, tuple[CardCopy | None, ...]] = {
            Hand: view.hand if own else (None,) * side.hand_size,
            Deck: tuple(dice.shuffled(view.deck)) if own else (None,) * side.deck_size,
            Discards: side.discards,
            Spent: side.spent,
        }
        for zone, copies in piles.items():
            world.set(king_of(seat), zone(tuple(spawn(copy, seat) for copy in copies)))
        world.set(king_of(seat), side.mana, Darkness(side.darkness))
        give_skills(world, king_of(seat), side.skills)

    for tile, seen in enumerate(view.tiles):
        if seen.spirit:
            spirit = spawn(seen.spirit.card, seen.spirit.owner)
            put(world, spirit, tile)
            _copy_state(world, spirit, seen.spirit)

    if view.clash:
        stage_clash(world, {Role.ATTACKER: view.clash.attacker, Role.DEFENDER: view.clash.defender})
        if view.clash.ambush:
            world.set(standing_at(world, view.clash.defender), Ambusher())
    return world


def deal_again(world: World, catalog: Catalog, tile: Tile, copy: CardCopy) -> None:
    """Supposes that the unseen spirit on a tile is another card."""
    old = standing_at(world, tile)
    seat = owner_of(world, old)
    seen = spirit_seen_by(world, old, other(seat))
    lift(world, old)
    world.remove(old, InPlay)
    put(world, spirit := spawn_card(world, catalog.cards[copy.id], copy, seat), tile)
    _copy_state(world, spirit, seen)


def _copy_state(world: World, spirit: Entity, seen: SpiritView) -> None:
    states = {FaceDown: seen.face_down, Seen: seen.seen, Appeared: seen.appeared, Fallen: seen.hp == 0}
    world.set(spirit, InPlay(), *seen.marks, *seen.shapes, *(kind() for kind, holds in states.items() if holds))
    if seen.hp is not None:
        world.update(spirit, Health, current=seen.hp)
    for enchantment in seen.enchantments:
        enchant(world, spirit, enchantment)
    for status in seen.statuses:
        afflict(world, spirit, status)
