"""Everything that shows for a moment and holds nothing up. A screen owns one `Sparks`, updates it and draws it last.

def update(self, seconds):
    self.timeline.advance(self.sparks.update(seconds * speed))
"""

import math
from typing import Protocol

from components.terms import Element
from game.ui import theme
from game.ui.geometry import Point
from game.ui.gfx.painter import Painter
from game.ui.motion.counting import CountingNumber
from game.ui.motion.marks import Flash, Pop, Slash
from game.ui.motion.particles import Burst, Particles

SHAKE_SECONDS = 0.45


class Spark(Protocol):
    @property
    def seconds(self) -> float: ...

    def draw(self, painter: Painter, progress: float) -> None: ...


class Sparks:
    def __init__(self) -> None:
        self._clock = self._stopped = 0.0
        self._sparks: list[tuple[float, Spark]] = []
        self._numbers: list[CountingNumber] = []
        self._shake = self._shaken_at = 0.0

    def update(self, seconds: float) -> float:
        """Returns what a hit-stop leaves of `seconds`, for the screen's own animation."""
        self._clock += seconds
        self._sparks = [(born, spark) for born, spark in self._sparks if self._clock < born + spark.seconds]
        for number in self._numbers:
            number.update(seconds)
        held = min(seconds, self._stopped)
        self._stopped -= held
        return seconds - held

    def draw(self, painter: Painter) -> None:
        for born, spark in self._sparks:
            if self._clock >= born:
                spark.draw(painter, (self._clock - born) / spark.seconds)
        if (age := self._clock - self._shaken_at) < SHAKE_SECONDS and self._shake:
            reach = self._shake * (1 - age / SHAKE_SECONDS) ** 2
            painter.shake(Point(reach * math.cos(age * 71), reach * 0.6 * math.sin(age * 53)))

    def add(self, spark: Spark, delay: float = 0) -> None:
        self._sparks.append((self._clock + delay, spark))

    def pop(self, at: Point, words: str, colour: theme.Colour = theme.LAMPLIGHT, size: float = 22) -> None:
        """Words that rise and fade."""
        self.add(Pop(at, words, colour, size))

    def damage(self, at: Point, words: str, colour: theme.Colour = theme.CORAL, size: float = 36) -> None:
        """A figure that leaps out of what was struck or healed."""
        self.add(Pop(at, words, colour, size))

    def flash(self, at: Point, colour: theme.Colour, size: float = 220, seconds: float = 0.45) -> None:
        self.add(Flash(at, colour, size, seconds))

    def slash(self, at: Point, element: Element, weight: float = 0.5, *, flipped: bool = False) -> None:
        """`weight` runs from 0, a scratch, to 1. Unflipped, the blow comes from the left."""
        self.add(Slash(at, theme.ELEMENT_TINT[element], 120 + 100 * weight, flipped))

    def burst(self, at: Point, kind: Particles, colour: theme.Colour, count: int = 12, scale: float = 1) -> None:
        self.add(Burst(at, kind, colour, count, scale))

    def shake(self, pixels: float = 10) -> None:
        self._shake, self._shaken_at = pixels, self._clock

    def hit_stop(self, seconds: float = 0.08) -> None:
        self._stopped = max(self._stopped, seconds)

    def number(self, value: int = 0) -> CountingNumber:
        """One that `update` keeps counting. Call its `count_to`, and draw its `value`."""
        self._numbers.append(CountingNumber(value))
        return self._numbers[-1]

    def blow(self, at: Point, element: Element, weight: float = 0.5, *, flipped: bool = False) -> None:
        """A whole impact: slash, flash, debris and hit-stop, and a jolt if it is heavy."""
        self.slash(at, element, weight, flipped=flipped)
        self.flash(at, theme.LAMPLIGHT, 170 + 130 * weight, 0.35)
        self.burst(at, Particles.INK, theme.SUMI)
        self.hit_stop(0.05 + 0.07 * weight)
        if weight > 0.6:
            self.shake(6 * weight)

    def level_up(self, at: Point, words: str = "") -> None:
        """About a second and a half, round a figure whose centre is `at`."""
        self.flash(at, theme.LAMPLIGHT, 320, 0.7)
        self.burst(at, Particles.GLINTS, theme.LAMPLIGHT, 18)
        if words:
            self.pop(at, words, size=28)

    def reward(self, at: Point, colour: theme.Colour = theme.GOLD) -> None:
        """About a second, round a card, a coin or a charm."""
        self.flash(at, colour, 240, 0.6)
        self.burst(at, Particles.GLINTS, colour, 14)
