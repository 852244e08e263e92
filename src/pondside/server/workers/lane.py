"""Shares out time among jobs that can be cut short, such as searches, so that all of them end on time."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from math import inf
from time import monotonic
from typing import Final

from pondside.server.workers.fair_queue import FairQueue

logger = logging.getLogger(__name__)

LOG_EVERY: Final = 60.0


class Lane:
    """A queue for one kind of job, which never waits for another kind. Each job should end `seconds` after it came."""

    def __init__(self, jobs: str, queue: FairQueue, seconds: float) -> None:
        self._jobs = jobs
        self._queue = queue
        self._seconds = seconds
        self._logged = -inf

    @asynccontextmanager
    async def turn(self, asker: str) -> AsyncIterator[float]:
        """Wait for a place. Gives the seconds that the job may take: a fair share of what its wait has left."""
        asked = monotonic()
        async with self._queue.place(asker):
            await asyncio.sleep(0)  # so that jobs which came at the same moment are counted
            waited = monotonic() - asked
            share = max(self._seconds - waited, 0) / self._queue.rounds(asker)
            if share < self._seconds / 10 and monotonic() > self._logged + LOG_EVERY:
                self._logged = monotonic()
                news = "The server is short of time for %s: one waited %.2f s, and now gets %.2f s of its %g s."
                logger.warning(news, self._jobs, waited, share, self._seconds)
            yield share
