"""Rooms, as stereo impulse responses: a few reflections from near walls, then a tail whose treble dies first."""

from functools import cache

import numpy as np
from scipy.signal import oaconvolve

from tools.sound.dsp import Arr, clock, ease, faded, frames, highpass, lowpass

_BANDS = ((90, 250, 1), (250, 700, 1), (700, 1800, 0.85), (1800, 4000, 0.6), (4000, 9000, 0.33))
"""From, to, and the share of the room's time that it lasts."""


@cache
def _response(seconds: float) -> Arr:
    dice = np.random.default_rng(frames(seconds))
    t = clock(seconds * 1.1)
    tail = sum(
        lowpass(highpass(dice.normal(size=(2, t.size)), low), high) * 1000 ** (-t / (seconds * share))
        for low, high, share in _BANDS
    ) * ease((t - 0.012) / 0.05)
    walls = np.zeros_like(tail)
    for side in walls:
        delays = dice.uniform(0.009, 0.075, 12)
        side[[frames(delay) for delay in delays]] = dice.choice((-1, 1), 12) * np.exp(-delays / 0.05)
    walls = highpass(lowpass(walls, 4500), 150)
    response = tail / np.linalg.norm(tail) + 0.4 * walls / np.linalg.norm(walls)
    return faded(response / np.linalg.norm(response), fall=0.1)


def reverberation(sound: Arr, seconds: float) -> Arr:
    """The room's answer alone to a mono sound. It falls by 60 dB in `seconds`."""
    return oaconvolve(sound[None], _response(seconds), axes=1)


def in_room(sound: Arr, seconds: float, wet: float) -> Arr:
    stereo = wet * reverberation(sound, seconds)
    stereo[:, : sound.size] += sound * np.sqrt(0.5)
    return stereo
