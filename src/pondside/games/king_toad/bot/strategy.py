"""How the bots play King Toad."""

from random import Random
from typing import Final, cast

from pondside.core.bot import SearchProblem, Strategy
from pondside.core.dice import Dice
from pondside.core.perspective import Perspective
from pondside.games.king_toad.bot import policy, reasons
from pondside.games.king_toad.bot.learning import KingToadLearning
from pondside.games.king_toad.bot.search import KingToadProblem
from pondside.games.king_toad.notation import CALL, FACES, NUMBERS, PASS, SLAP
from pondside.games.king_toad.rules import KingToadState
from pondside.games.king_toad.sampling import lay_out

DOZES: Final = 0.2
"""How often a beginner misses a race."""


class KingToadStrategy(Strategy):
    def choose(self, seen: Perspective, rng: Random) -> int:
        known = cast(KingToadState, seen.game.new_state())
        return policy.choose(known, lay_out(known, seen.view), Dice(rng.getrandbits(32)), False)

    def easy(self, seen: Perspective, rng: Random) -> int:
        """Can't wait to play a King Toad, calls a number that it holds itself, and sometimes misses a race."""
        legal = seen.legal_actions
        if SLAP in legal:
            return PASS if rng.random() < DOZES else SLAP
        if CALL in legal:
            held = [card for card in range(NUMBERS) if FACES[card] in seen.view["hand"]]
            return CALL + rng.choice(held or list(range(NUMBERS)))
        return rng.choice([action for action in legal if action < CALL])

    def search_problem(self, seen: Perspective, rng: Random) -> SearchProblem:
        return KingToadProblem(seen, Dice(rng.getrandbits(32)))

    def learning_problem(self) -> KingToadLearning:
        return KingToadLearning()

    def reason(self, seen: Perspective, action: int) -> str:
        return reasons.reason(seen.view, action)
