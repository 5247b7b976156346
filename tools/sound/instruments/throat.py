"""A throat: a glottis that may be rough or only breathe, and five formants that move from vowel to vowel."""

from collections.abc import Sequence

import numpy as np

from tools.sound.dsp import (
    Arr,
    Dice,
    curve,
    cycles,
    faded,
    frames,
    layer,
    levelled,
    noise,
    peaked,
    resonance,
    semitones,
    shaped,
    sine,
    wander,
)
from tools.sound.notation import Note, hertz

VOWELS = {
    "a": (780, 1200, 2600, 3400, 4400),
    "i": (300, 2250, 3000, 3600, 4500),
    "u": (340, 900, 2300, 3300, 4300),
    "e": (500, 1850, 2550, 3450, 4400),
    "o": (480, 800, 2500, 3300, 4300),
    "n": (250, 1100, 2300, 3200, 4200),
}
_WIDTHS = (110, 130, 190, 260, 320)
_STRENGTHS = (1, 0.8, 0.45, 0.3, 0.12)
_TOP = 7000


def utter(
    dice: Dice,
    seconds: float,
    pitches: Sequence[float],
    vowels: str,
    shape: Sequence[float] = (0, 0.8, 1, 0.8, 0.45, 0),
    *,
    size: float = 1,
    breath: float = 0.15,
    rough: float = 0,
    vibrato: float = 0,
) -> Arr:
    """`size` is the length of the throat against a man's. A `breath` of 1 is a whisper."""
    count = frames(seconds)
    waver = vibrato * np.linspace(0.3, 1, count) * sine(cycles(5.6 + 0.6 * wander(dice, count, 3)))
    jitter = 0.09 * wander(dice, count, 9) + (0.06 + 0.9 * rough) * wander(dice, count, 130)
    pitch = curve(count, pitches) * semitones(waver + jitter)
    turns = cycles(pitch)
    glottis = sum(
        sine(n * turns) / n**0.75 * np.clip((_TOP - n * pitch) / 1500, 0, 1) for n in range(1, int(_TOP / pitch.min()))
    )
    # Rough folds close unevenly, every second or third time.
    glottis *= 1 + rough * (0.6 * sine(turns / 2) + 0.4 * sine(turns / 3) + 0.4 * wander(dice, count, 60))
    air = noise(dice, count, 300, 6000) * (1 + 0.6 * (1 - breath) * sine(turns))

    def tract(frequencies: Arr, moments: int) -> Arr:
        paths = zip(*(VOWELS[vowel] for vowel in vowels), strict=True)
        return sum(
            strength * resonance(frequencies, curve(moments, path) / size, width / size) ** 1.4
            for path, width, strength in zip(paths, _WIDTHS, _STRENGTHS, strict=True)
        )

    sound = shaped((1 - breath) * levelled(glottis) + 1.5 * breath * air, tract)
    return peaked(faded(sound * curve(count, shape) * (1 + 0.08 * wander(dice, count, 14)), 0.008))


def drone(dice: Dice, notes: list[Note]) -> Arr:
    """Three monks to a note, never quite together."""
    voices = []
    for note in notes:
        for _ in range(3):
            pitch = hertz(note.key) * dice.uniform(0.995, 1.005)
            pitches, vowels = (pitch * 0.97, *[pitch] * 7), "".join(("n", *dice.choice(list("ooau"), 4), "n"))
            voice = utter(dice, note.length + 0.8, pitches, vowels, (0, 0.9, 1, 1, 1, 0.8, 0), size=1.1, breath=0.06)
            voices.append((note.start + dice.uniform(0, 0.25), voice))
    return layer(*voices)
