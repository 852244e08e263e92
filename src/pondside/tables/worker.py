"""A process in which bots think. A job with no level asks for a hint."""

import json
from functools import lru_cache
from time import monotonic
from typing import Any

from pondside.bots import make_bot
from pondside.bots.coach import Advice, hint
from pondside.core.game import Game
from pondside.core.perspective import Perspective
from pondside.games import load
from pondside.tables.pace import HINTING, THINKING
from pondside.tables.setup import checked_level
from pondside.tables.workers import allowance, work


@lru_cache(maxsize=64)
def _game(described: str) -> Game:
    name, players, settings = json.loads(described)
    return load(name, players, **settings)


def think(job: dict[str, Any]) -> int | list[Advice]:
    stop, spent = monotonic() + THINKING, allowance(HINTING)
    seen = Perspective(_game(json.dumps(job["game"])), *job["seen"])
    if job["level"] is None:
        return hint(seen, hurry=lambda: spent() >= 1)
    return make_bot(checked_level(job["level"]), seen.game, hurry=lambda: monotonic() > stop).choose(seen)


def main() -> None:
    work(think)


if __name__ == "__main__":
    main()
