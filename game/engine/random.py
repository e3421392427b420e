"""Random numbers that no library update can change."""

from collections.abc import MutableSequence, Sequence
from typing import Self, TypeVar

from msgspec import Struct

T = TypeVar("T")
_MASK = (1 << 64) - 1


class Random(Struct):
    """SplitMix64. Its whole state is one integer, so it is saved with the rest of a match."""

    state: int

    @classmethod
    def seeded(cls, *keys: int) -> Self:
        """A generator for these keys, such as a seed, a team and a turn, and unrelated to any other."""
        random = cls(0)
        for key in keys:
            random.state = (random.bits() ^ key) & _MASK
        return random

    def bits(self) -> int:
        z = self.state = (self.state + 0x9E3779B97F4A7C15) & _MASK
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        z = (z ^ z >> 27) * 0x94D049BB133111EB & _MASK
        return z ^ z >> 31

    def between(self, low: int, high: int) -> int:
        """A whole number from low to high, both included."""
        return low + self.bits() % (high - low + 1)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def shuffle(self, items: MutableSequence[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.between(0, last)
            items[last], items[other] = items[other], items[last]
