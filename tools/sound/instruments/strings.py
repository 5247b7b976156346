"""Koto and biwa: the modes of a stiff plucked string, heard through a wooden body."""

from functools import cache

import numpy as np
from scipy.signal import oaconvolve

from tools.sound.dsp import HIGHEST, Arr, Dice, Mode, burst, clock, ease, layer, peaked, ring, semitones
from tools.sound.notation import Note, hertz

STIFFNESS = 4e-5
LONGEST_RING = 4.5
TREMOLO_STROKES = 11
"""In a second."""


def koto(dice: Dice, notes: list[Note]) -> Arr:
    """A string rings on until it is plucked again. The strings of a chord are swept, not struck together."""
    plucks = []
    for index, note in enumerate(notes):
        again = next((later.start for later in notes[index + 1 :] if later.key == note.key), np.inf)
        start = note.start + _spread(notes, index) + dice.normal(0, 0.004)
        seconds = min(again - note.start + 0.06, LONGEST_RING)
        if "*" in note.marks:
            plucks.append((start, _tremolo(dice, note)))
        else:
            force = note.force * dice.uniform(0.88, 1.08)
            plucks.append((start, _pluck(dice, hertz(note.key), force, seconds, _left_hand(note, seconds))))
    return oaconvolve(layer(*plucks), _body(88))


def biwa(dice: Dice, notes: list[Note]) -> Arr:
    """Its strings buzz against a flat bridge (sawari), and the broad plectrum slaps the belly."""
    plucks = []
    for index, note in enumerate(notes):
        seconds = min(note.length + 1.2, 3.5)
        pitch, bend = hertz(note.key), _left_hand(note, seconds)
        sound = layer(
            _pluck(dice, pitch, note.force, seconds, bend),
            0.4 * note.force * _sawari(dice, pitch, seconds, bend),
            (0.9 if "!" in note.marks else 0.2) * burst(dice, 0.007, 350, 3200),
        )
        plucks.append((note.start + _spread(notes, index), sound))
    return oaconvolve(layer(*plucks), _body(150))


def _spread(notes: list[Note], index: int) -> float:
    return 0.022 * sum(earlier.start == notes[index].start for earlier in notes[:index])


def _left_hand(note: Note, seconds: float) -> Arr:
    t = clock(seconds)
    steps = 0.14 * note.force * np.exp(-t / 0.05)  # a plucked string is stretched, and starts sharp
    if "^" in note.marks:
        steps -= (1 if note.length < 1 else 2) * (1 - ease((t - min(0.16, note.length / 4)) / 0.14))
    if "~" in note.marks:
        steps += 0.22 * (1 - np.cos(2 * np.pi * 5.2 * t)) * ease((t - 0.2) / 0.3)
    if "_" in note.marks:
        steps -= 0.9 * np.exp(-(((t - min(note.length * 0.5, 0.55)) / 0.13) ** 2))
    return semitones(steps)


def _string(dice: Dice, pitch: float, force: float) -> list[Mode]:
    """It swings in two planes. One gives its energy to the bridge quickly; the other lingers, a little out of tune."""
    place, sustain = dice.uniform(0.085, 0.125), 1.15 * (294 / pitch) ** 0.5
    modes = []
    for n in range(1, min(56, int(HIGHEST / pitch))):
        partial = n * pitch * np.sqrt(1 + STIFFNESS * n * n)
        radiated = partial / np.hypot(partial, 220) / (1 + (partial / (2200 + 5000 * force)) ** 2)
        strength = radiated * np.sin(np.pi * n * place) / n**1.05
        decay = 1 / (1 / sustain + partial / 1400 + (partial / 3000) ** 2)
        modes += [(partial, strength, decay * 0.3), (partial * 1.0007, strength * 0.55, decay)]
    return modes


def _pluck(dice: Dice, pitch: float, force: float, seconds: float, bend: Arr | None = None) -> Arr:
    string = peaked(ring(_string(dice, pitch, force), seconds, bend))
    return force * layer(string, 0.22 * force * burst(dice, 0.0025, 1500, 7000), 0.1 * burst(dice, 0.012, 90, 500))


def _tremolo(dice: Dice, note: Note) -> Arr:
    count = max(2, round(note.length * TREMOLO_STROKES))
    strokes = []
    for stroke in range(count):
        swell = 0.5 + 0.35 * np.sin(np.pi * stroke / count) if stroke else 1
        force = note.force * swell * (0.8 if stroke % 2 else 1)  # the back of the pick is weaker
        sound = _pluck(dice, hertz(note.key), force, 2 if stroke == count - 1 else 0.16)
        strokes.append((stroke * note.length / count + dice.normal(0, 0.004), sound))
    return layer(*strokes)


def _sawari(dice: Dice, pitch: float, seconds: float, bend: Arr) -> Arr:
    """Each swing hits the bridge, which feeds a band of high partials that blooms late and slides down."""
    t, buzz = clock(seconds), 0
    for centre, delay in ((4200, 0.03), (2900, 0.12), (1900, 0.3)):
        partials = (n * pitch for n in range(int(centre * 0.7 / pitch) + 1, int(centre * 1.3 / pitch) + 2))
        band = ring([(partial, dice.uniform(0.3, 1), 0.25 + delay) for partial in partials], seconds, bend)
        buzz = buzz + peaked(band) * (1 - np.exp(-t / delay))
    return buzz


@cache
def _body(lowest: float) -> Arr:
    """A hollow board's response: the direct sound, and modes that crowd closer as they rise."""
    dice = np.random.default_rng(int(lowest))
    partials = lowest * np.cumprod(np.r_[1, dice.uniform(1.04, 1.16, 39)])
    modes = [(partial, dice.choice((-1, 1)) * partial**0.85, 7 / partial) for partial in partials]
    wood = ring(modes, 0.25)
    response = 0.45 * wood / np.sqrt(np.sum(wood**2))
    response[0] += 1
    return response
