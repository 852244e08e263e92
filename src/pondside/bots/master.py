"""The master: a learned policy, whose scores a search then moves towards the moves that win more often.

The search blends each move's score with its winning chance in sampled worlds, and trusts that more as the worlds grow
in number. So a short search changes little. A sealed choice is drawn by the blended scores, and stays a mix.
"""

from math import inf
from random import Random
from typing import Final, NamedTuple

from pondside.bots.search import Hurry, Trial, try_in_worlds
from pondside.bots.weights import learned_policy
from pondside.core.bot import SearchProblem, Strategy
from pondside.core.errors import shown
from pondside.core.game import Game
from pondside.core.learning import SCORE, LearnedPolicy, LearningProblem
from pondside.core.perspective import Perspective

MAX_ITERATIONS: Final = 1_000_000
MOST_CANDIDATES: Final = 5
FIRST_CULL: Final = 16
"""After this many worlds, and each time that they have grown by half, moves are dropped that can't catch up."""
LUCKY: Final = 2.0
"""By how many standard errors a move is allowed to be better than it seems."""
NEGLIGIBLE: Final = 1.5
"""A sealed move that ends this far behind would hardly ever be drawn."""


class MasterName(NamedTuple):
    """The parts of `master`, `master:N`, `master@FILE` or `master:N@FILE`."""

    worlds: int | None
    weights: str | None


def named_worlds(level: str, text: str, fewest: int) -> int:
    """The N of a name such as `expert:N`. Raises ValueError."""
    if not (text.isascii() and text.isdigit() and len(text) < 10 and fewest <= int(text) <= MAX_ITERATIONS):
        raise ValueError(f"the N of {level}:N is a whole number from {fewest} to {MAX_ITERATIONS:,}, not {shown(text)}")
    return int(text)


def master_name(name: str) -> MasterName | None:
    """None for another bot's name. Raises ValueError for a bad N."""
    head, at, path = name.partition("@")
    level, colon, budget = head.partition(":")
    if level != "master":
        return None
    worlds = named_worlds(level, budget, 0) if colon else None
    if at and not path:
        raise ValueError("a file from `pondside train` goes after the @, as in master@mine.safetensors")
    return MasterName(worlds, path if at else None)


def direct_player(name: str, game: Game) -> LearnedPolicy | None:
    """`master:0` or `master:0@FILE`, for playing straight on states, with no views. None for any other name."""
    parts = master_name(name)
    return None if parts is None or parts.worlds != 0 else learned_policy(game, game.strategy(), parts.weights)


def decide(
    seen: Perspective,
    strategy: Strategy,
    learned: LearnedPolicy,
    rng: Random,
    worlds: int | None = None,
    hurry: Hurry | None = None,
) -> int:
    """The move to make. `worlds` is the most that are tried, and by default the game's own budget."""
    state, learning = seen.sample(rng), learned.problem
    moves = learning.moves(state, seen.seat)
    if len(moves) == 1:
        return moves[0]
    worlds = learning.worlds if worlds is None else worlds
    if not worlds:
        return moves[learned.pick(state, learned.scores(state, seen.seat, moves), rng.random())]
    scores = dict(zip(moves, learned.scores(state, seen.seat, moves), strict=True))
    best = sorted(moves, key=lambda action: -scores[action])[:MOST_CANDIDATES]
    trials = [Trial(action) for action in best if scores[action] > scores[best[0]] - learning.reach]
    if len(trials) > 1:
        slack = NEGLIGIBLE if learning.is_sealed(state) else 0.0
        search = _Search(strategy.guided_problem(seen, rng, learned), learning, scores, worlds, slack)
        scores = search.run(trials, rng, hurry)
    return moves[learned.pick(state, [scores.get(action, -inf) for action in moves], rng.random())]


class _Search(NamedTuple):
    problem: SearchProblem
    learning: LearningProblem
    scores: dict[int, float]
    worlds: int
    slack: float
    """How far behind the best a move may end, and still be made."""

    def run(self, trials: list[Trial], rng: Random, hurry: Hurry | None) -> dict[int, float]:
        """The new scores of the moves that are left."""
        tried, batch = 0, FIRST_CULL
        while True:
            in_time = try_in_worlds(self.problem, trials, rng, min(batch, self.worlds - tried), hurry)
            tried = len(trials[0].results)
            scores = {trial.action: self.scores[trial.action] + self._trust(tried) * trial.mean() for trial in trials}
            if tried >= self.worlds or not in_time:
                return {action: score / self._dilution(tried) for action, score in scores.items()}
            leader = max(trials, key=lambda trial: scores[trial.action])
            trials = [trial for trial in trials if trial is leader or self._may_catch_up(trial, leader)]
            if len(trials) == 1:
                return {leader.action: 0.0}
            batch = tried // 2

    def _trust(self, worlds: int) -> float:
        return self.learning.trust * worlds / (worlds + self.learning.half_trust)

    def _dilution(self, worlds: int) -> float:
        """Brings the sum back to the policy's scale, so that a searched choice is as mixed as the policy's own."""
        return 1 + SCORE * self._trust(worlds)

    def _may_catch_up(self, trial: Trial, leader: Trial) -> bool:
        gap, error = trial.behind(leader)
        ahead = self.scores[trial.action] - self.scores[leader.action]
        return ahead + self._trust(self.worlds) * (LUCKY * error - gap) > -self.slack * self._dilution(self.worlds)
