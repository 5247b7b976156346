"""How far the scroll is wound."""

import math

from game.ui.geometry import WIDTH, Point
from game.ui.screens.map.chart import PAPER

TRAVEL = PAPER.width - WIDTH
EDGE = 64
"""A pointer this near the side of the screen winds the scroll."""
_EDGE_SPEED, _GLIDE_RATE = 1100, 9
_KEPT_BEHIND, _KEPT_AHEAD = 300, 480


class Scroll:
    """`left` is the x on the scroll at the screen's left edge. It glides to where it is wanted."""

    def __init__(self, about: float) -> None:
        self.left = self._wanted = _held(about - _KEPT_BEHIND)

    @property
    def pan(self) -> float:
        return self.left / TRAVEL

    def on_screen(self, place: Point) -> Point:
        return place.moved(-self.left)

    def set_out_from(self, x: float) -> None:
        self._wanted = _held(x - _KEPT_BEHIND)

    def reveal(self, x: float) -> None:
        """Winds no further than it must to show `x` and its neighbours."""
        self._wanted = _held(min(max(self._wanted, x + _KEPT_AHEAD - WIDTH), x - _KEPT_BEHIND))

    def centre_on(self, x: float) -> None:
        self._wanted = _held(x - WIDTH / 2)

    def drag(self, dx: float) -> None:
        self.left = self._wanted = _held(self.left - dx)

    def wind_at_edge(self, pointer: Point, seconds: float) -> bool:
        """Whether the pointer is where it does that."""
        push = max(0, pointer.x - WIDTH + EDGE) - max(0, EDGE - pointer.x)
        if winding := bool(push) and PAPER.top <= pointer.y < PAPER.bottom:
            self._wanted = _held(self._wanted + max(-1, min(1, push / EDGE)) * _EDGE_SPEED * seconds)
        return winding

    def update(self, seconds: float) -> None:
        gap = self._wanted - self.left
        self.left = self._wanted if abs(gap) < 0.5 else self.left + gap * (1 - math.exp(-_GLIDE_RATE * seconds))


def _held(left: float) -> float:
    return min(TRAVEL, max(0, left))
