"""Calls to worker processes from the event loop, each under a deadline."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from time import monotonic, process_time
from typing import Final, TypeVar, TypeVarTuple

from pondside.processes.pool import Pool, cores
from pondside.processes.worker import Overdue, Worker, WorkerDied

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

START_UP: Final = 60.0
STARTING_AT_ONCE: Final = max(cores() // 2, 1)
FAILURES: Final = (Overdue, WorkerDied, OSError)
"""What `call` raises when a worker stalls, crashes or can't be started."""


async def call(pool: Pool, deadline: float, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """The worker is killed if it has spent `deadline` seconds on the call, or if the caller is cancelled."""
    try:
        async with asyncio.timeout(START_UP):
            worker = await _take(pool)
        try:
            async with asyncio.timeout(deadline):
                value = await asyncio.wrap_future(worker.submit(function, *arguments))
        except BaseException:
            pool.discard(worker)
            raise
    except TimeoutError:
        raise Overdue([]) from None
    pool.release(worker)
    return value


async def _take(pool: Pool) -> Worker:
    def give_back(taken: Future[Worker]) -> None:
        if not taken.cancelled() and taken.exception() is None:
            pool.release(taken.result())

    taken = pool.take()
    try:
        return taken.result() if taken.done() else await asyncio.wrap_future(taken)
    except asyncio.CancelledError:
        taken.add_done_callback(give_back)  # a worker may have come free at the same moment
        raise


def budget(cpu_seconds: float, seconds: float) -> Callable[[], float]:
    """Tells a job what share of its time has gone: of its CPU time, or of its time by the clock if that is more."""
    used, begun = process_time(), monotonic()
    return lambda: max((process_time() - used) / cpu_seconds, (monotonic() - begun) / seconds)
