"""Confidence intervals."""

from math import sqrt
from statistics import NormalDist
from typing import Final

Z95: Final = NormalDist().inv_cdf(0.975)


def wilson(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share of wins. Shared wins count as fractions, which errs on the wide side."""
    if not games:
        return 0.0, 1.0
    share, pull = wins / games, Z95**2 / games
    centre = (share + pull / 2) / (1 + pull)
    reach = Z95 * sqrt(share * (1 - share) / games + pull / games / 4) / (1 + pull)
    return max(0.0, centre - reach), min(1.0, centre + reach)
