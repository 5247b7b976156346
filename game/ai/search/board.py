"""An imagined battle in which one seat tries things, with a count of how many it has tried."""

from typing import NamedTuple

from msgspec.structs import replace

from components import board_actions as do
from components.board import Hand, Phase, Turn
from components.board_actions import BoardAction
from components.board_view import BoardView
from components.cards import Card, Dice, Seen
from components.definitions import Catalog
from components.terms import CardCopy, Entity, Rarity, Seat, Tile
from game.ai.search.figures import Weights
from game.ai.search.judge import Judge
from systems.board import battle
from systems.board.geometry import spirit_at
from systems.board.imagine import deal_again, imagine
from systems.cards import king_of, other
from systems.dice import Stream
from systems.world import TABLE

LIKELIHOOD = {Rarity.COMMON: 4, Rarity.UNCOMMON: 2, Rarity.RARE: 1}
SEEN_BEFORE_LIKELIHOOD = 8
"""For a card that the enemy has already shown, since decks run to copies."""
_FROM_HAND = (do.Summon, do.SetFaceDown, do.Cast, do.Offer, do.PlayItem)


class Move(NamedTuple):
    """An action that can be taken again after the hand has shifted."""

    action: BoardAction
    """Its place in the hand, if it has one, is left at 0."""
    card: Entity | None = None


class ImaginedBoard:
    def __init__(self, catalog: Catalog, view: BoardView, seed: int, weights: Weights) -> None:
        self.seat = view.seat
        self._catalog, self._strangers = catalog, likely_strangers(catalog, view)
        self.world = imagine(view, catalog, seed, self._strangers)
        self.judge = Judge(self.world, weights)
        self._seed = seed
        self.nodes = 0
        """The positions that have been judged."""

    @property
    def turn(self) -> Turn:
        return self.world.get(TABLE, Turn)

    def worth(self, seat: Seat) -> float:
        self.nodes += 1
        return self.judge.worth(seat)

    def moves(self, *kinds: type[BoardAction]) -> list[Move]:
        """The legal ones, with one card standing for all its copies."""
        hand = self._hand()
        copies = [self.world.get(card, Card).copy for card in hand]
        return [
            Move(replace(action, card=0), hand[action.card]) if isinstance(action, _FROM_HAND) else Move(action)
            for action in battle.legal_actions(self.world, kinds)
            if not isinstance(action, _FROM_HAND) or copies.index(copies[action.card]) == action.card
        ]

    def action_of(self, move: Move) -> BoardAction:
        return move.action if move.card is None else replace(move.action, card=self._hand().index(move.card))

    def allows(self, move: Move) -> bool:
        if move.card is not None and move.card not in self._hand():
            return False
        return not battle.quote(self.world, self.turn.acting, self.action_of(move)).refusal

    def play(self, move: Move) -> None:
        battle.apply(self.world, self.turn.acting, self.action_of(move))

    def finish_clash(self, item: Move | None = None) -> None:
        """Whoever must choose first holds the item, if it can. Everyone else passes."""
        if item and self.turn.phase is Phase.ITEMS and self.allows(item):
            self.play(item)
        while (turn := self.turn).phase is Phase.ITEMS:
            battle.apply(self.world, turn.acting, do.Pass())

    def is_unseen(self, tile: Tile) -> bool:
        spirit = spirit_at(self.world, tile)
        return spirit is not None and not self.world.has(spirit, Seen)

    def suppose(self, way: int, ways: int, unknown: Tile | None = None) -> None:
        """One of so many ways that the next roll could fall, and that an unseen card could be.

        They are spread evenly, and are the same every time, so that two moves are compared on equal luck.
        """
        dice = Stream(self._seed + way)
        part = (100 * way + dice.below(100)) // ways
        self.world.set(TABLE, Dice(dice.state, (part,)))
        if unknown is not None:
            deal_again(self.world, self._catalog, unknown, self._strangers[part * len(self._strangers) // 100])

    def _hand(self) -> tuple[Entity, ...]:
        return self.world.get(king_of(self.turn.acting), Hand).cards


def likely_strangers(catalog: Catalog, view: BoardView) -> list[CardCopy]:
    """What an unseen spirit may be, the likelier several times over, from the weakest to the strongest."""
    foe = other(view.seat)
    on_board = (seen.spirit.card for seen in view.tiles if seen.spirit and seen.spirit.owner == foe)
    shown = {copy.id for copy in (*view.sides[foe].discards, *on_board) if copy}
    spirits = [card for card in catalog.cards.values() if card.is_spirit and not card.is_body]
    return [
        copy
        for card in sorted(spirits, key=lambda card: card.ap + card.hp)
        for copy in [CardCopy(card.id)]
        * (LIKELIHOOD[card.rarity] * card.collectible + SEEN_BEFORE_LIKELIHOOD * (card.id in shown))
    ] or [CardCopy(card.id) for card in spirits]
