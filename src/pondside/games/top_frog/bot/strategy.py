"""Top Frog's know-how, as the bots and the coach ask for it."""

from random import Random
from typing import Final, cast

from pondside.core.bot import Strategy
from pondside.core.dice import Dice
from pondside.core.perspective import Perspective
from pondside.games.top_frog.bot.policy import Policy
from pondside.games.top_frog.bot.reasons import Reasons
from pondside.games.top_frog.bot.search import TopFrogStudy
from pondside.games.top_frog.bot.weights import Weights, tuned
from pondside.games.top_frog.bot.win_chance import Outlook
from pondside.games.top_frog.rules.components import Box
from pondside.games.top_frog.rules.state import TopFrogState

BEGINNER: Final = {
    **dict.fromkeys(["room", "hat_hope", "power", "holding"], 0.0),  # stacks for the points printed on the frog
    **dict.fromkeys(["rival_catches", "rival_greed", "rival_fit", "finishing"], 0.0),  # forgets the others
    **dict.fromkeys(["spend_for_catch", "spend_for_rest"], 100.0),  # hoards gnats
    "pad_hope": 0.2,
    "whim": 3.0,
}
"""How `easy` differs from `normal`."""


class TopFrogStrategy(Strategy):
    def __init__(self, box: Box) -> None:
        weights = tuned("normal", box.players)
        self._policy = Policy(box, Weights(**weights))
        self._beginner = Policy(box, Weights(**(weights | BEGINNER)))
        self._outlook = Outlook(self._policy, tuned("outlook", box.players))

    def player(self, beginner: bool = False) -> Policy:
        """`normal` itself, or `easy`, for playing whole games on a state with no views or samples in between."""
        return self._beginner if beginner else self._policy

    def choose(self, seen: Perspective, rng: Random) -> int:
        return _move(self._policy, seen, rng)

    def easy(self, seen: Perspective, rng: Random) -> int:
        return _move(self._beginner, seen, rng)

    def study(self, seen: Perspective, rng: Random) -> TopFrogStudy:
        return TopFrogStudy(seen, rng, self._policy, self._outlook)

    def reason(self, seen: Perspective, action: int) -> str:
        state = cast(TopFrogState, seen.sample(Random(0)))
        return Reasons(state, seen.seat).of(state.box.actions.acts[action])


def _move(policy: Policy, seen: Perspective, rng: Random) -> int:
    dice = Dice(rng.getrandbits(32))
    return policy.choose(cast(TopFrogState, seen.sample(rng)), seen.seat, dice)
