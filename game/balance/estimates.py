"""Figures from samples, each with its 95% interval."""

import math
import statistics
from collections.abc import Iterable, Sequence

from components.base import Data

Z = statistics.NormalDist().inv_cdf(0.975)


class Estimate(Data):
    value: float
    low: float
    high: float
    count: int


def percent(outcomes: Iterable[bool]) -> Estimate:
    """With Wilson's interval, which holds near 0 and 100 too."""
    if not (outcomes := list(outcomes)):
        return Estimate(0, 0, 100, 0)
    count, share = len(outcomes), sum(outcomes) / len(outcomes)
    centre, scale = share + Z * Z / (2 * count), 100 / (1 + Z * Z / count)
    spread = Z * math.sqrt(share * (1 - share) / count + (Z / (2 * count)) ** 2)
    return Estimate(100 * share, max(0, (centre - spread) * scale), min(100, (centre + spread) * scale), count)


def difference(one: Estimate, another: Estimate) -> Estimate:
    """Of two independent estimates, by Newcombe's method."""
    value = one.value - another.value
    below = math.hypot(one.value - one.low, another.high - another.value)
    above = math.hypot(one.high - one.value, another.value - another.low)
    return Estimate(value, value - below, value + above, one.count + another.count)


def mean(samples: Sequence[float]) -> Estimate:
    value = statistics.fmean(samples)
    spread = Z * statistics.stdev(samples) / math.sqrt(len(samples)) if len(samples) > 1 else 0
    return Estimate(value, value - spread, value + spread, len(samples))


def median(samples: Sequence[float]) -> Estimate:
    """With the interval that the order of the samples gives."""
    ordered = sorted(samples)
    outer = max(0, math.floor((len(ordered) - Z * math.sqrt(len(ordered))) / 2) - 1)
    return Estimate(statistics.median(ordered), ordered[outer], ordered[-1 - outer], len(ordered))
