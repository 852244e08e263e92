"""Judges moves by playing each of them out in the same sampled worlds, with the same luck."""

from collections.abc import Callable, Sequence
from math import inf, sqrt
from random import Random
from typing import Final, NamedTuple

from pondside.bots.weights import learned_policy
from pondside.core.bot import SearchProblem
from pondside.core.errors import not_one_of
from pondside.core.perspective import Perspective

Hurry = Callable[[], bool]
"""Asked between worlds whether time is up. The engine has no clock of its own."""

SEARCHERS: Final = ("expert", "master")
"""The levels that search."""

FIRST_CULL: Final = 24
"""After this many worlds, and each time that they have grown by half, hopeless moves are dropped."""
HOPELESS: Final = 2.5
"""How many standard errors behind the leader a move must be to be dropped."""


class Appraisal(NamedTuple):
    action: int
    chance: float
    """The chance of winning the whole game."""
    error: float
    """The standard error of the gap to the best move: 0 for that move, and infinite after a single world."""
    worlds: int


class Trial:
    """One move's results, world by world."""

    def __init__(self, action: int) -> None:
        self.action = action
        self.results: list[float] = []

    def mean(self) -> float:
        return sum(self.results) / len(self.results)

    def behind(self, other: "Trial") -> tuple[float, float]:
        """How far this move trails another in the worlds that both were tried in, and the standard error of that."""
        count = min(len(self.results), len(other.results))
        total = squares = 0.0
        for world in range(count):
            gap = other.results[world] - self.results[world]
            total += gap
            squares += gap * gap
        if count < 2:
            return total, inf
        return total / count, sqrt(max(0.0, squares - total * total / count) / (count - 1) / count)


def appraise(
    seen: Perspective,
    rng: Random,
    iterations: int | None = None,
    actions: Sequence[int] | None = None,
    hurry: Hurry | None = None,
    level: str = "expert",
) -> list[Appraisal]:
    """The game's candidate moves and any further `actions`, best first, each tried in every world.

    `iterations` is the number of worlds, and by default the game's own budget. Of equals, the heuristic's is first.
    `level` says whose search it is: the `expert`'s or the `master`'s.
    """
    for action in actions or ():
        if action not in seen.legal_actions:
            raise ValueError(f"action {action} isn't legal for seat {seen.seat} now")
    if not seen.legal_actions:
        raise ValueError(f"seat {seen.seat} isn't due, so there is nothing to appraise")
    if level not in SEARCHERS:
        raise ValueError(not_one_of("level", level, SEARCHERS))
    strategy = seen.game.strategy()
    learned = learned_policy(seen.game, strategy) if level == "master" else None
    problem = strategy.search_problem(seen, rng) if learned is None else strategy.guided_problem(seen, rng, learned)
    trials = _trials(problem, actions or ())
    try_in_worlds(problem, trials, rng, _budget(problem, iterations), hurry)
    trials.sort(key=lambda trial: -trial.mean())
    best = trials[0]
    return [
        Appraisal(trial.action, trial.mean(), 0.0 if trial is best else trial.behind(best)[1], len(trial.results))
        for trial in trials
    ]


def decide(problem: SearchProblem, rng: Random, iterations: int | None = None, hurry: Hurry | None = None) -> int:
    """The move to make. Worlds are spent only on the moves that may still be best."""
    trials = _trials(problem, ())
    default_action = trials[0]
    left, batch = _budget(problem, iterations), FIRST_CULL
    while len(trials) > 1:
        finished = try_in_worlds(problem, trials, rng, min(batch, left), hurry)
        leader = max(trials, key=lambda trial: trial.mean())
        left -= batch
        if left <= 0 or not finished:
            gap, error = default_action.behind(leader)
            return (
                leader.action
                if default_action not in trials or gap > problem.required_margin() * error
                else default_action.action
            )
        trials = [trial for trial in trials if not _hopeless(trial, leader)]
        batch = len(leader.results) // 2
    return trials[0].action


def _budget(problem: SearchProblem, iterations: int | None) -> int:
    if iterations is not None and iterations < 1:
        raise ValueError(f"a search needs at least 1 iteration, not {iterations}")
    return problem.budget() if iterations is None else iterations


def _trials(problem: SearchProblem, further: Sequence[int]) -> list[Trial]:
    return [Trial(action) for action in dict.fromkeys([problem.default_action, *problem.candidates(), *further])]


def try_in_worlds(problem: SearchProblem, trials: list[Trial], rng: Random, worlds: int, hurry: Hurry | None) -> bool:
    """Try every move in so many more worlds, and at least in one. False if time ran out."""
    for _ in range(worlds):
        world, luck = problem.world(rng), rng.getrandbits(32)
        for trial in trials:
            trial.results.append(problem.playout(world, trial.action, luck))
        if hurry is not None and hurry():
            return False
    return True


def _hopeless(trial: Trial, leader: Trial) -> bool:
    gap, error = trial.behind(leader)
    return gap > HOPELESS * error
