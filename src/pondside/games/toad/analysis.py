"""How the lab reads Toad."""

from collections import Counter
from collections.abc import Sequence

from pondside.core.analysis import Analysis, of_type
from pondside.core.events import Facts
from pondside.games.toad.view import ToadView


class ToadAnalysis(Analysis):
    unit = "hand"
    point = ("life", "lives")
    source_of = "lost lives"
    takes_turns = True

    def default_games(self) -> int:
        """Where only the last player in a hand loses a life, games take five times as long."""
        return 600 if self.game.options["life_loss"] == "last_player" else super().default_games()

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


def _losses(events: Sequence[Facts]) -> list[str]:
    """What cost each life that was lost."""
    losses, cause = [], ""
    for event in events:
        if event["type"] == "declared":
            cause = "a Toadus Maximus" if event["verdict"] == "maximus" else "a toad"
        elif event["type"] == "stalemate":
            cause = "the turn limit"
        elif event["type"] == "life_lost":
            losses.append(cause)
    return losses
