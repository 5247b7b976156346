"""Summon and Set."""

from typing import ClassVar, Generic, TypeVar

from components.board import Hand
from components.board_actions import SetFaceDown, Summon
from components.cards import Card, Spirit
from components.refusals import Refusal
from components.terms import Seat
from systems.board import zones
from systems.board.commands.command import Command, card_refusal, hand_card, hand_places
from systems.board.facing import place
from systems.board.geometry import is_defiled, on_own_half, spirit_at, tiles
from systems.board.kings import tuning_of
from systems.world import World

P = TypeVar("P", Summon, SetFaceDown)


class _Place(Command[P], Generic[P]):
    action: type[P]
    face_down: ClassVar[bool]

    def candidates(self, world: World, seat: Seat) -> list[P]:
        free = [tile for tile in tiles(world) if on_own_half(tile, seat) and not spirit_at(world, tile)]
        spirits = [index for index in hand_places(world, seat) if world.has(hand_card(world, seat, index), Spirit)]
        return [self.action(index, tile) for index in spirits for tile in free]

    def refusal(self, world: World, seat: Seat, action: P) -> Refusal | None:
        if refusal := card_refusal(world, seat, action.card):
            return refusal
        if not world.has(hand_card(world, seat, action.card), Spirit):
            return Refusal.NOT_A_SPIRIT
        if action.tile not in tiles(world):
            return Refusal.NO_SUCH_TILE
        if not on_own_half(action.tile, seat):
            return Refusal.NOT_YOUR_HALF
        if spirit_at(world, action.tile):
            return Refusal.TILE_TAKEN
        return Refusal.DEFILED if is_defiled(world, seat, action.tile) else None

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

    def refusal(self, world: World, seat: Seat, action: SetFaceDown) -> Refusal | None:
        if refusal := super().refusal(world, seat, action):
            return refusal
        cost = world.get(hand_card(world, seat, action.card), Card).cost
        return Refusal.BEYOND_MANA_LIMIT if cost > tuning_of(world).mana_limit else None

    def price(self, world: World, seat: Seat, action: SetFaceDown) -> int:
        return tuning_of(world).set_cost
