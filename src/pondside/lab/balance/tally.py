"""A balance job's samples added up, in memory that doesn't grow with their number."""

from collections import defaultdict
from typing import Any, Literal

import numpy as np

from pondside.core.analysis import USAGE_COLUMNS
from pondside.lab.balance.effects import TRIAL_COLUMNS
from pondside.lab.balance.job import Sample

Topic = Literal["games", "seat", "length", "ending", "margin", "score", "source", "skill games", "skill wins"]


class Tally:
    def __init__(self, cards: int) -> None:
        self._sums: defaultdict[tuple[int, Topic, Any], float] = defaultdict(float)
        self.usage = np.zeros((cards, USAGE_COLUMNS))
        self.trials = np.zeros((cards, TRIAL_COLUMNS))
        self.first_failure: str | None = None

    def add(self, sample: Sample) -> None:
        self.first_failure = self.first_failure or sample.failure
        for topic, key, amount in _entries(sample):
            self._sums[sample.players, topic, key] += amount
        if sample.cards:
            self.usage += sample.cards.usage
            self.trials += sample.cards.trials

    def of(self, players: int, topic: Topic) -> defaultdict[Any, float]:
        """A topic's sums at one player count, in the order of their keys."""
        found = [
            (key, amount) for (count, about, key), amount in self._sums.items() if (count, about) == (players, topic)
        ]
        return defaultdict(float, sorted(found))

    def counts(self) -> list[int]:
        """The player counts at which a game has ended."""
        return sorted(count for (count, *what), games in self._sums.items() if what == ["games", "ended"] and games)

    def games(self, which: str) -> int:
        """At all player counts together."""
        return round(sum(games for (_, *what), games in self._sums.items() if what == ["games", which]))

    def without(self, part: "Tally") -> "Tally":
        rest = Tally(len(self.usage))
        rest._sums.update({key: amount - part._sums.get(key, 0) for key, amount in self._sums.items()})
        rest.usage, rest.trials = self.usage - part.usage, self.trials - part.trials
        return rest


def _entries(sample: Sample) -> list[tuple[Topic, Any, float]]:
    summary = sample.summary
    if summary is None:
        return [("games", "failed" if sample.failure else "unfinished", 1)]
    ranked = sorted(summary.scores, reverse=True)
    entries: list[tuple[Topic, Any, float]] = [
        ("games", "ended", 1),
        ("games", "at limit", summary.at_limit),
        ("games", "level", ranked[0] == ranked[1]),
        ("games", "shared", max(summary.shares) < 1),
        ("length", summary.length, 1),
        ("ending", summary.ending, 1),
        ("margin", ranked[0] - ranked[1], 1),
        ("score", "best", ranked[0]),
        ("score", "mean", sum(ranked) / len(ranked)),
        ("score", "worst", ranked[-1]),
    ]
    entries += [("seat", (seat - summary.first) % sample.players, won) for seat, won in enumerate(summary.shares)]
    entries += [("source", source, amount) for source, amount in summary.sources.items()]
    if summary.comeback is not None:
        entries.append(("games", "comeback", summary.comeback))
    if sample.skill is not None:
        entries += [("skill games", sample.skill[0], 1), ("skill wins", *sample.skill)]
    return entries
