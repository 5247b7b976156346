"""Curves that take a progress from 0 to 1."""

import math


def ease(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def overshoot(progress: float) -> float:
    """Passes 1 by a tenth, and settles."""
    return 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2


def arch(progress: float) -> float:
    """Up to 1 and back."""
    return math.sin(math.pi * progress)


def span(progress: float, start: float, end: float) -> float:
    """The progress of something that happens between `start` and `end`."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))
