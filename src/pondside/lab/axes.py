"""The plots' geometry. Places are in percent, so that a plot fits any width while its text keeps its size."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import accumulate
from math import ceil, floor, log10
from typing import Final, NamedTuple

MAX_STEPS: Final = 5
MAX_COLUMNS: Final = 50
RARE: Final = 0.005


class Axis:
    """From one round number to another, taking in all the values.

    >>> Axis([0.3, 8.2]).ticks, Axis([0.3, 8.2]).at(2)
    ([0, 2, 4, 6, 8, 10], '20.00%')
    """

    def __init__(self, values: Iterable[float]) -> None:
        low, *_, high = sorted([*values] * 2)
        unit = 10 ** max(0, floor(log10(max(high - low, 1) / MAX_STEPS)))
        steps = (unit * times for times in (1, 2, 5, 10, 20))
        step = next(step for step in steps if ceil(high / step) - floor(low / step) <= MAX_STEPS)
        first = floor(low / step)
        self.ticks: list[int] = [tick * step for tick in range(first, max(first + 1, ceil(high / step)) + 1)]

    def span(self, amount: float) -> str:
        return f"{100 * amount / (self.ticks[-1] - self.ticks[0]):.2f}%"

    def at(self, value: float) -> str:
        return self.span(value - self.ticks[0])


def histogram_axis(histograms: Iterable[Mapping[int, int]]) -> Axis:
    """One axis for them all, which doesn't stretch to the rare largest values."""
    bounds = []
    for games in histograms:
        enough = (1 - RARE) * sum(games.values())
        last = next(value for value, seen in zip(games, accumulate(games.values()), strict=True) if seen >= enough)
        bounds += [max(0, min(games) - 1), last + 1]
    return Axis(bounds)


class Column(NamedTuple):
    start: float
    width: float
    height: float
    """In percent of the tallest."""


def columns(games: Mapping[int, int], axis: Axis) -> list[Column]:
    """A histogram of whole numbers. Those beyond the axis join its last column."""
    width = ceil((axis.ticks[-1] - axis.ticks[0]) / MAX_COLUMNS)
    bins: Counter[int] = Counter()
    for value, count in games.items():
        bins[min(value, axis.ticks[-1] - 1) // width] += count
    gap = min(0.4 * width, (axis.ticks[-1] - axis.ticks[0]) / 250)
    tallest = max(bins.values())
    return [
        Column(place * width - 0.5 + gap / 2, width - gap, round(100 * count / tallest, 1))
        for place, count in bins.items()
    ]
