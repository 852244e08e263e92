"""Runs bots and the coach on a device. Quick bots move in the tables' own worker, and searches go to the other."""

import logging
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Final

from pondside.bots import AT_ONCE, make_bot
from pondside.bots.coach import Advice
from pondside.bots.search import SEARCHERS
from pondside.core.perspective import Perspective
from pondside.device import thinker
from pondside.device.jobs import Job, Jobs, Urgency
from pondside.tables.clock import Clock, Pending
from pondside.tables.play.pace import SEARCH_PAUSE, THINKING

logger = logging.getLogger(__name__)

LONGEST_WAIT: Final = 2.4
"""For a search, however slow the pace, since a hint may be waiting behind it."""
LAST_MOMENT: Final = 0.05
"""A search that hasn't answered so near the end of its pause would hold up the table, so the bot moves without it."""


class DeviceBots:
    def __init__(self, clock: Clock, jobs: Jobs, luck: Random) -> None:
        self._clock = clock
        self._jobs = jobs
        self._luck = luck

    def _choose(self, level: str, seen: Perspective) -> int:
        try:
            return make_bot(level, seen.game, self._luck.getrandbits(64)).choose(seen)
        except Exception:
            logger.exception("The %s bot failed in %s, so a random move is made", level, seen.game.name)
            return self._luck.choice(seen.legal_actions)

    def think(
        self, level: str, seen: Perspective, answer: Callable[[int], None], table: str, race: bool, pause: float = 0
    ) -> Pending:
        """There is one table at a time. A race gives no pause, and the shortest wait is over before its signal."""
        clock = self._clock
        if level not in SEARCHERS or len(seen.legal_actions) == 1:
            return clock.later(0, lambda: answer(self._choose(level, seen)))
        wait = min(max(pause, SEARCH_PAUSE), LONGEST_WAIT)
        end = clock.now() + wait * THINKING / SEARCH_PAUSE

        def work() -> Callable[[], int]:
            """Bots that are due together share the time."""
            share = (end - clock.now()) / (1 + self._jobs.waiting(Urgency.MOVE))
            return partial(thinker.search, level, seen, clock.date() + share)

        def move(action: int | None) -> None:
            if job.wanted:
                job.cancel()
                if action is None:
                    logger.warning("The %s bot moves without its search, which is late or has failed", level)
                answer(self._choose(AT_ONCE[level], seen) if action is None else action)

        self._jobs.add(job := Job(Urgency.MOVE, work, move))
        clock.later(wait - LAST_MOMENT, partial(move, None))
        return job

    def advise(self, seen: Perspective, answer: Callable[[list[Advice]], None], table: str) -> Pending:
        job = Job(Urgency.HINT, lambda: partial(thinker.advise, seen), lambda advice: answer(advice or []))
        self._jobs.add(job)
        return job
