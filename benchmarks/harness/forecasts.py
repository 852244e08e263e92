"""The coach's winning chances beside the results that followed, and how well the two agree."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

import numpy as np

import pondside
from pondside.bots.coach import TABLE_LEVEL
from pondside.bots.search import appraise
from pondside.core.game import Game
from pondside.core.match import Match, play
from pondside.core.notation import CHANCE
from pondside.lab.intervals import Estimate, standard_errors

EDGES = (0.0, 0.1, 0.3, 0.5, 0.7, 0.9, 1.0)
FEWEST_GAMES = 20
"""A band with forecasts from fewer games gets no interval."""
PILOT_GAMES = 10

Forecast = tuple[float, float]
"""The chance that was given, and the share of the win that followed."""


class Forecasts(NamedTuple):
    """Each move is judged with the same odds. A fixed number from each game would favour the moves of short games."""

    game: Game
    bot: str
    seed: int
    odds: float = 1.0

    def _match(self, seed: str) -> Match:
        bots = [pondside.make_bot(self.bot, self.game, f"{seed}/{seat}") for seat in range(self.game.players)]
        return play(self.game, bots, seed)

    def judging(self, moves: float) -> "Forecasts":
        """With odds that pick about this many moves a game, found from games that aren't in the sample."""
        pilots = [self._match(f"{self.seed}/pilot {number}") for number in range(PILOT_GAMES)]
        made = sum(actor != CHANCE for match in pilots for actor, _ in match.actions)
        return self._replace(odds=moves * PILOT_GAMES / made)

    def outcome(self, number: int) -> list[Forecast]:
        """For each judged move, the chance that a review at a table gives it."""
        seed = f"{self.seed}/{self.game.players} players/{number}"
        match, lots, state, found = self._match(seed), Random(f"{seed}/lots"), self.game.new_state(), []
        for step, (actor, action) in enumerate(match.actions):
            if actor != CHANCE and lots.random() < self.odds:
                ranking = appraise(
                    state.perspective(actor), Random(f"{seed}/{step}"), actions=[action], level=TABLE_LEVEL
                )
                chance = next(move.chance for move in ranking if move.action == action)
                found.append((chance, match.state.returns()[actor]))
            state.apply_unchecked(actor, action)
        return found

    def lost(self, number: int) -> list[Forecast]:
        raise RuntimeError(f"game {number} killed its worker")


class Band(NamedTuple):
    """The forecasts from one chance to the next."""

    low: float
    high: float
    forecasts: int
    said: float
    won: float
    gap: Estimate | None
    """Won less said."""

    def is_off(self) -> bool:
        return self.gap is not None and not self.gap.low <= 0 <= self.gap.high


def bands(games: Sequence[Sequence[Forecast]], tables: int = 1) -> list[Band]:
    """The intervals hold for `tables` such lists. A game's forecasts share its result, so games are the sample."""
    z, found = standard_errors(tables * (len(EDGES) - 1)), []
    for low, high in pairwise(EDGES):
        inside = [[each for each in game if low <= each[0] < high or each[0] >= high == 1] for game in games]
        if sums := [(len(game), *np.sum(game, axis=0)) for game in inside if game]:
            counts, said, won = np.array(sums).T
            total = counts.sum()
            gap = (won - said).sum() / total
            # Where few games are won, their spread is too small. The chances themselves say what it should be.
            variance = max(((won - said - gap * counts) ** 2).sum(), (said * (counts - said)).sum())
            reach = z * np.sqrt(variance) / total
            interval = Estimate(gap, gap - reach, gap + reach) if len(sums) >= FEWEST_GAMES else None
            found.append(Band(low, high, round(total), said.sum() / total, won.sum() / total, interval))
    return found


def slope(games: Sequence[Sequence[Forecast]], tables: int = 1) -> Estimate | None:
    """How much more is won for each point more that is said. It is 1 for true chances, and less for too sure ones."""
    forecasts = [np.array(game) for game in games if game]
    if len(forecasts) < FEWEST_GAMES:
        return None
    means = np.concatenate(forecasts).mean(0)
    spread, together = np.array([(game - means)[:, 0] @ (game - means) for game in forecasts]).T
    value = together.sum() / spread.sum()
    reach = standard_errors(tables) * np.sqrt(((together - value * spread) ** 2).sum()) / spread.sum()
    return Estimate(value, value - reach, value + reach)


def brier_scores(games: Sequence[Sequence[Forecast]], players: int) -> tuple[float, float]:
    """The forecasts' mean squared error, and that of always saying a fair share."""
    said, won = np.array([forecast for game in games for forecast in game]).reshape(-1, 2).T
    return float(np.mean((won - said) ** 2)), float(np.mean((won - 1 / players) ** 2))
