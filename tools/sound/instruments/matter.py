"""Air, paper, fire, water, stone and timber."""

from collections.abc import Sequence

import numpy as np
from scipy.signal import oaconvolve

from tools.sound.dsp import (
    Arr,
    Dice,
    burst,
    clock,
    curve,
    cycles,
    driven,
    faded,
    frames,
    layer,
    lowpass,
    noise,
    peaked,
    resonance,
    ring,
    scatter,
    shaped,
    wander,
)
from tools.sound.instruments.drums import wood

Shape = Sequence[float]
SWELL = (0, 0.4, 1, 0.45, 0.12, 0)
STRIKE = (0.5, 1, 0.45, 0.2, 0.08, 0.03, 0)


def whoosh(dice: Dice, seconds: float, centres: Shape, shape: Shape = SWELL, width: float = 0.6) -> Arr:
    """Moving air. A narrow `width` whistles."""

    def band(hertz: Arr, moments: int) -> Arr:
        centre = curve(moments, centres)
        return resonance(hertz, centre, centre * width) ** 2 / np.sqrt(centre)

    size = frames(seconds)
    return peaked(faded(shaped(dice.normal(size=size), band) * curve(size, shape), 0.004))


def gust(dice: Dice, seconds: float) -> Arr:
    """Wind in the eaves."""
    path = dice.uniform(330, 760, 6)
    shape = (0, *dice.uniform(0.35, 1, 4), 0)
    return layer(whoosh(dice, seconds, path * 0.7, shape, 1), 0.4 * whoosh(dice, seconds, path * 1.4, shape, 0.09))


def paper(dice: Dice, seconds: float, centres: Shape, shape: Shape = SWELL) -> Arr:
    """Friction, with the fibres catching."""
    fibres = scatter(dice, seconds, int(seconds * 220), shape, lambda: burst(dice, 0.0007, 1500, 8000))
    return peaked(layer(whoosh(dice, seconds, centres, shape, 1.3), 0.45 * fibres))


def thud(dice: Dice, pitch: float, decay: float) -> Arr:
    """Something soft and heavy."""
    modes = [(pitch * ratio, 1 / ratio, decay / ratio) for ratio in (1, 1.52, 2.3, 3.1, 4.4)]
    body = peaked(ring(modes, decay * 7, 1 + 0.5 * np.exp(-clock(decay * 7) / 0.018)))
    return driven(layer(body, 0.7 * burst(dice, decay * 0.5, pitch, pitch * 8)), 1.6)


def flame(dice: Dice, seconds: float, shape: Shape = SWELL) -> Arr:
    roar = whoosh(dice, seconds, [220 + 650 * height for height in shape], shape, 1.4)
    roar *= 1 + 0.4 * wander(dice, roar.size, 28)
    sparks = scatter(dice, seconds, int(seconds * 35), shape, lambda: burst(dice, dice.uniform(4e-4, 2e-3), 1100, 7000))
    return peaked(layer(peaked(roar), 0.6 * sparks))


def bubbles(dice: Dice, seconds: float, count: int, shape: Shape = SWELL) -> Arr:
    """A bubble rings at a pitch set by its size, which rises as it nears the surface."""

    def bubble() -> Arr:
        pitch = 220 * 2 ** dice.uniform(0, 2.6)
        decay = 9 / pitch
        return ring([(pitch, (220 / pitch) ** 0.5, decay)], decay * 6, 1 + 0.16 * clock(decay * 6) / decay)

    return scatter(dice, seconds, count, shape, bubble)


def gravel(dice: Dice, seconds: float, count: int, shape: Shape = STRIKE, pitch: float = 900) -> Arr:
    def pebble() -> Arr:
        size = pitch * 2 ** dice.uniform(-1, 1.3)
        return burst(dice, dice.uniform(0.001, 0.006), size, size * 2)

    return scatter(dice, seconds, count, shape, pebble)


def rumble(dice: Dice, seconds: float, shape: Shape = SWELL, top: float = 220) -> Arr:
    size = frames(seconds)
    rolling = noise(dice, size, 40, top) * (1 + 0.45 * wander(dice, size, 13)) * curve(size, shape)
    return faded(driven(rolling, 1.8), 0.005)


def bones(dice: Dice, seconds: float, count: int, shape: Shape = STRIKE) -> Arr:
    return scatter(dice, seconds, count, shape, lambda: wood(dice, dice.uniform(550, 1700), dice.uniform(0.006, 0.018)))


def friction(dice: Dice, seconds: float, slips: Shape, pitch: float, shape: Shape = SWELL) -> Arr:
    """Stick and slip: `slips` jerks a second, each of which rings the timber or the stone."""
    size = frames(seconds)
    turns = np.floor(cycles(curve(size, slips) * (1 + 0.13 * wander(dice, size, 25))))
    jerks = np.diff(turns, prepend=0) * dice.uniform(0.5, 1, size) * curve(size, shape)
    return peaked(lowpass(oaconvolve(jerks, wood(dice, pitch, 0.016)), 5000))
