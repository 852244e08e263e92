"""What a bots' worker process does."""

from time import monotonic
from typing import Final

from pondside.bots import AT_ONCE, make_bot
from pondside.bots.coach import TABLE_LEVEL, Advice, hint
from pondside.core.perspective import Perspective
from pondside.server.workers.calls import budget
from pondside.tables.play.pace import HINTING

SHORTEST_SEARCH: Final = 0.02
"""With fewer seconds than this a search would learn nothing, so the bot plays as its level of `AT_ONCE` does."""
SHORTEST_HINT: Final = 0.2


def prepare() -> None:
    """Calling this imports the games, so that no move has to wait for that."""


def move(level: str, seen: Perspective, seconds: float) -> int:
    stop = monotonic() + seconds
    level = AT_ONCE.get(level, level) if seconds < SHORTEST_SEARCH else level
    return make_bot(level, seen.game, hurry=lambda: monotonic() > stop).choose(seen)


def advice(seen: Perspective, seconds: float) -> list[Advice]:
    spent = budget(HINTING, max(seconds, SHORTEST_HINT))
    return hint(seen, hurry=lambda: spent() >= 1, level=TABLE_LEVEL)
