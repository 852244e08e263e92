"""Mixes a sealed choice by regret matching, so that knowing how the bot thinks doesn't tell what it chose.

In each sampled world the seat tries all its moves against choices drawn for its rivals, and one rival does the same.
Each then leans towards the moves that it regrets not having made. A rival is only sometimes drawn from that mix, and
otherwise chooses as usual, so the result also takes advantage of ordinary play.
"""

from math import sqrt
from random import Random
from typing import Final

from pondside.bots.search import Hurry
from pondside.core.learning import scaled
from pondside.core.sealed import SealedProblem
from pondside.core.state import State

RARE: Final = 0.15
"""A move with a smaller share than this of the commonest one's is noise, and is left out."""
HOPELESS: Final = 2.0
"""A move whose regret is this many standard errors below zero is seldom tried."""
SELDOM: Final = 6
"""Such a move is tried once in this many iterations."""


class _Learner:
    """One seat's regrets."""

    def __init__(self, seat: int, actions: list[int]) -> None:
        self.seat = seat
        self.actions = actions
        self.mix = [1 / len(actions)] * len(actions)
        self.average = [0.0] * len(actions)
        """The sum of its mixes so far, with the later ones counting more."""
        self._regrets = [0.0] * len(actions)
        self._squares = [0.0] * len(actions)
        self._lessons = 0

    def learn(self, problem: SealedProblem, world: State, others: dict[int, int], luck: int) -> None:
        """Try the moves against the others' choices, and match the mix to the regrets."""
        self._lessons += 1
        results: dict[int, float] = {}
        expected = 0.0
        for n, action in enumerate(self.actions):
            if self._lessons % SELDOM == 0 or self.mix[n] > 0 or not self._is_hopeless(n):
                results[n] = problem.outcome(world, {**others, self.seat: action}, luck)[self.seat]
                expected += self.mix[n] * results[n]
        for n, result in results.items():
            self._regrets[n] += result - expected
            self._squares[n] += (result - expected) * (result - expected)
        self.mix = scaled([max(0.0, regret) for regret in self._regrets]) or self.mix
        for n, share in enumerate(self.mix):
            self.average[n] += share * self._lessons * self._lessons

    def _is_hopeless(self, n: int) -> bool:
        return self._regrets[n] < -HOPELESS * sqrt(self._squares[n])

    def draw(self, rng: Random) -> int:
        return rng.choices(self.actions, self.mix)[0]


def mix(
    problem: SealedProblem, rng: Random, iterations: int | None = None, hurry: Hurry | None = None
) -> dict[int, float]:
    """How often to make each move. `iterations` is the number of worlds, and by default the game's own budget."""
    own = _Learner(problem.seen.seat, problem.candidates())
    own.mix = [float(action == problem.default_action) for action in own.actions]
    rivals = [_Learner(seat, problem.options(seat)) for seat in problem.rivals()]
    worlds = problem.budget() if iterations is None else iterations
    for step in range(worlds if len(own.actions) > 1 else 1):
        world, luck = problem.world(rng), rng.getrandbits(32)
        choices = {rival.seat: rival.draw(rng) for rival in rivals if rng.random() >= problem.trust()}
        own.learn(problem, world, choices, luck)
        if rivals and step % 2 == 0:
            rivals[step // 2 % len(rivals)].learn(problem, world, {**choices, own.seat: own.draw(rng)}, luck)
        if hurry is not None and hurry():
            break
    least = RARE * max(own.average)
    shares = scaled([weight if weight >= least else 0.0 for weight in own.average])
    return {action: share for action, share in zip(own.actions, shares, strict=True) if share}


def draw(problem: SealedProblem, rng: Random, iterations: int | None = None, hurry: Hurry | None = None) -> int:
    """The move to make."""
    shares = mix(problem, rng, iterations, hurry)
    return rng.choices(list(shares), list(shares.values()))[0]
