"""A neural network's layer in whole numbers, so that every build gets exactly the same outputs with no array library.

In its inputs and outputs, `ONE` stands for 1. Several units' sums share one integer, with 32 bits each, so
that one multiplication serves them all. `PairedLayer` is the quick way to do that when compiled, and `LongLayer` when
interpreted.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import cache
from itertools import compress
from operator import mul
from struct import Struct
from typing import Final, cast, final

from pondside.core.native import i64

ONE: Final = 32
SHIFT: Final = 12
WEIGHT_ONE: Final = 4096
"""What stands for a weight of 1: two to the power of `SHIFT`."""
MOST: Final = 255
BLOCK: Final = 32
"""A layer's width is a multiple of this."""
LANE: Final = 0xFFFF_FFFF
HALF_LANE: Final = 0x8000_0000
MAX_INPUTS: Final = 250
"""With no more inputs than this, no sum overflows its 32 bits, whatever the weights."""


class Layer(ABC):
    """`rows` has each input's weights. Its methods take and give sums, in a form that only its own kind can read.

    A unit's output is its sum, brought between 0 and `MOST`.
    """

    def __init__(self, rows: list[list[int]], bias: list[int]) -> None:
        self.inputs: i64 = len(rows)
        self.width: i64 = len(bias)
        self.bias = self._sums([ONE * weight + WEIGHT_ONE // 2 for weight in bias])
        """The sums before any input is added. They include the half that rounds an output."""

    @abstractmethod
    def _sums(self, numbers: list[int]) -> object:
        """A number for each unit."""

    @abstractmethod
    def read(self, start: object, features: bytes, first: i64) -> object:
        """The sums `start`, plus the weighted signed bytes that begin at `first`."""

    @abstractmethod
    def follow(self, below: object) -> object:
        """The bias, plus the weighted outputs of the layer below."""

    @abstractmethod
    def weigh(self, sums: object, weights: list[int]) -> i64:
        """The weighted total of this layer's outputs."""


@final
class LongLayer(Layer):
    """All the sums are in one long integer, so Python's own arithmetic loops over the units."""

    def __init__(self, rows: list[list[int]], bias: list[int]) -> None:
        super().__init__(rows, bias)
        self._rows = [self._sums(row) for row in rows]

    def _sums(self, numbers: list[int]) -> int:
        lanes, middle = _lanes(len(numbers))
        return int.from_bytes(lanes.pack(*[HALF_LANE + number for number in numbers]), "little") - middle

    def read(self, start: object, features: bytes, first: i64) -> object:
        return self._added(start, memoryview(features)[first : first + self.inputs].cast("b").tolist())

    def follow(self, below: object) -> object:
        return self._added(self.bias, _outputs(cast(int, below), self.inputs))

    def _added(self, start: object, given: list[int]) -> int:
        return sum(map(mul, filter(None, given), compress(self._rows, given)), cast(int, start))

    def weigh(self, sums: object, weights: list[int]) -> i64:
        return cast(int, sum(map(mul, _outputs(cast(int, sums), self.width), weights)))


@cache
def _lanes(width: int) -> tuple[Struct, int]:
    """The layout of so many sums, and the number that makes each of them positive when it is added."""
    lanes = Struct(f"<{width}I")
    return lanes, int.from_bytes(lanes.pack(*[HALF_LANE] * width), "little")


def _outputs(sums: int, width: int) -> list[int]:
    lanes, middle = _lanes(width)
    full = HALF_LANE + MOST * WEIGHT_ONE
    raised = lanes.unpack((sums + middle).to_bytes(lanes.size, "little"))
    return [0 if lane < HALF_LANE else lane >> SHIFT & MOST if lane < full else MOST for lane in raised]


@final
class _Block:
    """`BLOCK` numbers in pairs, and then the rest. Compiled, these are machine integers, which a list's are not."""

    def __init__(self, rest: _Block | None) -> None:
        self.rest = rest
        self.a: i64 = 0
        self.b: i64 = 0
        self.c: i64 = 0
        self.d: i64 = 0
        self.e: i64 = 0
        self.f: i64 = 0
        self.g: i64 = 0
        self.h: i64 = 0
        self.i: i64 = 0
        self.j: i64 = 0
        self.k: i64 = 0
        self.m: i64 = 0
        self.n: i64 = 0
        self.o: i64 = 0
        self.p: i64 = 0
        self.q: i64 = 0

    def fill(self, numbers: list[int]) -> None:
        pairs = [numbers[place] + (numbers[place + 1] << 32) for place in range(0, BLOCK, 2)]
        self.a, self.b, self.c, self.d, self.e, self.f, self.g, self.h = pairs[:8]
        self.i, self.j, self.k, self.m, self.n, self.o, self.p, self.q = pairs[8:]

    def copy(self) -> _Block:
        twin = _Block(None if self.rest is None else self.rest.copy())
        twin.a, twin.b, twin.c, twin.d = self.a, self.b, self.c, self.d
        twin.e, twin.f, twin.g, twin.h = self.e, self.f, self.g, self.h
        twin.i, twin.j, twin.k, twin.m = self.i, self.j, self.k, self.m
        twin.n, twin.o, twin.p, twin.q = self.n, self.o, self.p, self.q
        return twin

    def add(self, row: _Block, times: i64) -> None:
        self.a += times * row.a
        self.b += times * row.b
        self.c += times * row.c
        self.d += times * row.d
        self.e += times * row.e
        self.f += times * row.f
        self.g += times * row.g
        self.h += times * row.h
        self.i += times * row.i
        self.j += times * row.j
        self.k += times * row.k
        self.m += times * row.m
        self.n += times * row.n
        self.o += times * row.o
        self.p += times * row.p
        self.q += times * row.q
        if self.rest is not None:
            self.rest.add(cast(_Block, row.rest), times)

    def feed(self, total: _Block, rows: list[_Block], at: i64) -> None:
        """Add each output's row to the sums of the layer above."""
        _feed_four(total, rows, at, self.a, self.b, self.c, self.d)
        _feed_four(total, rows, at + 8, self.e, self.f, self.g, self.h)
        _feed_four(total, rows, at + 16, self.i, self.j, self.k, self.m)
        _feed_four(total, rows, at + 24, self.n, self.o, self.p, self.q)
        if self.rest is not None:
            self.rest.feed(total, rows, at + BLOCK)

    def weigh(self, weights: list[int], at: i64) -> i64:
        total = _weigh_four(weights, at, self.a, self.b, self.c, self.d)
        total += _weigh_four(weights, at + 8, self.e, self.f, self.g, self.h)
        total += _weigh_four(weights, at + 16, self.i, self.j, self.k, self.m)
        total += _weigh_four(weights, at + 24, self.n, self.o, self.p, self.q)
        return total if self.rest is None else total + self.rest.weigh(weights, at + BLOCK)


def _low(pair: i64) -> i64:
    return (pair + HALF_LANE & LANE) - HALF_LANE >> SHIFT


def _high(pair: i64) -> i64:
    return pair + HALF_LANE >> 32 + SHIFT


def _feed_four(total: _Block, rows: list[_Block], at: i64, a: i64, b: i64, c: i64, d: i64) -> None:
    _feed_pair(total, rows, at, a)
    _feed_pair(total, rows, at + 2, b)
    _feed_pair(total, rows, at + 4, c)
    _feed_pair(total, rows, at + 6, d)


def _feed_pair(total: _Block, rows: list[_Block], at: i64, pair: i64) -> None:
    low, high = _low(pair), _high(pair)
    if low > 0:
        total.add(rows[at], low if low < MOST else MOST)
    if high > 0:
        total.add(rows[at + 1], high if high < MOST else MOST)


def _weigh_four(weights: list[int], at: i64, a: i64, b: i64, c: i64, d: i64) -> i64:
    first = _weigh_pair(weights, at, a) + _weigh_pair(weights, at + 2, b)
    return first + _weigh_pair(weights, at + 4, c) + _weigh_pair(weights, at + 6, d)


def _weigh_pair(weights: list[int], at: i64, pair: i64) -> i64:
    return i64(weights[at]) * _rectified(_low(pair)) + i64(weights[at + 1]) * _rectified(_high(pair))


def _rectified(number: i64) -> i64:
    positive = number & ~(number >> 63)  # without a branch, which the processor would often guess wrongly
    return positive if positive < MOST else MOST


@final
class PairedLayer(Layer):
    def __init__(self, rows: list[list[int]], bias: list[int]) -> None:
        super().__init__(rows, bias)
        self._rows = [self._sums(row) for row in rows]

    def _sums(self, numbers: list[int]) -> _Block:
        block = _Block(self._sums(numbers[BLOCK:]) if len(numbers) > BLOCK else None)
        block.fill(numbers)
        return block

    def read(self, start: object, features: bytes, first: i64) -> object:
        total, rows = cast(_Block, start).copy(), self._rows
        for place in range(self.inputs):
            value: i64 = features[first + place]
            if value:
                total.add(rows[place], (value ^ 128) - 128)
        return total

    def follow(self, below: object) -> object:
        total = cast(_Block, self.bias).copy()
        cast(_Block, below).feed(total, self._rows, 0)
        return total

    def weigh(self, sums: object, weights: list[int]) -> i64:
        return cast(_Block, sums).weigh(weights, 0)
