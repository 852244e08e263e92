"""Two card sets on the same seeds: is the second better balanced than the first?

Every measure is a function of a tally. The pairs of games are dealt into blocks, and leaving out each block in turn
(the jackknife) gives the error of a difference, however the measure is made and whatever the pairing cancels.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Final, Literal

import numpy as np

from pondside.core.analysis import Card
from pondside.lab.balance.jackknife import BLOCKS, MIN_GAMES, reach, spread_error
from pondside.lab.balance.job import Sample, TwoJobs
from pondside.lab.balance.measures import FLAWS, TRAITS, Measure, Measurer
from pondside.lab.balance.tally import Tally
from pondside.lab.intervals import Estimate

SURE: Final = 0.8
"""The chance that the games asked for settle the matter."""
FUTURES: Final = 4000

Change = Literal["up", "down", "same", "open"]
Verdict = Literal["better", "worse", "mixed", "same", "open"]


@dataclass
class Difference:
    measure: str
    first: float
    second: float
    difference: Estimate
    error: float
    """The difference's standard error."""
    matters: float | None
    """The least change that counts; None for a matter of taste."""
    change: Change


@dataclass
class Comparison:
    verdict: Verdict
    """Of the second set."""
    more_games: int | None
    """At each player count, while the verdict is open."""
    games: int
    """The pairs that count, at each player count."""
    left_out: int
    first_failure: str | None
    flaws: list[Difference]
    traits: list[Difference]


class _Side:
    def __init__(self, cards: Sequence[Card]) -> None:
        self._cards = cards
        self._whole = Tally(len(cards))
        self._blocks = [Tally(len(cards)) for _ in range(BLOCKS)]

    def add(self, sample: Sample, block: int) -> None:
        self._whole.add(sample)
        self._blocks[block].add(sample)

    def measurers(self) -> list[Measurer]:
        """Of all the games, and then without each block."""
        return [Measurer(self._cards, tally) for tally in (self._whole, *map(self._whole.without, self._blocks))]


def compare(pairs: TwoJobs, samples: Iterable[tuple[Sample, Sample]]) -> Comparison:
    sides, counts = (_Side(pairs.first.cards()), _Side(pairs.second.cards())), len(pairs.first.games)
    kept, left_out, failure = 0, 0, None
    for number, (first, second) in enumerate(samples):
        if first.summary is None or second.summary is None:
            left_out, failure = left_out + 1, failure or first.failure or second.failure
            continue
        kept += 1
        for side, sample in zip(sides, (first, second), strict=True):
            side.add(sample, number // counts % BLOCKS)
    games = kept // counts
    if games < MIN_GAMES:
        return Comparison("open", MIN_GAMES - games, games, left_out, failure, [], [])
    measurers = [side.measurers() for side in sides]
    flaws, traits = ([_difference(one, measurers, kept, len(group)) for one in group] for group in (FLAWS, TRAITS))
    verdict = verdict_of(flaws)
    more = more_games(flaws, games) if verdict == "open" else None
    return Comparison(verdict, more, games, left_out, failure, flaws, traits)


def _difference(measure: Measure, measurers: list[list[Measurer]], pairs: int, comparisons: int) -> Difference:
    first, second = (np.array([measure.of(measurer) for measurer in side]) for side in measurers)
    value, *others = second - first
    # If no pair differed, it may be that few would: one game in all those played stands in for the error.
    error = max(spread_error(others), 1 / pairs)
    return judged(measure.name, float(first[0]), float(first[0] + value), error, measure.matters, comparisons)


def judged(name: str, first: float, second: float, error: float, matters: float | None, comparisons: int) -> Difference:
    value, half = second - first, reach(comparisons) * error
    interval = Estimate(value, value - half, value + half)
    change: Change = "up" if interval.low > 0 else "down" if interval.high < 0 else "open"
    if matters is not None and interval.within(-matters, matters):
        change = "same"
    return Difference(name, first, second, interval, error, matters, change)


def verdict_of(flaws: Sequence[Difference]) -> Verdict:
    changes = {flaw.change for flaw in flaws}
    if "up" in changes:
        return "mixed" if "down" in changes else "worse"
    if "down" in changes:
        return "better"
    return "open" if "open" in changes else "same"


def more_games(flaws: Sequence[Difference], games: int) -> int:
    """Estimate how many more games are needed to reach a verdict with probability `SURE`.

    Taking the differences as seen would promise too much, since the largest of several is mostly luck. So the true
    ones are drawn from a posterior whose prior expects changes about as large as those that matter.
    """
    rng = np.random.default_rng(0)
    seen, error, matters = np.array([(flaw.difference.value, flaw.error, flaw.matters) for flaw in flaws]).T
    trust = matters**2 / (matters**2 + error**2)
    truths = rng.normal(trust * seen, np.sqrt(trust) * error, (FUTURES, len(flaws)))
    luck = rng.normal(size=truths.shape)

    def settled(more: int) -> bool:
        part = games / (games + more)
        value = np.abs(part * seen + (1 - part) * (truths + luck * error * np.sqrt(games / more)))
        half = reach(len(flaws)) * error * np.sqrt(part)
        same = value + half <= matters
        return bool(np.mean(((value > half) & ~same).any(1) | same.all(1)) >= SURE)

    more = max(10, games // 10)
    while not settled(more):
        more = round(more * 1.15)
    return round(more, 2 - len(str(more)))
