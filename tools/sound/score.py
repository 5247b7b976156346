"""A piece as it is written down: parts, each placed in the room and given its loudness, on one circle of time."""

from collections.abc import Callable

import numpy as np

from tools.sound import notation
from tools.sound.dsp import Arr, Dice, folded, frames
from tools.sound.levels import gain, loudness, master_loop
from tools.sound.notation import Note
from tools.sound.room import reverberation

Melodic = Callable[[Dice, list[Note]], Arr]
Struck = Callable[[Dice, float], Arr]

STROKES = {"X": 1, "x": 0.62, "o": 0.33}
LEAD_IN = 0.4
"""The file begins this long before the first beat, which the game's fade-in would otherwise swallow."""


class Score:
    def __init__(self, dice: Dice, scale: str, tonic: str, tempo: float, beats: int, room: float) -> None:
        self.dice, self.scale, self.beat = dice, notation.scale(scale, tonic), 60 / tempo
        self.size = frames(beats * self.beat)
        self._room = room
        self._parts: list[Part] = []

    def part(self, level: float, pan: float = 0, wet: float = 0.45) -> "Part":
        """`level` is its loudness while it plays, in dB against the other parts."""
        self._parts.append(Part(self, level, pan, wet))
        return self._parts[-1]

    def mix(self, lufs: float) -> Arr:
        direct, sent = np.zeros((2, self.size)), np.zeros(self.size)
        for part in self._parts:
            sound = part.sound * gain(part.level - loudness(part.sound))
            angle = (part.pan + 1) * np.pi / 4
            direct += np.outer((np.cos(angle), np.sin(angle)), sound)
            sent += part.wet * sound
        return master_loop(direct + folded(reverberation(sent, self._room), self.size), lufs)


class Part:
    """Every `at` is in beats from the beginning."""

    def __init__(self, score: Score, level: float, pan: float, wet: float) -> None:
        self.level, self.pan, self.wet = level, pan, wet
        self.sound = np.zeros(score.size)
        self._score = score

    def add(self, at: float, sound: Arr) -> None:
        start = frames(at * self._score.beat + LEAD_IN)
        self.sound[(start + np.arange(sound.size)) % self.sound.size] += sound

    def play(self, instrument: Melodic, at: float, line: str, level: float = 0) -> None:
        score = self._score
        self.add(at, gain(level) * instrument(score.dice, notation.read(line, score.beat, score.scale)))

    def strike(self, instrument: Struck, *beats: float, force: float = 1) -> None:
        dice = self._score.dice
        for at in beats:
            self.add(at + dice.normal(0, 0.004), instrument(dice, force * dice.uniform(0.9, 1.05)))

    def drum(self, instrument: Struck, at: float, pattern: str, force: float = 1) -> None:
        """Four letters to a beat: X, x and o are strokes from strong to faint, and a dot is a rest."""
        for index, letter in enumerate(pattern.replace(" ", "")):
            if letter != ".":
                self.strike(instrument, at + index / 4, force=force * STROKES[letter])

    def roll(self, instrument: Struck, at: float, beats: float, strokes: int, forces: tuple[float, float]) -> None:
        """Oroshi: strokes that come ever closer, like a dropped ball."""
        gaps = np.geomspace(5, 1, strokes)
        starts = at + beats * (np.cumsum(gaps) - gaps) / gaps.sum()
        for start, force in zip(starts, np.linspace(*forces, strokes), strict=True):
            self.strike(instrument, start, force=force)
