"""What every command is, and the checks that several share."""

from collections.abc import Iterable
from typing import ClassVar, Generic, TypeVar

import esper

from components.base import Component
from components.board import Hand, Phase
from components.cards import Stunned
from components.refusals import Refusal
from components.terms import Entity, Seat, Tile
from systems.board.facing import is_rooted
from systems.board.geometry import adjacent, spirit_at, standing_at, tiles
from systems.board.zones import cards_in
from systems.cards import owner_of
from systems.world import World

A = TypeVar("A")
Bars = tuple[tuple[type[Component], Refusal], ...]
Spirits = dict[Tile, Entity]


class Command(esper.Processor, Generic[A]):
    """The phase and the mana are checked, and the price is paid, by `battle.py`."""

    phases: ClassVar[tuple[Phase, ...]] = (Phase.PREPARE,)
    capped: ClassVar[bool] = True
    """False for the commands that lead on, which the cap on a turn's actions never bars."""
    pays_at_once: ClassVar[bool] = True

    def allowed(self, world: World, seat: Seat, own: Spirits) -> Iterable[A]:
        """Every action that `refusal` would let through. It asks the same checks, but each of them only once."""
        raise NotImplementedError

    def refusal(self, world: World, seat: Seat, action: A) -> Refusal | None:
        return None

    def price(self, world: World, seat: Seat, action: A) -> int:
        """Asked only once `refusal` has found nothing."""
        return 0

    def process(self, world: World, seat: Seat, action: A) -> None:
        raise NotImplementedError


def hand_card(world: World, seat: Seat, index: int) -> Entity:
    return cards_in(world, seat, Hand)[index]


def hand_places(world: World, seat: Seat) -> range:
    return range(len(cards_in(world, seat, Hand)))


def card_refusal(world: World, seat: Seat, index: int) -> Refusal | None:
    return None if index in hand_places(world, seat) else Refusal.NO_SUCH_CARD


def spirit_refusal(world: World, seat: Seat, tile: Tile, bars: Bars) -> Refusal | None:
    """The tile must hold a spirit of the seat's own that carries none of the barring components."""
    if tile not in tiles(world):
        return Refusal.NO_SUCH_TILE
    spirit = spirit_at(world, tile)
    if spirit is None or owner_of(world, spirit) != seat:
        return Refusal.NOT_YOUR_SPIRIT
    return _barred(world, spirit, bars)


def _barred(world: World, spirit: Entity, bars: Bars) -> Refusal | None:
    row = world.row(spirit)
    if Stunned in row:
        return Refusal.IS_STUNNED
    for kind, refusal in bars:
        if kind in row:
            return refusal
    return None


def unbarred(world: World, own: Spirits, bars: Bars) -> list[Tile]:
    return [tile for tile, spirit in own.items() if not _barred(world, spirit, bars)]


def mover_refusal(world: World, seat: Seat, tile: Tile, bars: Bars) -> Refusal | None:
    """For moving and attacking, which a defensive spirit cannot do."""
    if refusal := spirit_refusal(world, seat, tile, bars):
        return refusal
    return Refusal.IS_DEFENSIVE if is_rooted(world, standing_at(world, tile)) else None


def movers(world: World, own: Spirits, bars: Bars) -> list[Tile]:
    return [tile for tile, spirit in own.items() if not (_barred(world, spirit, bars) or is_rooted(world, spirit))]


def step_refusal(world: World, tile: Tile, to: Tile) -> Refusal | None:
    return None if to in adjacent(world, tile) else Refusal.NOT_ADJACENT
