"""Thinking that can be put down and taken up again, so that a screen can spread it over frames."""

import time
from collections.abc import Generator
from typing import Generic, TypeVar

SLICE_SECONDS = 0.004
"""Of each frame. The step that is under way is finished, so this is half of what may be spared."""

T = TypeVar("T")
Thought = Generator[None, None, T]
"""It yields wherever it may be interrupted, and returns its conclusion. How it is sliced changes nothing."""


def at_once(conclusion: T) -> Thought[T]:
    yield from ()
    return conclusion


def conclude(thought: Thought[T]) -> T:
    try:
        while True:
            next(thought)
    except StopIteration as end:
        conclusion: T = end.value
        return conclusion


class Pondering(Generic[T]):
    def __init__(self, thought: Thought[T]) -> None:
        self._thought = thought
        self.conclusion: T | None = None

    def go_on(self, seconds: float) -> None:
        """It stops at the first break after that time, and takes at least one step."""
        until = time.perf_counter() + seconds
        try:
            while self.conclusion is None:
                next(self._thought)
                if time.perf_counter() >= until:
                    return
        except StopIteration as end:
            self.conclusion = end.value
