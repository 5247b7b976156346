"""Shakuhachi, the Noh flute and the sho."""

import numpy as np
from scipy.ndimage import uniform_filter1d

from tools.sound.dsp import (
    HIGHEST,
    RATE,
    Arr,
    Dice,
    clock,
    curve,
    cycles,
    ease,
    faded,
    frames,
    layer,
    noise,
    peaked,
    resonance,
    semitones,
    sine,
    wander,
)
from tools.sound.notation import Note, hertz

OPEN_HOLES = {2, 5, 7, 9, 0}
"""D F G A C. Any other note is made by lowering the chin (meri), and is darker and breathier."""
_BAMBOO = (1, 0.3, 0.42, 0.13, 0.12, 0.04, 0.035, 0.014, 0.01)
_SHRILL = (1, 0.45, 0.3, 0.16, 0.08, 0.04)
_RELEASE = 0.16


def shakuhachi(dice: Dice, notes: list[Note]) -> Arr:
    return layer(*((phrase[0].start, _blow(dice, phrase, _BAMBOO, 1)) for phrase in _breaths(notes)))


def nohkan(dice: Dice, notes: list[Note]) -> Arr:
    return layer(*((phrase[0].start, _blow(dice, phrase, _SHRILL, 1.5)) for phrase in _breaths(notes)))


def sho(dice: Dice, notes: list[Note]) -> Arr:
    """Free reeds on bamboo pipes. A chord swells through one breath and overlaps the next."""
    pipes = []
    for note in notes:
        size, pitch = frames(note.length + 1.2), hertz(note.key)
        turns = cycles(pitch * semitones(dice.normal(0, 0.025) + 0.012 * wander(dice, size, 2)))
        breath = np.abs(curve(size, (0, 0.35, 0.6, 0.85, 1, 0.75, 0))) * (1 + 0.05 * wander(dice, size, 4))
        reed = sum(
            (0.5 / n + resonance(n * pitch, 2300, 1500) * 0.12)
            * breath ** (1 + n / 4)
            * sine(n * turns + dice.random())
            for n in range(1, min(12, int(7000 / pitch)))
        )
        pipes.append((note.start + dice.uniform(0, 0.3), note.force * (reed + 0.015 * breath * _air(dice, size))))
    return layer(*pipes)


def _air(dice: Dice, size: int) -> Arr:
    return noise(dice, size, 900, 4200)


def _breaths(notes: list[Note]) -> list[list[Note]]:
    """Notes with no rest between them share a breath."""
    phrases = [[notes[0]]]
    for note in notes[1:]:
        if note.start - phrases[-1][-1].start - phrases[-1][-1].length > 0.01:
            phrases.append([])
        phrases[-1].append(note)
    return phrases


def _gestures(dice: Dice, phrase: list[Note]) -> Arr:
    """Rows of key, pressure, openness and rush of air, for each sample of a breath."""
    parts = []
    for index, note in enumerate(phrase):
        t = clock(note.length + (_RELEASE if note is phrase[-1] else 0))
        through = t / note.length
        key = note.key + np.zeros(t.size)
        if "^" in note.marks:
            key -= 1.4 * (1 - ease(t / min(0.55, note.length * 0.45)))
        elif not index:
            key -= 0.35 * np.exp(-t / 0.07)
        elif note.length > 0.45 and note.key <= phrase[index - 1].key:
            key += 2.5 * (t < 0.045)  # a finger flicks the hole above (atari), since the tongue is never used
        yuri = ease((through - 0.25) / 0.5) * sine(cycles(3.6 + 2 * through + 0.3 * wander(dice, t.size, 2)))
        yuri *= 1 if "~" in note.marks else 0.2 * (note.length > 0.9)
        sinking = ease((through - 0.72) / 0.3) * ("_" in note.marks)
        swell = (0.72, 1, 0.95, 0.62) if note.length > 0.9 else (1, 0.9)
        pressure = note.force * curve(t.size, swell) * (1 + 0.13 * yuri) * (1 - 0.4 * sinking)
        openness = (1 if note.key % 12 in OPEN_HOLES else 0.62) * (1 - 0.4 * sinking)
        rush = (1.2 if not index else 0.5) * np.exp(-t / 0.07) + 4 * ("*" in note.marks) * np.exp(-t / 0.28)
        parts.append(np.array([key + 0.36 * yuri - 1.1 * sinking, pressure, openness, rush]))
    return uniform_filter1d(np.concatenate(parts, 1), frames(0.03), mode="nearest")


def _blow(dice: Dice, phrase: list[Note], partials: tuple[float, ...], airiness: float) -> Arr:
    """A jet's harmonics grow with its pressure. Its turbulence rings the bore, and is also heard as air."""
    key, pressure, openness, rush = _gestures(dice, phrase)
    size = key.size
    t = np.arange(size) / RATE
    pitch = 440 * semitones(key - 69 + 0.04 * wander(dice, size, 3) + 0.025 * wander(dice, size, 30))
    turns = cycles(pitch)
    pressure = pressure * (1 + 0.05 * wander(dice, size, 7)) * ease(t[::-1] / min(0.45, t[-1] / 2))
    speaking, breath = ease(t / 0.11), airiness * (1.5 - 0.6 * openness + rush)
    tone = np.zeros(size)
    for n, strength in enumerate(partials, 1):
        if n * pitch.max() < HIGHEST:
            steady = strength * (pressure * openness * 1.15) ** (0.42 * (n - 1)) * speaking
            tone += steady * (1 + 0.06 * wander(dice, size, 12)) * sine(n * turns + dice.random())
            for quarter in (0, 0.25):
                tone += 0.034 / n**0.6 * breath * noise(dice, size, 4, 45 + 12 * n) * sine(n * turns + quarter)
    air = 0.034 * breath * _air(dice, size) * (1 + 0.6 * sine(turns))
    sound = (tone * (0.5 + 0.5 * openness) + air) * pressure
    return peaked(faded(sound, 0.025), pressure.max())
