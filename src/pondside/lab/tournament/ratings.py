"""Ratings on the Elo scale for any number of seats, with intervals.

A seat's chance of winning is taken to be in proportion to 10 ** (rating / 400), which is Luce's choice model. The
intervals come from a Bayesian bootstrap: the ratings are fitted again many times, with a random weight on each deal.
The games of one deal share a weight, so it doesn't matter how they depend on each other.
"""

from collections.abc import Mapping
from itertools import permutations
from math import log
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pondside.lab.intervals import ALPHA, Estimate

Floats = NDArray[np.float64]

ELO: Final = 400 / log(10)
REFITS: Final = 2000
IMAGINED: Final = 0.5
"""Each bot is credited with this much of a deal won, and as much lost, against the others in turn. That keeps a
bot that never loses finite, and gives a width to the interval of bots whose deals have all been level."""
AT_ONCE: Final = 1_000_000
"""The most numbers in one array."""
SETTLED: Final = 1e-5
MAX_ROUNDS: Final = 200


class Deal(NamedTuple):
    """The games that were played on one deal: the bot in each seat, and the games that it won from there."""

    bots: tuple[int, ...]
    wins: tuple[float, ...]


class Ratings:
    """They average 0. `deals` says how often each result came about, among bots that are numbered from 0."""

    def __init__(self, bots: int, deals: Mapping[Deal, int], refits: int = REFITS) -> None:
        players = max(len(deal.bots) for deal in deals)
        weights = {deal: float(times) for deal, times in deals.items()}
        for pair in permutations(range(bots), 2):
            sweep = Deal(pair, (players, 0))
            weights[sweep] = weights.get(sweep, 0) + IMAGINED / (bots - 1)
        model, usual = _Model(bots, list(weights)), np.array([*weights.values()])
        best = model.fit(usual[None], np.zeros(bots))[0]
        rng, size = np.random.default_rng(0), max(1, AT_ONCE // (len(usual) * bots))
        draws = (rng.gamma(usual, size=(min(size, refits - done), len(usual))) for done in range(0, refits, size))
        self._best = ELO * best
        self._refits = ELO * np.concatenate([model.fit(some, best) for some in draws])

    def of(self, bot: int) -> Estimate:
        return _estimate(self._best[bot], self._refits[:, bot])

    def lead(self, bot: int, other: int) -> Estimate:
        """It can be far surer than the two ratings, which both move with the average."""
        return _estimate(self._best[bot] - self._best[other], self._refits[:, bot] - self._refits[:, other])


def _estimate(value: float, refits: Floats) -> Estimate:
    low, high = np.quantile(refits, [ALPHA / 2, 1 - ALPHA / 2])
    return Estimate(float(value), float(min(low, value)), float(max(high, value)))


class _Model:
    def __init__(self, bots: int, deals: list[Deal]) -> None:
        lineups = {lineup: row for row, lineup in enumerate(dict.fromkeys(tuple(sorted(deal.bots)) for deal in deals))}
        self._lineup_of = np.array([lineups[tuple(sorted(deal.bots))] for deal in deals])
        self._seats = np.array([np.bincount(lineup, minlength=bots) for lineup in lineups], float)
        self._wins = np.array([np.bincount(deal.bots, deal.wins, minlength=bots) for deal in deals])

    def fit(self, weights: Floats, start: Floats) -> Floats:
        """The likeliest strengths, as natural logarithms, for each row of weights. By Newton's method."""
        wins, games = weights @ self._wins, np.zeros((len(weights), len(self._seats)))
        np.add.at(games.T, self._lineup_of, (weights * self._wins.sum(axis=1)).T)
        strengths, moving, unit = np.tile(start, (len(weights), 1)), np.arange(len(weights)), np.eye(len(start))
        for _ in range(MAX_ROUNDS):
            chances = self._seats * np.exp(strengths[moving, None, :])
            chances /= chances.sum(axis=2, keepdims=True)
            expected = games[moving, :, None] * chances
            total = expected.sum(axis=1)
            curvature = (total[:, :, None] * (1 + 1e-12) + 1e-9) * unit - expected.transpose(0, 2, 1) @ chances
            # Only differences count. Adding 1 throughout picks the step that leaves the average where it is.
            step = np.linalg.solve(curvature + 1, (wins[moving] - total)[:, :, None])[:, :, 0]
            reach = np.ptp(step, axis=1)
            strengths[moving] += step / np.maximum(reach, 1)[:, None]  # a step no longer than 1 never overshoots
            if not len(moving := moving[reach > SETTLED]):
                break
        centred: Floats = strengths - strengths.mean(axis=1, keepdims=True)
        return centred
