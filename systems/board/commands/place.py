"""Summon and Set."""

from typing import ClassVar, Generic, TypeVar

from components.board import Board, Hand
from components.board_actions import SetFaceDown, Summon
from components.cards import Card, Spirit
from components.refusals import Refusal
from components.terms import Entity, Seat, Tile
from systems.board import zones
from systems.board.commands.command import Command, Spirits, card_refusal, hand_card
from systems.board.facing import place
from systems.board.geometry import half_of, is_defiled, on_own_half, spirit_at, tiles
from systems.board.kings import tuning_of
from systems.world import TABLE, World

P = TypeVar("P", Summon, SetFaceDown)


class _Place(Command[P], Generic[P]):
    action: type[P]
    face_down: ClassVar[bool]

    def allowed(self, world: World, seat: Seat, own: Spirits) -> list[P]:
        hand = zones.cards_in(world, seat, Hand)
        places = [index for index, card in enumerate(hand) if not self._card_refusal(world, card)]
        half = half_of(world.get(TABLE, Board).lanes, seat) if places else ()
        free = [tile for tile in half if tile not in own and not _tile_refusal(world, seat, tile)]
        return [self.action(index, tile) for index in places for tile in free]

    def refusal(self, world: World, seat: Seat, action: P) -> Refusal | None:
        if refusal := card_refusal(world, seat, action.card):
            return refusal
        if refusal := self._card_refusal(world, hand_card(world, seat, action.card)):
            return refusal
        if action.tile not in tiles(world):
            return Refusal.NO_SUCH_TILE
        return _tile_refusal(world, seat, action.tile) if on_own_half(action.tile, seat) else Refusal.NOT_YOUR_HALF

    def _card_refusal(self, world: World, card: Entity) -> Refusal | None:
        if not world.has(card, Spirit):
            return Refusal.NOT_A_SPIRIT
        too_dear = self.face_down and world.get(card, Card).cost > tuning_of(world).mana_limit
        return Refusal.BEYOND_MANA_LIMIT if too_dear else None

    def process(self, world: World, seat: Seat, action: P) -> None:
        spirit = hand_card(world, seat, action.card)
        zones.take_from(world, Hand, spirit)
        place(world, spirit, action.tile, face_down=self.face_down)


class SummonCommand(_Place[Summon]):
    action = Summon
    face_down = False

    def price(self, world: World, seat: Seat, action: Summon) -> int:
        return world.get(hand_card(world, seat, action.card), Card).cost


class SetCommand(_Place[SetFaceDown]):
    action = SetFaceDown
    face_down = True

    def price(self, world: World, seat: Seat, action: SetFaceDown) -> int:
        return tuning_of(world).set_cost


def _tile_refusal(world: World, seat: Seat, tile: Tile) -> Refusal | None:
    if spirit_at(world, tile):
        return Refusal.TILE_TAKEN
    return Refusal.DEFILED if is_defiled(world, seat, tile) else None
