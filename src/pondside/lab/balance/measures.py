"""What `compare` weighs. Flaws decide its verdict, and less of each is better. Traits are matters of taste."""

from collections.abc import Callable, Iterable, Sequence
from math import sqrt
from statistics import fmean
from typing import Final, NamedTuple

import numpy as np

from pondside.core.analysis import CHOICES, CHOSEN, Card
from pondside.lab.balance.effects import LEAD, WEIGHT, Sums
from pondside.lab.balance.figures import CountFigures, count_figures
from pondside.lab.balance.tally import Tally
from pondside.lab.intervals import Z95


class Measurer:
    """One tally, ready to be measured."""

    def __init__(self, cards: Sequence[Card], tally: Tally) -> None:
        self._kinds = np.array([card.kind for card in cards])
        self._tally = tally
        self._counts = [count_figures(tally, players, Z95) for players in tally.counts()]

    def mean(self, figure: Callable[[CountFigures], float]) -> float:
        return _mean(map(figure, self._counts))

    def seat_gap(self) -> float:
        return sqrt(self.mean(lambda count: _mean((won.value - 1 / count.players) ** 2 for won in count.seats)))

    def strength_gap(self, kind: str) -> float:
        """The spread of the cards' effects on the lead, as a share of an average score."""
        trials = self._tally.trials[self._kinds == kind]
        return _spread(trials[:, LEAD], trials[:, WEIGHT]) / max(1.0, self.mean(lambda count: count.scores["mean"]))

    def choice_gap(self, kind: str) -> float:
        usage = self._tally.usage[self._kinds == kind]
        return _spread(usage[:, CHOSEN], usage[:, CHOICES])


def _mean(values: Iterable[float]) -> float:
    return fmean(list(values) or [0])


def _spread(sums: Sums, weights: Sums) -> float:
    """The standard deviation of the cards' ratios. A card weighs as much as it came up."""
    sums, weights = sums[weights > 1e-9], weights[weights > 1e-9]
    if not len(weights):
        return 0.0
    return sqrt(np.average((sums / weights - sums.sum() / weights.sum()) ** 2, weights=weights))


class Measure(NamedTuple):
    name: str
    of: Callable[[Measurer], float]
    matters: float | None = None
    """The least change in a flaw that is worth a verdict."""
    is_share: bool = True


FLAWS: Final = (
    Measure("uneven seats", Measurer.seat_gap, 0.01),
    Measure("games at the round limit", lambda measurer: measurer.mean(lambda count: count.at_limit.value), 0.005),
    Measure("uneven frogs", lambda measurer: measurer.strength_gap("frog"), 0.0025),
    Measure("uneven hats", lambda measurer: measurer.strength_gap("hat"), 0.005),
    Measure("uneven lily pads", lambda measurer: measurer.strength_gap("lily pad"), 0.005),
    Measure("one-sided hat choices", lambda measurer: measurer.choice_gap("hat"), 0.01),
    Measure("one-sided lily pad choices", lambda measurer: measurer.choice_gap("lily pad"), 0.01),
)


def _skill(count: CountFigures) -> float:
    return count.skill["easy"].value if "easy" in count.skill else 0.0


TRAITS: Final = (
    Measure("rounds", lambda measurer: measurer.mean(lambda count: count.length.mean), is_share=False),
    Measure("average score", lambda measurer: measurer.mean(lambda count: count.scores["mean"]), is_share=False),
    Measure("winner's lead", lambda measurer: measurer.mean(lambda count: count.margin.mean), is_share=False),
    Measure("shared wins", lambda measurer: measurer.mean(lambda count: count.shared.value)),
    Measure("comebacks", lambda measurer: measurer.mean(lambda count: count.comebacks.value if count.comebacks else 0)),
    Measure("wins among easy players", lambda measurer: measurer.mean(_skill)),
)
