"""What closes undo on the board."""

from components.board import Hand, Phase, Turn
from components.board_actions import Pass, PlayItem
from components.terms import Seat
from systems.board import battle
from systems.board.secrets import hidden_cards
from systems.board.zones import cards_in
from systems.world import TABLE, World


class BoardReferee:
    def turn_of(self, world: World) -> tuple[Seat, int] | None:
        turn = world.get(TABLE, Turn)
        return None if turn.phase in (Phase.OPENING, Phase.OVER) else (turn.seat, turn.round)

    def acting(self, world: World) -> Seat:
        return world.get(TABLE, Turn).acting

    def is_forced(self, world: World, action: object, commander: Seat) -> bool:
        """A defender who passes with cards in hand has told something of them."""
        if not isinstance(action, Pass):
            return False
        seat = self.acting(world)
        hand = range(len(cards_in(world, seat, Hand)))
        if seat != commander:
            return not hand
        return all(battle.quote(world, seat, PlayItem(card)).refusal for card in hand)

    def secrets(self, world: World, seat: Seat) -> frozenset[object]:
        return hidden_cards(world, seat)
