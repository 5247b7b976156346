"""Loudness as ITU-R BS.1770 measures it, and the last touches that bring a sound to its level."""

import numpy as np
import pyloudnorm
from scipy.ndimage import minimum_filter1d, uniform_filter1d
from scipy.signal import resample_poly

from tools.sound.dsp import RATE, Arr, faded, frames, highpass

MUSIC_CEILING, CLIP_CEILING = -5, -4
"""In dB. They leave room for an effect on top of the music."""
_MOMENT = frames(0.4)


def gain(decibels: float) -> float:
    return 10 ** (decibels / 20)


def in_decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def loudness(sound: Arr) -> float:
    """Integrated, in LUFS."""
    return pyloudnorm.Meter(RATE).integrated_loudness(sound.T)


def loudest_moment(stereo: Arr) -> float:
    """The loudest 400 ms, in LUFS, which suits a short sound."""
    padded = np.pad(stereo, ((0, 0), (0, _MOMENT)))
    return max(loudness(padded[:, start : start + _MOMENT]) for start in range(0, stereo.shape[1], _MOMENT // 8))


def true_peak(stereo: Arr) -> float:
    return in_decibels(max(np.abs(resample_poly(side.astype(np.float32), 4, 1)).max() for side in stereo))


def _limited(stereo: Arr, ceiling: float, seconds: float, edges: str) -> Arr:
    needed = gain(ceiling) / np.maximum(np.abs(stereo).max(0), gain(ceiling))
    width = frames(seconds)
    held = minimum_filter1d(needed, 2 * width + 3, mode=edges)
    return stereo * uniform_filter1d(uniform_filter1d(held, width, mode=edges), width, mode=edges)


def master_loop(stereo: Arr, lufs: float) -> Arr:
    """Every step treats it as a circle."""
    lead = frames(1)
    stereo = highpass(np.concatenate([stereo[:, -lead:], stereo], 1), 32)[:, lead:]
    return _limited(stereo * gain(lufs - loudness(stereo)), MUSIC_CEILING, 0.015, "wrap")


def master_clip(stereo: Arr, lufs: float) -> Arr:
    """Silence is cut from both ends. A sharp sound stays under its loudness rather than lose more than 5 dB of peak."""
    stereo = highpass(stereo, 35)
    size = np.abs(stereo).max(0)
    start = max(0, np.argmax(size > size.max() * gain(-45)) - frames(0.001))
    stereo = stereo[:, start : np.flatnonzero(size > size.max() * gain(-54))[-1]]
    stereo = faded(stereo, 0.0005, stereo.shape[1] / RATE / 5)
    lift = min(lufs - loudest_moment(stereo), CLIP_CEILING + 5 - in_decibels(size.max()))
    return _limited(stereo * gain(lift), CLIP_CEILING, 0.003, "nearest")
