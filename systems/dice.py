"""Seeded random streams whose whole state is one number in the world.

The generator is SplitMix64: unlike the `random` module's methods, it is the same in every Python.
"""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeVar

from components.cards import Dice
from systems.world import TABLE, World

T = TypeVar("T")
_MASK = 2**64 - 1


def derive_seed(*parts: int | str) -> int:
    """A seed for one purpose, unrelated to the seed for any other."""
    digest = hashlib.blake2b("/".join(map(str, parts)).encode(), digest_size=8).digest()
    return int.from_bytes(digest, "big")


class Stream:
    def __init__(self, state: int, scripted: tuple[int, ...] = ()) -> None:
        self.state = state
        self.scripted = scripted

    def below(self, bound: int) -> int:
        self.state = z = (self.state + 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((z ^ (z >> 31)) * bound) >> 64

    def between(self, least: int, most: int) -> int:
        return least + self.below(most - least + 1)

    def percent(self) -> int:
        """0 to 99."""
        if self.scripted:
            roll, self.scripted = self.scripted[0], self.scripted[1:]
            return roll
        return self.below(100)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def weighted(self, weights: Mapping[T, int]) -> T:
        roll = self.below(sum(weights.values()))
        for option, weight in weights.items():
            roll -= weight
            if roll < 0:
                return option
        raise ValueError("no option has any weight")

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result


@contextmanager
def dice_of(world: World) -> Iterator[Stream]:
    """The world's own stream. What is drawn from it is journalled like any other write."""
    dice = world.get(TABLE, Dice)
    stream = Stream(dice.state, dice.scripted)
    yield stream
    world.set(TABLE, Dice(stream.state, stream.scripted))
