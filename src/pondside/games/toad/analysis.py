"""How the lab reads Toad."""

from collections import Counter
from collections.abc import Sequence
from typing import Final, cast

from pondside.core.analysis import Analysis, Stalemates, of_type
from pondside.core.events import Facts
from pondside.core.notation import CHANCE
from pondside.games.toad.view import ToadView

TURN_STEPS: Final = 3
"""A turn is a take, a discard and a declaration, though each may be declined."""
TURN_LIMIT: Final = "the turn limit"


class ToadAnalysis(Analysis):
    unit = "hand"
    point = ("life", "lives")
    source_of = "lost lives"
    takes_turns = True

    def default_games(self) -> int:
        """Where only the last player in a hand loses a life, games take five times as long."""
        return 600 if self.game.options["life_loss"] == "last_player" else super().default_games()

    def stalemates(self, actions: Sequence[tuple[int, int]]) -> Stalemates:
        """In a stalemate two players have had all their turns. Most games have no hand so long, and need no replay."""
        if _longest_hand(actions) < 2 * TURN_STEPS * cast(int, self.game.options["turn_limit"]):
            return Stalemates()
        summary, _ = self.summary(actions)
        return Stalemates(summary.sources[TURN_LIMIT], summary.ending == TURN_LIMIT)

    def first(self, events: Sequence[Facts]) -> int:
        return int(of_type(events, "hand_began")[0]["first"])

    def length(self, steps: int, events: Sequence[Facts]) -> int:
        return len(of_type(events, "hand_began"))

    def ending(self, events: Sequence[Facts]) -> str:
        return _losses(events)[-1]

    def standing(self, view: ToadView) -> list[int]:
        return [seat["lives"] for seat in view["seats"]]

    def sources(self, events: Sequence[Facts]) -> Counter[str]:
        return Counter(_losses(events))


def _longest_hand(actions: Sequence[tuple[int, int]]) -> int:
    """In the players' actions. Only in a deal does chance act twice running."""
    longest, length, before = 0, 0, CHANCE
    for actor, _ in actions:
        if actor != CHANCE:
            length += 1
        elif before == CHANCE:
            longest, length = max(longest, length), 0
        before = actor
    return max(longest, length)


def _losses(events: Sequence[Facts]) -> list[str]:
    """What cost each life that was lost."""
    losses, cause = [], ""
    for event in events:
        if event["type"] == "declared":
            cause = "a Toadus Maximus" if event["verdict"] == "maximus" else "a toad"
        elif event["type"] == "stalemate":
            cause = TURN_LIMIT
        elif event["type"] == "life_lost":
            losses.append(cause)
    return losses
