"""A process in which bots think. A job with no level asks for a hint."""

import pickle
from base64 import b64decode
from time import monotonic
from typing import Any

from pondside.bots import make_bot
from pondside.bots.coach import Advice, hint
from pondside.core.perspective import Perspective
from pondside.server.workers.processes import cpu_budget, work
from pondside.tables.play.pace import HINTING, THINKING
from pondside.tables.setup import checked_level


def think(job: dict[str, Any]) -> int | list[Advice]:
    stop, spent = monotonic() + THINKING, cpu_budget(HINTING)
    seen: Perspective = pickle.loads(b64decode(job["seen"]))  # a game is loaded only the first time that it comes
    if job["level"] is None:
        return hint(seen, hurry=lambda: spent() >= 1)
    return make_bot(checked_level(job["level"]), seen.game, hurry=lambda: monotonic() > stop).choose(seen)


if __name__ == "__main__":
    work(think)
