"""The error of a difference between two studies on the same seeds, from leaving out each block of deals in turn."""

from typing import Final

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import stdtrit

from pondside.lab.intervals import ALPHA

BLOCKS: Final = 40
MIN_GAMES: Final = BLOCKS
"""At each player count. With fewer, no difference is believed."""


def spread_error(without_each: ArrayLike) -> float:
    """A figure's standard error, from its value without each block."""
    return float(np.std(np.asarray(without_each)) * np.sqrt(BLOCKS - 1))


def reach(comparisons: int) -> float:
    """In standard errors."""
    return float(stdtrit(BLOCKS - 1, 1 - ALPHA / 2 / comparisons))
