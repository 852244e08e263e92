"""Top Frog's know-how, as the bots and the coach ask for it."""

from random import Random
from typing import cast

from pondside.core.bot import Strategy
from pondside.core.dice import Dice
from pondside.core.perspective import Perspective
from pondside.games.top_frog.box import Box
from pondside.games.top_frog.policy import Policy
from pondside.games.top_frog.rules import TopFrogState
from pondside.games.top_frog.weights import Weights, tuned


class TopFrogStrategy(Strategy):
    def __init__(self, box: Box) -> None:
        self._policy = Policy(box, Weights(**tuned("normal", box.players)))

    def player(self) -> Policy:
        """`normal` itself, for playing whole games on a state with no views or samples in between."""
        return self._policy

    def choose(self, seen: Perspective, rng: Random) -> int:
        return self._policy.choose(cast(TopFrogState, seen.sample(rng)), seen.seat, Dice(rng.getrandbits(32)))
