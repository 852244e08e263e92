"""An array of floats that compiled code can fill quickly, with no array library."""

import sys
from array import array
from collections.abc import Callable, Iterable
from struct import Struct, pack_into, unpack_from
from typing import Final, final

from pondside.core.bits import BitSet, lowest, without_lowest
from pondside.core.native import i64

WIDTH: Final = 4
SMALL: Final = 256
UPPER: Final[i64] = 2 if sys.byteorder == "little" else 0
"""Where a float's upper two bytes are."""


def packed(values: Iterable[float]) -> bytes:
    """The values as 32-bit floats."""
    return array("f", values).tobytes()


SMALL_FLOATS: Final = packed(range(SMALL))
COPIERS: Final[dict[int, Callable[[bytearray, int, bytes], None]]] = {}
"""For each length met so far, what copies so many bytes. That is quicker than assigning to a slice."""


@final
class Numbers:
    """Numbers kept as the bytes of 32-bit floats. They begin as zeros.

    Compiled code copies a byte at once, where setting an item of an array would make and parse an object.

    >>> numbers = Numbers(5)
    >>> numbers[0], numbers[1], numbers[2] = 255, -7, 1001
    >>> numbers[2] -= 1000
    >>> numbers.paste(3, packed([0.5, 0.25]))
    >>> numbers.floats()
    array('f', [255.0, -7.0, 1.0, 0.5, 0.25])
    """

    def __init__(self, size: int) -> None:
        self.data = bytearray(WIDTH * size)
        self.origin: i64 = 0
        """Places are counted from here, so that one array can hold a batch of observations."""

    def __getitem__(self, place: i64) -> int:
        return int(unpack_from("f", self.data, WIDTH * (self.origin + place))[0])

    def __setitem__(self, place: i64, value: i64) -> None:
        if 0 <= value < SMALL:
            self.copy(place, SMALL_FLOATS, value)
        else:
            pack_into("f", self.data, WIDTH * (self.origin + place), value)

    def mark(self, place: i64) -> None:
        """Turn a 0 into 1."""
        to = WIDTH * (self.origin + place) + UPPER
        self.data[to] = SMALL_FLOATS[WIDTH + UPPER]
        self.data[to + 1] = SMALL_FLOATS[WIDTH + UPPER + 1]

    def mark_all(self, start: i64, members: BitSet) -> None:
        while members:
            self.mark(start + lowest(members))
            members = without_lowest(members)

    def copy(self, place: i64, floats: bytes, index: i64) -> None:
        """Put one of some `packed` values here."""
        data, to, source = self.data, WIDTH * (self.origin + place), WIDTH * index
        data[to] = floats[source]
        data[to + 1] = floats[source + 1]
        data[to + 2] = floats[source + 2]
        data[to + 3] = floats[source + 3]

    def paste(self, start: i64, floats: bytes) -> None:
        """Put all of some `packed` values here."""
        copier = COPIERS.get(len(floats))
        if copier is None:
            copier = COPIERS[len(floats)] = Struct(f"{len(floats)}s").pack_into
        copier(self.data, WIDTH * (self.origin + start), floats)

    def floats(self) -> "array[float]":
        return array("f", self.data)
