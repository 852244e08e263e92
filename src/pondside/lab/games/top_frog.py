"""How the lab reads Top Frog."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from pondside.core.events import Facts
from pondside.core.match import Match
from pondside.core.state import State
from pondside.games.top_frog.view import TopFrogView
from pondside.lab.games.reader import Reader, of_type

ENDINGS: Final = {
    "last_hat": "the last hat",
    "pond_dry": "the pond running dry",
    "third_hat": "a third hat",
    "round_limit": "the round limit",
}
SOURCES: Final = {"frogs": "frogs", "hats": "hats", "pad": "lily pads", "gnats": "gnats"}


class TopFrogReader(Reader):
    unit = "round"
    score_column = -1

    def at_limit(self, state: State) -> bool:
        return bool(state.view(None)["ending"] == "round_limit")

    def length(self, match: Match, events: Sequence[Facts]) -> int:
        return len(of_type(events, "round_began"))

    def ending(self, events: Sequence[Facts]) -> str:
        return ENDINGS[events[-1]["ending"]]

    def standing(self, view: TopFrogView) -> list[int]:
        return [seat["score"]["total"] for seat in view["seats"]]

    def sources(self, events: Sequence[Facts]) -> Counter[str]:
        scores = [event["score"] for event in of_type(events, "scored")]
        return Counter({name: sum(score[key] for score in scores) for key, name in SOURCES.items()})
