"""Curves, noise, filters and ringing modes: what every sound is made of."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import signal
from scipy.interpolate import PchipInterpolator

RATE = 44_100
HIGHEST = 15_000
Arr = NDArray[np.float64]
Dice = np.random.Generator
Mode = tuple[float, float, float]
"""Hertz, strength, and the seconds in which it falls to 1/e."""

_FRAME, _HOP = 512, 128


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Arr:
    return np.arange(frames(seconds)) / RATE


def curve(size: int, values: Sequence[float]) -> Arr:
    """Passes smoothly through evenly spaced values."""
    if len(values) == 1:
        return np.full(size, float(values[0]))
    return PchipInterpolator(np.linspace(0, 1, len(values)), values)(np.linspace(0, 1, size))


def ease(x: Arr) -> Arr:
    x = np.clip(x, 0, 1)
    return x * x * (3 - 2 * x)


def wander(dice: Dice, size: int, hertz: float) -> Arr:
    """A random curve of about unit size that changes `hertz` times a second."""
    return curve(size, dice.normal(size=int(size / RATE * hertz) + 3))


def semitones(steps: Arr | float) -> Arr:
    return np.exp2(steps / 12)


def cycles(hertz: Arr) -> Arr:
    return np.cumsum(hertz) / RATE


def sine(turns: Arr) -> Arr:
    """Single precision is several times quicker, and exact enough once the whole turns are gone."""
    return np.sin((turns - np.floor(turns)).astype(np.float32) * np.float32(2 * np.pi)).astype(float)


def peaked(sound: Arr, peak: float = 1) -> Arr:
    return sound * (peak / np.abs(sound).max())


def levelled(sound: Arr) -> Arr:
    return sound / np.sqrt(np.mean(sound**2))


def faded(sound: Arr, rise: float = 0.001, fall: float = 0.02) -> Arr:
    t = np.arange(sound.shape[-1]) / RATE
    return sound * ease(t / rise) * ease(t[::-1] / fall)


def lowpass(sound: Arr, hertz: float, order: int = 2) -> Arr:
    return signal.sosfilt(signal.butter(order, hertz, "lowpass", fs=RATE, output="sos"), sound)


def highpass(sound: Arr, hertz: float, order: int = 2) -> Arr:
    return signal.sosfilt(signal.butter(order, hertz, "highpass", fs=RATE, output="sos"), sound)


def noise(dice: Dice, size: int, low: float, high: float) -> Arr:
    return levelled(lowpass(highpass(dice.normal(size=size), low), high))


def burst(dice: Dice, decay: float, low: float, high: float) -> Arr:
    t = clock(decay * 8)
    return peaked(faded(noise(dice, t.size, low, high) * np.exp(-t / decay), 0.0003, decay))


def resonance(hertz: Arr, centre: Arr | float, width: Arr | float) -> Arr:
    """The gain of a two-pole band-pass filter."""
    return 1 / np.sqrt(1 + ((hertz**2 - centre**2) / (hertz * width + 1e-9)) ** 2)


def shaped(sound: Arr, gain: Callable[[Arr, int], Arr]) -> Arr:
    """A filter that moves. `gain` is given a column of hertz and the number of moments."""
    hertz, _, spectrum = signal.stft(sound, RATE, nperseg=_FRAME, noverlap=_FRAME - _HOP)
    spectrum *= gain(hertz[:, None], spectrum.shape[1])
    return signal.istft(spectrum, RATE, nperseg=_FRAME, noverlap=_FRAME - _HOP)[1][: sound.size]


def ring(modes: Iterable[Mode], seconds: float, bend: Arr | None = None) -> Arr:
    """What a struck or plucked body does. `bend` multiplies every frequency as time passes."""
    t = clock(seconds)
    travelled = t if bend is None else cycles(bend)
    sound = np.zeros(t.size)
    for hertz, strength, decay in modes:
        if hertz < HIGHEST:
            alive = frames(decay * 8)
            sound[:alive] += strength * np.exp(t[:alive] / -decay) * sine(hertz * travelled[:alive])
    return faded(sound, 0.0004, min(seconds / 4, 1))


def layer(*sounds: Arr | tuple[float, Arr]) -> Arr:
    """Sums sounds, each at once or as (seconds, sound)."""
    placed = [(frames(max(0, each[0])), each[1]) if isinstance(each, tuple) else (0, each) for each in sounds]
    total = np.zeros(max(start + sound.size for start, sound in placed))
    for start, sound in placed:
        total[start : start + sound.size] += sound
    return total


def scatter(dice: Dice, seconds: float, count: int, density: Sequence[float], grain: Callable[[], Arr]) -> Arr:
    """Grains at random moments, thickest and strongest where `density` is high."""
    weights = curve(1000, density) + 1e-9
    moments = dice.choice(1000, count, p=weights / weights.sum())
    strengths = dice.lognormal(0, 0.55, count) * np.sqrt(weights[moments])
    starts = (moments + dice.random(count)) / 1000 * seconds
    return peaked(layer(*((start, strength * grain()) for start, strength in zip(starts, strengths, strict=True))))


def driven(sound: Arr, drive: float) -> Arr:
    """Soft saturation, which gives a deep sound overtones that a small speaker can play."""
    return peaked(np.tanh(peaked(sound, drive)))


def folded(sound: Arr, size: int) -> Arr:
    """Whatever rings on past `size` comes round to the beginning."""
    padded = np.pad(sound, [(0, 0)] * (sound.ndim - 1) + [(0, -sound.shape[-1] % size)])
    return padded.reshape(*sound.shape[:-1], -1, size).sum(-2)
