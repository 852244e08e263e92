"""Confidence intervals."""

from math import sqrt
from statistics import NormalDist
from typing import Final, NamedTuple

ALPHA: Final = 0.05


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def within(self, low: float, high: float) -> bool:
        return low <= self.low and self.high <= high


def standard_errors(comparisons: int = 1) -> float:
    """How many an interval reaches either way, for this many intervals to be right together 95% of the time."""
    return NormalDist().inv_cdf(1 - ALPHA / 2 / comparisons)


Z95: Final = standard_errors()


def wilson(wins: float, games: float, z: float = Z95) -> tuple[float, float]:
    """Wilson's 95% interval for a share of wins. Shared wins count as fractions, which errs on the wide side."""
    if not games:
        return 0.0, 1.0
    share, pull = wins / games, z**2 / games
    centre = (share + pull / 2) / (1 + pull)
    reach = z * sqrt(share * (1 - share) / games + pull / games / 4) / (1 + pull)
    return max(0.0, centre - reach), min(1.0, centre + reach)


def share(part: float, whole: float, z: float = Z95) -> Estimate:
    return Estimate(part / whole if whole else 0.0, *wilson(part, whole, z))
