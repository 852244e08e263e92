"""Runs bots and the coach on a device. Quick bots move in the tables' own worker, and searches go to the other."""

import logging
import secrets
from collections.abc import Callable
from functools import partial
from typing import Final

from pondside.bots import make_bot
from pondside.bots.coach import Advice
from pondside.core.perspective import Perspective
from pondside.device import thinker
from pondside.device.jobs import Job, Jobs, Urgency
from pondside.tables.clock import Clock, Pending
from pondside.tables.play.pace import SEARCH_PAUSE, SEARCHERS, THINKING

logger = logging.getLogger(__name__)

PATIENCE: Final = SEARCH_PAUSE - 0.05
"""A search that hasn't answered by now would hold up the table, so its bot moves without it."""
STAND_IN: Final = "normal"


def _choose(level: str, seen: Perspective) -> int:
    try:
        return make_bot(level, seen.game).choose(seen)
    except Exception:
        logger.exception("The %s bot failed in %s, so a random move is made", level, seen.game.name)
        return secrets.choice(seen.legal_actions)


class DeviceBots:
    def __init__(self, clock: Clock, jobs: Jobs) -> None:
        self._clock = clock
        self._jobs = jobs

    def think(self, level: str, seen: Perspective, answer: Callable[[int], None], table: str, race: bool) -> Pending:
        """There is one table at a time, and `PATIENCE` is over before a race's signal, so neither matters."""
        clock = self._clock
        if level not in SEARCHERS or len(seen.legal_actions) == 1:
            return clock.later(0, lambda: answer(_choose(level, seen)))
        end = clock.now() + THINKING

        def work() -> Callable[[], int]:
            """Bots that are due together share the time."""
            share = (end - clock.now()) / (1 + self._jobs.waiting(Urgency.MOVE))
            return partial(thinker.search, level, seen, clock.date() + share)

        def move(action: int | None) -> None:
            if job.wanted:
                job.cancel()
                answer(_choose(STAND_IN, seen) if action is None else action)

        self._jobs.add(job := Job(Urgency.MOVE, work, move))
        clock.later(PATIENCE, partial(move, None))
        return job

    def advise(self, seen: Perspective, answer: Callable[[list[Advice]], None], table: str) -> Pending:
        job = Job(Urgency.HINT, lambda: partial(thinker.advise, seen), lambda advice: answer(advice or []))
        self._jobs.add(job)
        return job
