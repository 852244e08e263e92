"""A small, quick random generator for playouts. Both builds roll the same numbers."""

from typing import Any, Final, final

from pondside.core.native import i64

MASK: Final = 0xFFFF_FFFF


@final
class Dice:
    """A 32-bit counter, scrambled. Its multipliers are below 2**31, so that no product passes 63 bits.

    >>> dice = Dice(1)
    >>> [dice.below(6) for _ in range(5)] == [again.below(6) for again in [Dice(1)] for _ in range(5)]
    True
    """

    def __init__(self, seed: int) -> None:
        self._counter: i64 = seed & MASK
        self._counter = self._roll()  # so that seeds a step apart don't share a stream

    def _roll(self) -> i64:
        bits = (self._counter + 0x9E37_79B9) & MASK
        self._counter = bits
        bits = ((bits ^ (bits >> 16)) * 0x21F0_AAAD) & MASK
        bits = ((bits ^ (bits >> 15)) * 0x735A_2D97) & MASK
        return bits ^ (bits >> 15)

    def below(self, count: i64) -> i64:
        """A whole number from 0 to `count` - 1, for a `count` far below 2**31."""
        return (self._roll() * count) >> 32

    def fraction(self) -> float:
        """At least 0, and below 1."""
        return float(self._roll()) / 4294967296.0

    def __reduce__(self) -> tuple[Any, ...]:
        return Dice, (0,), {"_counter": self._counter}
