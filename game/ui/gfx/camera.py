"""Which part of each plane of a backdrop the screen shows. Nearer planes move more, which gives the depth."""

import math
from typing import NamedTuple

from game.ui.geometry import HEIGHT, SCREEN, WIDTH, Box, Point

SWAY = Point(20, 9)
"""How far the nearest plane can stray each way."""
FAR, MIDDLE, NEAR = 0.12, 0.42, 1.0
_DRIFT = 0.45
"""The share of the sway that needs no pointer."""


class Camera(NamedTuple):
    pan: float = 0
    """From 0 to 1, along a scene that is wider than the screen."""
    zoom: float = 1
    """Of the middle plane, about `focus`."""
    focus: Point = SCREEN.centre
    light: float = 1
    """Under 1, the stage lights are down."""

    def window(self, nearness: float, travel: float, sway: Point) -> Box:
        """On the plane's own sheet. It is drawn a little large, so that swaying never shows an edge."""
        zoom = 1 + (self.zoom - 1) * nearness / MIDDLE
        room = 1 - 2 * SWAY.x * nearness / WIDTH
        width, height = WIDTH * room, HEIGHT * room
        left = (WIDTH - width) / 2 + sway.x * SWAY.x * nearness + travel * self.pan
        top = (HEIGHT - height) / 2 + sway.y * SWAY.y * nearness
        closer = room * (1 - 1 / zoom)
        return Box(left + self.focus.x * closer, top + self.focus.y * closer, width / zoom, height / zoom)


def sway(time: float, lean: Point) -> Point:
    """From -1 to 1 each way, as is `lean`, which is where the pointer is."""
    return lean.towards(Point(math.sin(time * 0.21), math.sin(time * 0.13)), _DRIFT)
