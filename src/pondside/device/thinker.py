"""The browser's second worker, which does all slow work, so that the tables never wait: searches, hints and files."""

import pickle
import time
from collections.abc import Callable
from typing import Any

from pondside.bots import make_bot
from pondside.bots.coach import TABLE_LEVEL, Advice, hint
from pondside.core.perspective import Perspective
from pondside.tables.play.pace import HINTING


def budget(seconds: float) -> Callable[[], float]:
    """Tells what share of so many seconds has gone."""
    begun = time.monotonic()
    return lambda: (time.monotonic() - begun) / seconds


def search(level: str, seen: Perspective, stop: float) -> int:
    """`stop` is a Unix time, since that is the only clock that two workers share."""
    asked = time.time()

    def hurry() -> bool:
        """On a slow phone one world takes long, so it stops when another like the last wouldn't fit."""
        nonlocal asked
        before, asked = asked, time.time()
        return asked + (asked - before) > stop

    return make_bot(level, seen.game, hurry=hurry).choose(seen)


def advise(seen: Perspective) -> list[Advice]:
    spent = budget(HINTING)
    return hint(seen, hurry=lambda: spent() >= 1, level=TABLE_LEVEL)


def handle(event: dict[str, Any]) -> dict[str, bytes]:
    """A job is a function that the tables' worker has pickled with its arguments. No pickle is ever stored."""
    return {"answer": pickle.dumps(pickle.loads(event["job"])())}
