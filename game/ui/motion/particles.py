"""Bursts of small things. Where each one is follows from its age alone, so any speed plays the same flight."""

import math
import random
from enum import Enum
from typing import NamedTuple

from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Painter
from game.ui.theme import Colour


class Flight(NamedTuple):
    picture: str
    size: float
    reach: float
    fall: float
    """How far it has dropped by the end. What rises has less than none."""
    seconds: float
    growth: float = -0.6
    spin: float = 0
    """Degrees in all. With none, it points the way that it flies."""
    alpha: float = 1
    glow: float = 0


class Particles(Enum):
    INK = Flight("effects/blot", 17, 105, 50, 0.55)
    SPARKS = Flight("effects/streak", 36, 120, 26, 0.42, glow=0.7)
    EMBERS = Flight("ui/glow", 22, 66, -80, 1.0, glow=0.8)
    DROPS = Flight("effects/drop", 17, 90, 110, 0.65)
    SHARDS = Flight("effects/shard", 16, 84, 120, 0.65, -0.3, 420)
    LEAVES = Flight("effects/leaf", 22, 120, -14, 0.8, -0.3, 520)
    DUST = Flight("effects/puff", 44, 62, -8, 0.6, 0.9, 40, 0.55)
    MIST = Flight("effects/puff", 66, 40, -70, 1.2, 1.0, 60, 0.42)
    SMOKE = Flight("effects/puff", 14, 7, -74, 1.5, 2.0, 120, 0.5)
    GLINTS = Flight("effects/glint", 34, 110, -46, 1.1, -0.8, 90, glow=0.7)


class _Particle(NamedTuple):
    dx: float
    dy: float
    size: float
    life: float
    angle: float
    spin: float


class Burst:
    def __init__(self, at: Point, kind: Particles, colour: Colour, count: int, scale: float) -> None:
        self._at, self._flight, self._colour, self._scale = at, kind.value, colour, scale
        self.seconds = kind.value.seconds
        self._particles = [self._throw() for _ in range(count)]

    def _throw(self) -> _Particle:
        flight, heading = self._flight, random.uniform(0, math.tau)
        reach = flight.reach * self._scale * random.uniform(0.3, 1)
        return _Particle(
            reach * math.cos(heading),
            reach * math.sin(heading) * 0.8,
            flight.size * self._scale * random.uniform(0.5, 1.2),
            random.uniform(0.55, 1),
            math.degrees(heading),
            flight.spin * random.uniform(-1, 1),
        )

    def draw(self, painter: Painter, progress: float) -> None:
        flight, (x, y) = self._flight, self._at
        for dx, dy, size, life, angle, spin in self._particles[:: 2 if painter.low_effects else 1]:
            if (age := progress / life) < 1:
                flown, side = 1 - (1 - age) ** 3, size * (1 + flight.growth * age)
                drop = flight.fall * self._scale * (age * age if flight.fall > 0 else age * life)
                box = Box(x + dx * flown - side / 2, y + dy * flown + drop - side / 2, side, side)
                alpha = flight.alpha * min(1, 2.2 * (1 - age))
                painter.picture(flight.picture, box, self._colour, alpha, angle=angle + spin * age, glow=flight.glow)
