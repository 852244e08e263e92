"""How the lab reads King Toad."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from pondside.core.analysis import Analysis, of_type
from pondside.core.events import Facts
from pondside.games.king_toad.view import KingToadView


class KingToadAnalysis(Analysis):
    unit = "round"
    point = ("Toad-ken", "Toad-kens")
    source_of = "Toad-kens"
    takes_turns = True

    def first(self, events: Sequence[Facts]) -> int:
        return int(of_type(events, "round_began")[0]["starter"])

    def length(self, steps: int, events: Sequence[Facts]) -> int:
        return len(of_type(events, "round_won"))

    def ending(self, events: Sequence[Facts]) -> str:
        return _last_cards(events)[-1]

    def standing(self, view: KingToadView) -> list[tuple[int, int]]:
        return [(seat["tokens"], -seat["cards"]) for seat in view["seats"]]

    def sources(self, events: Sequence[Facts]) -> Counter[str]:
        return Counter(_last_cards(events))


def _last_cards(events: Sequence[Facts]) -> list[str]:
    """How each round's winner got rid of their last card."""
    return [
        "a slap in a race" if before["type"] == "raced" else "a card played in turn"
        for before, event in pairwise(events)
        if event["type"] == "round_won"
    ]
