"""Reads visitors' files in other processes, and shares those fairly among addresses."""

from collections.abc import Callable
from typing import Final, TypeVar, TypeVarTuple

from pondside.processes.pool import Pool, cores
from pondside.server.workers import file_jobs
from pondside.server.workers.calls import STARTING_AT_ONCE, call
from pondside.server.workers.fair_queue import FairQueue
from pondside.server.workers.lane import Lane

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

AT_ONCE: Final = max(cores() // 2, 2)
MOST_WAITING: Final = 64
"""Room for two classrooms. Each file that waits is held in memory."""
REVIEW_WITHIN: Final = 40.0
"""The time from asking for a review until its answer, however many others are asked for."""
DEADLINE: Final = 30.0
"""A worker that spends this long on one file has stalled."""


class FilePool:
    """A review is long, so reviews have a queue of their own. Both methods raise `QueueFull` or what `call` does."""

    def __init__(self) -> None:
        self._pool = Pool(file_jobs.prepare, STARTING_AT_ONCE)
        self._files = FairQueue(AT_ONCE, MOST_WAITING)
        self._reviews = Lane("reviews", FairQueue(AT_ONCE, MOST_WAITING), REVIEW_WITHIN)

    async def read(self, address: str, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        async with self._files.place(address):
            return await call(self._pool, DEADLINE, function, *arguments)

    async def review(self, address: str, record: bytes, seat: int, keys: bool = False) -> bytes:
        async with self._reviews.turn(address) as seconds:
            return await call(self._pool, DEADLINE, file_jobs.review, record, seat, keys, seconds)

    def close(self) -> None:
        self._pool.close()
