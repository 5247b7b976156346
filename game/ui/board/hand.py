"""The cards in the player's hand, each gliding to its place."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from components.terms import CardCopy
from game.ui.board import layout
from game.ui.geometry import Point

DEAL_GAP, DEAL_SECONDS = 0.09, 0.34
_GLIDE = 16
"""How quickly a card closes on its place."""


@dataclass(eq=False)
class Held:
    copy: CardCopy
    at: Point
    lift: float = 0
    """From 0 in the row to 1 when it stands out."""
    dealt: float = 1
    """It turns face up as this runs from 0 to 1. Below 0 it is still in the deck."""
    resting: bool = False


class Hand:
    def __init__(self) -> None:
        self.cards: list[Held] = []
        self.raised: Mapping[int, float] = {}
        """How far each place is to be lifted."""
        self._vacated: list[Point] = []

    def hold(self, copies: Sequence[CardCopy]) -> None:
        """Of two alike, it is the lifted one that has left."""
        spare = sorted(self.cards, key=lambda held: held.lift) if len(copies) < len(self.cards) else self.cards[:]
        self.cards, newcomers = [], 0
        for copy in copies:
            if held := next((held for held in spare if held.copy == copy), None):
                spare.remove(held)
            else:
                held = Held(copy, layout.DECK_TOP, dealt=-newcomers * DEAL_GAP / DEAL_SECONDS)
                newcomers += 1
            self.cards.append(held)
        self._vacated = [held.at for held in spare]

    def source(self) -> Point:
        """Where the next card to be played flies from: the place that it left, or else the deck."""
        return self._vacated.pop() if self._vacated else layout.DECK_TOP

    def update(self, seconds: float) -> None:
        share = 1 - math.exp(-_GLIDE * seconds)
        for place, held in enumerate(self.cards):
            lift = self.raised.get(place, 0)
            home = layout.hand_centre(place, len(self.cards), lift)
            held.resting = held.dealt == 1 and math.dist(held.at, home) < 0.4
            if held.resting:
                held.at, held.lift = home, lift
                continue
            held.dealt = min(1, held.dealt + seconds / DEAL_SECONDS)
            if held.dealt > 0:
                held.at = held.at.towards(home, share if held.dealt == 1 else share * 0.7)
                held.lift += (lift - held.lift) * share
