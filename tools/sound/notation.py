"""Reads a line of music such as `D4:2^ Eb4:.5 G4 -:1 | D3+A3:4*`.

A note is a pitch (or several joined by +, or - for a rest), its beats (else those of the note before), and marks:

    ^ rise into it from below (oshide, meri to kari)    _ sink at its end (hiki-iro, meri)
    ~ vibrato (yuri)                                    * tremolo, or a blast of breath (muraiki)
    ! strong                                            ? soft

A bar line must fall on a multiple of four beats, and a pitch must be in the scale.
"""

import re
from typing import NamedTuple

SCALES = {
    "in": (0, 1, 5, 7, 8),
    "hirajoshi": (0, 2, 3, 7, 8),
    "iwato": (0, 1, 5, 6, 10),
    "kumoi": (0, 2, 3, 7, 9),
    "yo": (0, 2, 5, 7, 9),
}
BAR = 4
_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_NOTE = re.compile(r"(?P<pitches>[-A-Gb\d+]+)(?::(?P<beats>[\d.]+))?(?P<marks>[\^_~*!?]*)")


class Note(NamedTuple):
    start: float
    length: float
    key: int
    """As in MIDI."""
    marks: str = ""

    @property
    def force(self) -> float:
        return 1 if "!" in self.marks else 0.45 if "?" in self.marks else 0.72


def key_of(pitch: str) -> int:
    return 12 * (int(pitch[-1]) + 1) + _LETTERS[pitch[0]] - ("b" in pitch)


def hertz(pitch: str | int) -> float:
    return 440 * 2 ** (((key_of(pitch) if isinstance(pitch, str) else pitch) - 69) / 12)


def scale(name: str, tonic: str) -> frozenset[int]:
    return frozenset((_LETTERS[tonic] + step) % 12 for step in SCALES[name])


def read(line: str, beat: float = 1, within: frozenset[int] = frozenset(range(12))) -> list[Note]:
    """`beat` is in seconds, and so are the notes."""
    notes: list[Note] = []
    position, beats = 0.0, 1.0
    for word in line.split():
        if word == "|":
            if position % BAR:
                raise ValueError(f"a bar line falls at beat {position} of: {line}")
            continue
        if not (match := _NOTE.fullmatch(word)):
            raise ValueError(f"{word} is not a note")
        beats = float(match["beats"] or beats)
        for pitch in match["pitches"].split("+") if match["pitches"] != "-" else ():
            if key_of(pitch) % 12 not in within:
                raise ValueError(f"{pitch} is not in the scale: {line}")
            notes.append(Note(position * beat, beats * beat, key_of(pitch), match["marks"]))
        position += beats
    return notes
