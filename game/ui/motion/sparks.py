"""What shows for a moment and holds nothing up. A screen owns one `Sparks`, updates it and draws it last."""

import math
from typing import Protocol

from components.terms import Element
from game.ui import theme
from game.ui.geometry import Point
from game.ui.gfx.painter import Painter
from game.ui.motion.counting import CountingNumber
from game.ui.motion.marks import Flash, Halo, Radiance, Slash
from game.ui.motion.particles import Burst, Particles
from game.ui.motion.words import Banner, Leap, Pop

SHAKE_SECONDS = 0.45
HEAVY = 0.65
"""The weight from which a blow cuts twice and jolts the screen."""
_DEBRIS = {
    Element.FIRE: Particles.EMBERS,
    Element.WATER: Particles.DROPS,
    Element.EARTH: Particles.SHARDS,
    Element.WIND: Particles.LEAVES,
    Element.NEUTRAL: Particles.SPARKS,
}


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
        """A number that leaps out of what was struck or healed."""
        self.add(Leap(at, words, colour, size))

    def flash(self, at: Point, colour: theme.Colour, size: float = 220, seconds: float = 0.45) -> None:
        self.add(Flash(at, colour, size, seconds))

    def slash(self, at: Point, element: Element, weight: float = 0.5, *, flipped: bool = False) -> None:
        """`weight` runs from 0, a scratch, to 1. Unflipped, the blow comes from the left."""
        size = 115 + 85 * weight
        self.add(Slash(at, element, size, flipped))
        if weight >= HEAVY:
            self.add(Slash(at, Element.NEUTRAL, size * 1.15, not flipped), delay=0.07)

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
        light = theme.ELEMENT_LIGHT[element]
        self.flash(at, light, 170 + 130 * weight, 0.35)
        self.burst(at, Particles.INK, theme.SUMI, round(5 + 7 * weight), 0.8 + 0.5 * weight)
        self.slash(at, element, weight, flipped=flipped)
        self.burst(at, _DEBRIS[element], light, round(7 + 9 * weight), 0.9 + 0.4 * weight)
        self.hit_stop(0.05 + 0.07 * weight)
        if weight >= HEAVY:
            self.shake(6 * weight)

    def banner(self, at: Point, words: str, colour: theme.Colour = theme.SUMI, seconds: float = 0.9) -> None:
        """Large words on a stroke of the brush."""
        self.add(Banner(at, words, colour, seconds))

    def level_up(self, at: Point, words: str = "") -> None:
        """About a second and a half, round a figure whose centre is `at`."""
        self.add(Radiance(at, theme.LAMPLIGHT, 340, 1.5))
        self.flash(at, theme.LAMPLIGHT, 300, 0.7)
        for wave in range(3):
            self.add(Halo(at.moved(0, 56), theme.LAMPLIGHT, 150), delay=0.18 * wave)
            self.add(Burst(at, Particles.GLINTS, theme.LAMPLIGHT, 7, 1), delay=0.2 * wave)
        if words:
            self.add(Leap(at.moved(0, -40), words, theme.LAMPLIGHT, 30, 1.5), delay=0.15)

    def reward(self, at: Point, colour: theme.Colour = theme.GOLD) -> None:
        """About a second, round a card, a coin or a charm."""
        self.add(Radiance(at, colour, 280, 1.0))
        self.flash(at, colour, 220, 0.55)
        self.burst(at, Particles.GLINTS, theme.blend(colour, theme.WHITE, 0.4), 14)
