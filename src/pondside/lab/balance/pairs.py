"""Which two cards are worth more together than apart, from the lots that one player met in one game.

Let a be how much more often than the odds said a player has been offered A so far, and b = offered - p for B in the
next trial. Both have mean zero and are unrelated. So sum(a * b * result) / sum(a * a * p * (1 - p)) estimates how much
more an offer of B is worth after an offer of A, once B's own effect is taken out. Both orders are added together.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

import numpy as np

from pondside.core.analysis import Card
from pondside.lab.balance.effects import LEAD, MIN_TRIALS, WEIGHT, Lots, Sums
from pondside.lab.intervals import Estimate, standard_errors

SHOWN: Final = 5
"""The likeliest pairs are listed up to this number, and strong ones however many there are."""


@dataclass
class Pair:
    cards: list[str]
    together: int
    """How often a player was offered both."""
    lead: Estimate
    """The points of lead that both offers give, beyond what each gives alone."""
    strong: bool
    """Whether the whole interval is above zero."""


@dataclass
class PairFigures:
    tested: int
    """The pairs that were offered together often enough. The intervals hold for all of them at once."""
    reach: float | None
    """How far the median pair's interval reaches either way."""
    best: list[Pair]


class PairTally:
    """Each sum has a row and a column for each card."""

    def __init__(self, cards: int) -> None:
        self._together, self._gain, self._weight, self._between, self._by_design, self._own = np.zeros(
            (6, cards, cards)
        )

    def add(self, lots: Lots) -> None:
        """One game's. The rows stand for the earlier offer."""
        earlier = np.tril(lots.seats[:, None] == lots.seats, -1).astype(float)
        weights, luck, lead = lots.odds * (1 - lots.odds), lots.given - lots.odds, lots.lead[:, None]
        so_far, offered = (earlier @ luck).T, lots.given * (weights > 0)
        gain = so_far @ (luck * lead)
        self._together += (earlier @ offered).T @ offered
        self._gain += gain
        self._between += (gain + gain.T) ** 2
        self._weight += so_far**2 @ weights
        self._by_design += so_far**2 @ (weights * lead**2)
        self._own += so_far @ weights

    def figures(self, cards: Sequence[Card], trials: Sums) -> PairFigures:
        """`trials` has the same cards' own sums."""
        alone = trials[:, LEAD] / np.maximum(trials[:, WEIGHT], 1e-9)
        together, gain, weight, by_design = (
            sums + sums.T for sums in (self._together, self._gain - self._own * alone, self._weight, self._by_design)
        )
        tested = np.nonzero(np.triu(together >= MIN_TRIALS, 1))
        count = len(tested[0])
        if not count:
            return PairFigures(0, None, [])
        value = gain[tested] / weight[tested]
        errors = np.sqrt(np.maximum(self._between, by_design)[tested]) / weight[tested]
        reach = standard_errors(count) * np.maximum(errors, 1e-9)
        ranked = np.argsort(-(value / reach).round(9), kind="stable")
        best = [
            Pair(
                [cards[side[place]].name for side in tested],
                round(together[tested][place]),
                Estimate(float(value[place]), float(value[place] - reach[place]), float(value[place] + reach[place])),
                strong=bool(value[place] > reach[place]),
            )
            for place in ranked[: max(SHOWN, int((value > reach).sum()))]
            if value[place] > 0
        ]
        return PairFigures(count, float(np.median(reach)), best)
