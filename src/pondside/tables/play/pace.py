"""How long bots wait, in seconds. Only what everyone has seen goes into it, so a pause betrays no secret."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from pondside.core.events import Event
from pondside.tables.setup import Pace

THINKING: Final = 0.6
"""When a bot that searches is told to stop."""
SEARCH_PAUSE: Final = 0.8
"""Its shortest pause, which outlasts its thinking, so that a forced step takes as long as a hard one."""
HINTING: Final = 1.0
STAGGER: Final = 0.15
"""Bots that are due together act in an order drawn within this time, since it pays to spend a gnat first."""
DEAL_BEATS: Final = 2.0
MOST_BEATS: Final = 6.0


class Tempo(NamedTuple):
    beat: float
    """The time to follow one simple move."""
    grace: float
    """The time in which a lone player may take a move back before the bots go on."""


TEMPOS: Final[dict[Pace, Tempo]] = {
    "slow": Tempo(1.8, 5.0),
    "normal": Tempo(0.9, 2.0),
    "quick": Tempo(0.2, 0.8),
    "instant": Tempo(0.02, 0.0),
}


def beats(news: Sequence[Event], raced: bool) -> float:
    """How long a step takes to follow. A page shows each kind of event in turn, and then a race's times."""
    stages = len({event.public["type"] for event in news if event.public is not None})
    return min(0.4 + 0.6 * (stages + 2 * raced), MOST_BEATS)
