"""How the bots play Toad."""

from random import Random
from typing import Final, cast

from pondside.core.bot import SearchProblem, Strategy
from pondside.core.perspective import Perspective
from pondside.games.toad.bot import policy, reasons
from pondside.games.toad.bot.hand_value import HandEvaluator
from pondside.games.toad.bot.learning import ToadLearning
from pondside.games.toad.bot.search import ToadProblem
from pondside.games.toad.bot.weights import TUNED
from pondside.games.toad.notation import DISCARD, DRAW, KEEP, SKIP, TAKE
from pondside.games.toad.position import Phase
from pondside.games.toad.rules import ToadState
from pondside.games.toad.spots import distance

OVERLOOKS: Final = 0.25
"""How often a beginner fails to consider a face-up card."""


class ToadStrategy(Strategy):
    def choose(self, seen: Perspective, rng: Random) -> int:
        state = cast(ToadState, seen.sample(rng))
        return policy.choose(state, HandEvaluator(TUNED, policy.drawable(state, seen.seat)))

    def easy(self, seen: Perspective, rng: Random) -> int:
        """Edges towards ten and ten one card at a time: it sees no swap coming, and overlooks some cards."""
        state = cast(ToadState, seen.sample(rng))
        hand, legal = state.hands[seen.seat], seen.legal_actions
        if state.phase is Phase.DECLARING:
            return self.choose(seen, rng)
        if state.phase is Phase.DISCARDING:
            after = {DISCARD + card: distance([held for held in hand if held != card]) for card in hand}
            return _closest(after, distance(hand), KEEP)
        noticed = [action for action in legal if action < DRAW and rng.random() >= OVERLOOKS]
        after = {action: distance([*hand, action - TAKE]) for action in noticed}
        return _closest(after, distance(hand), DRAW if DRAW in legal and distance(hand) else SKIP)

    def search_problem(self, seen: Perspective, rng: Random) -> SearchProblem:
        return ToadProblem(seen, rng)

    def learning_problem(self) -> ToadLearning:
        return ToadLearning()

    def reason(self, seen: Perspective, action: int) -> str:
        return reasons.reason(seen.view, action)


def _closest(distances: dict[int, int], now: int, otherwise: int) -> int:
    best = min(distances, key=distances.__getitem__, default=otherwise)
    return best if distances.get(best, now) < now else otherwise
