"""Top Frog's know-how, as the bots and the coach ask for it."""

from random import Random
from typing import Final, cast

from pondside.core.bot import Strategy
from pondside.core.dice import Dice
from pondside.core.learning import LearnedPolicy
from pondside.core.perspective import Perspective
from pondside.games.top_frog.bot.master.learning import TopFrogLearning
from pondside.games.top_frog.bot.master.search import GuidedProblem
from pondside.games.top_frog.bot.policy import Policy
from pondside.games.top_frog.bot.reasons import Reasons
from pondside.games.top_frog.bot.search import TopFrogProblem
from pondside.games.top_frog.bot.weights import Weights, tuned
from pondside.games.top_frog.bot.win_chance import WinModel
from pondside.games.top_frog.rules.config import Config
from pondside.games.top_frog.rules.state import TopFrogState

BEGINNER: Final = {
    **dict.fromkeys(["room", "hat_hope", "power", "holding"], 0.0),  # stacks for the points printed on the frog
    **dict.fromkeys(["rival_catches", "rival_greed", "rival_fit", "finishing"], 0.0),  # forgets the others
    **dict.fromkeys(["spend_for_catch", "spend_for_rest"], 100.0),  # hoards gnats
    "pad_hope": 0.2,
    "noise": 3.0,
}
"""How `easy` differs from `normal`."""


class TopFrogStrategy(Strategy):
    def __init__(self, config: Config) -> None:
        weights = tuned("normal", config.players)
        self._policy = Policy(config, Weights(**weights))
        self._beginner = Policy(config, Weights(**(weights | BEGINNER)))
        self._win_model = WinModel(self._policy, tuned("win_model", config.players))

    def player(self, beginner: bool = False) -> Policy:
        """`normal` itself, or `easy`, for playing whole games on a state with no views or samples in between."""
        return self._beginner if beginner else self._policy

    def choose(self, seen: Perspective, rng: Random) -> int:
        return _move(self._policy, seen, rng)

    def easy(self, seen: Perspective, rng: Random) -> int:
        return _move(self._beginner, seen, rng)

    def search_problem(self, seen: Perspective, rng: Random) -> TopFrogProblem:
        return TopFrogProblem(seen, rng, self._policy, self._win_model)

    def learning_problem(self) -> TopFrogLearning:
        return TopFrogLearning(self._policy)

    def guided_problem(self, seen: Perspective, rng: Random, learned: LearnedPolicy) -> GuidedProblem:
        return GuidedProblem(seen, rng, learned, self._policy, self._win_model)

    def reason(self, seen: Perspective, action: int) -> str:
        state = cast(TopFrogState, seen.sample(Random(0)))
        return Reasons(state, seen.seat).of(state.config.actions.acts[action])


def _move(policy: Policy, seen: Perspective, rng: Random) -> int:
    dice = Dice(rng.getrandbits(32))
    return policy.choose(cast(TopFrogState, seen.sample(rng)), seen.seat, dice)
