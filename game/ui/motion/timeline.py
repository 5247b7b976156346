"""Plays beats one after another. Speed changes only how fast: every beat still ends in its final state."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple


class Beat(NamedTuple):
    seconds: float
    show: Callable[[float], object] = lambda progress: None


class Timeline:
    def __init__(self) -> None:
        self._beats: Iterator[Beat] = iter(())
        self._beat: Beat | None = None
        self._elapsed = 0.0

    @property
    def playing(self) -> bool:
        return self._beat is not None

    def play(self, beats: Iterator[Beat]) -> None:
        """The iterator is advanced only as each beat ends, so a generator may change the stage between beats."""
        self.finish()
        self._beats, self._beat, self._elapsed = beats, next(beats, None), 0

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds
        while self._beat and self._elapsed >= self._beat.seconds:
            self._beat.show(1)
            self._elapsed -= self._beat.seconds
            self._beat = next(self._beats, None)
        if self._beat:
            self._beat.show(self._elapsed / self._beat.seconds)

    def finish(self) -> None:
        self.advance(math.inf)
