"""Where two bots disagree about a game: the same study on the same seeds, played by each.

Every figure is one sum over another. As in `compare`, a jackknife over blocks of deals gives the error of a difference.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Final, Literal, NamedTuple

import numpy as np

from pondside.core.analysis import CHOICES, CHOSEN, FIRED, HAD, GameSummary
from pondside.lab.balance.effects import LEAD, MIN_TRIALS, WEIGHT, WIN, Sums
from pondside.lab.balance.families import Families
from pondside.lab.balance.jackknife import BLOCKS, MIN_GAMES, reach, spread_error
from pondside.lab.balance.job import BalanceJob, Sample
from pondside.lab.intervals import Estimate

Topic = Literal["length", "score", "limit", "comebacks", "seat", "win", "lead", "chosen", "fired"]
_GAME_TOPICS: Final[tuple[Topic, ...]] = ("length", "score", "limit", "comebacks")
_CARD_TOPICS: Final[tuple[Topic, ...]] = ("win", "lead", "chosen")


class Scale(NamedTuple):
    """How a topic is told, and the least difference that is worth telling."""

    title: str
    form: str
    matters: float
    relative: float = 0.0
    """The difference must also be this part of the larger figure."""

    def written(self, value: float, signed: bool = False) -> str:
        return format(value, f"+{self.form.lstrip('+')}" if signed else self.form)


SCALES: Final[dict[Topic, Scale]] = {
    "win": Scale("A card's effect on winning", "+.1%", 0.02),
    "lead": Scale("A card's effect on the lead, in points", "+.1f", 0.5),
    "seat": Scale("A seat's share of the wins", ".1%", 0.02),
    "length": Scale("Average length", ".1f", 0, 0.1),
    "limit": Scale("Games at the round limit", ".1%", 0.01),
    "score": Scale("Average score", ".1f", 0, 0.1),
    "comebacks": Scale("Comebacks", ".0%", 0.05),
    "fired": Scale("How often a copy of a power or purple card is used", ".2f", 0.1, 0.33),
    "chosen": Scale("How often a card is chosen", ".0%", 0.1),
}


@dataclass
class Disagreement:
    topic: Topic
    subject: str
    own: float
    """With the report's own bot."""
    other: float
    difference: Estimate
    """The first less the second."""


@dataclass
class ContrastFigures:
    bot: str
    """The other one."""
    games: int
    """The deals that both bots finished."""
    left_out: int
    first_failure: str | None
    compared: dict[Topic, int]
    """How many figures had enough games behind them. The intervals hold for all of them at once."""
    disagreements: list[Disagreement]
    """By topic, and the largest first."""


class Contrast:
    def __init__(self, job: BalanceJob, other: str) -> None:
        self._other = other
        self._has_limit = "round_limit" in job.games[0].options
        self._families = Families(job.cards())
        self._powers = [power for power in job.powers() if power.fires]
        self._counts = [game.players for game in job.games]
        self._subjects = self._name_subjects(job)
        self._sums = np.zeros((BLOCKS, 2, len(self._subjects), 2))
        self._games = self._left_out = 0
        self._failure: str | None = None

    def _name_subjects(self, job: BalanceJob) -> list[tuple[Topic, str]]:
        """In the order of `_entries`."""
        subjects: list[tuple[Topic, str]] = []
        analysis = job.games[0].analysis()
        for count in self._counts:
            subjects += [(topic, f"{count} players") for topic in _GAME_TOPICS]
            subjects += [("seat", f"{count} players, {analysis.seat_name(seat)}") for seat in range(count)]
        subjects += [(topic, card.name) for topic in _CARD_TOPICS for card in self._families.cards]
        return subjects + [("fired", power.name) for power in self._powers]

    def watching(self, samples: Iterable[tuple[Sample, Sample]]) -> Iterator[Sample]:
        """Add up each pair, and pass on the first of the two."""
        for number, (own, other) in enumerate(samples):
            if own.summary and other.summary:
                self._games += 1
                block = self._sums[number // len(self._counts) % BLOCKS]
                block += [self._entries(own, own.summary), self._entries(other, other.summary)]
            else:
                self._left_out += 1
                self._failure = self._failure or other.failure or own.failure
            yield own

    def _entries(self, sample: Sample, summary: GameSummary) -> Sums:
        """For each subject, what this game adds above the line and below it."""
        parts = [
            _game_entries(summary) if count == sample.players else np.zeros((len(_GAME_TOPICS) + count, 2))
            for count in self._counts
        ]
        if cards := sample.cards:
            parts += [cards.family_trials[:, [WIN, WEIGHT]], cards.family_trials[:, [LEAD, WEIGHT]]]
            parts.append(self._families.usage(cards.usage)[:, [CHOSEN, CHOICES]])
            use = [[cards.powers[power.kind, power.name, what] for what in (FIRED, HAD)] for power in self._powers]
            parts.append(np.array(use, dtype=float).reshape(-1, 2))
        return np.concatenate(parts)

    def figures(self) -> ContrastFigures:
        found = ContrastFigures(self._other, self._games, self._left_out, self._failure, {}, [])
        whole = self._sums.sum(0)
        without = whole - self._sums
        enough = without[..., 1].min((0, 1)) >= MIN_TRIALS
        compared = [
            place
            for place, (topic, _) in enumerate(self._subjects)
            if enough[place] and (topic != "limit" or self._has_limit)
        ]
        if self._games < MIN_GAMES * len(self._counts) or not compared:
            return found
        errors = reach(len(compared))
        for place in compared:
            topic, subject = self._subjects[place]
            found.compared[topic] = found.compared.get(topic, 0) + 1
            own, other = map(float, whole[:, place, 0] / whole[:, place, 1])
            own_without, other_without = (without[:, :, place, 0] / without[:, :, place, 1]).T
            half = errors * max(spread_error(own_without - other_without), 1 / float(whole[:, place, 1].min()))
            gap, scale = own - other, SCALES[topic]
            if abs(gap) > max(half, scale.matters, scale.relative * max(abs(own), abs(other))):
                found.disagreements.append(
                    Disagreement(topic, subject, own, other, Estimate(gap, gap - half, gap + half))
                )
        found.disagreements.sort(key=lambda line: (list(SCALES).index(line.topic), -abs(line.difference.value)))
        return found


def _game_entries(summary: GameSummary) -> Sums:
    shares = summary.shares[summary.first :] + summary.shares[: summary.first]
    entries: list[tuple[float, float]] = [
        (summary.length, 1),
        (sum(summary.scores) / len(summary.scores), 1),
        (summary.at_limit, 1),
        (bool(summary.comeback), summary.comeback is not None),
    ]
    return np.array(entries + [(won, 1) for won in shares], dtype=float)
