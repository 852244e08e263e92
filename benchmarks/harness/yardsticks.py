"""Opponents that measure our bots: a simple rule, and a search that is shown every card."""

from random import Random

from pondside.bots.search import decide
from pondside.core.bot import Bot, SearchProblem
from pondside.core.dice import Dice
from pondside.core.game import Game
from pondside.core.match import Match
from pondside.core.perspective import Perspective
from pondside.core.state import State


class Rester(Bot):
    """In Top Frog it rests whenever it is in company, and otherwise plays as `normal` does."""

    def __init__(self, game: Game, rng: Random) -> None:
        problem = game.strategy().learning_problem()
        assert problem is not None
        self._problem, self._rng = problem, rng

    def choose(self, seen: Perspective) -> int:
        return self._problem.habit(seen.sample(self._rng), seen.seat, Dice(self._rng.getrandbits(32)))


class Peeker(Bot):
    """The expert's search, in the true world only. It sees every hand, but not the order of the cards to be drawn."""

    def __init__(self, match: Match, rng: Random) -> None:
        self._match, self._rng = match, rng

    def choose(self, seen: Perspective) -> int:
        if len(seen.legal_actions) == 1:
            return seen.legal_actions[0]
        problem = seen.game.strategy().search_problem(seen, self._rng)
        return decide(_Shown(problem, self._match.state), self._rng)


class _Shown(SearchProblem):
    def __init__(self, problem: SearchProblem, truth: State) -> None:
        super().__init__(problem.seen, problem.default_action)
        self._problem, self._truth = problem, truth

    def budget(self) -> int:
        return self._problem.budget()

    def required_margin(self) -> float:
        return self._problem.required_margin()

    def candidates(self) -> list[int]:
        return self._problem.candidates()

    def world(self, rng: Random) -> State:
        return self._truth

    def playout(self, world: State, action: int, luck: int) -> float:
        return self._problem.playout(world, action, luck)
