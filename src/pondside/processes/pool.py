"""A pool of worker processes, in which the parent decides when a call has run out of time.

The pools of `multiprocessing`, and libraries built on it such as pebble, don't fit. They run the caller's script again
in each worker, can't start inside a Dask worker, and break as a whole when an idle process is killed.
"""

import os
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from typing import Final, TypeVar, TypeVarTuple

from pondside.processes.worker import Overdue, Worker, WorkerDied

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

POLL_SECONDS: Final = 0.02
STOP_SECONDS: Final = 3.0
"""How long an overdue worker is given to say where it is stuck."""


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Pool:
    """Any thread may use it. A worker starts whenever all are busy, so the caller limits how many calls run at once.

    Each new worker first calls `prepare`. At most `starting_at_once` are being started at a time, because a burst of
    quick calls is better served by the workers that are already up.

    >>> with Pool() as pool:
    ...     pool.call(pow, 2, 10)
    1024
    """

    def __init__(self, prepare: Callable[[], object] = os.getpid, starting_at_once: int = 1) -> None:
        self._prepare = prepare
        self._starting_at_once = starting_at_once
        self._lock = threading.RLock()
        self._workers: set[Worker] = set()
        self._idle: list[Worker] = []
        self._starting = 0
        self._waiting: deque[Future[Worker]] = deque()
        self._closed = False

    def __enter__(self) -> "Pool":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def call(
        self, function: Callable[[*Arguments], T], *arguments: *Arguments, overdue: Callable[[], bool] | None = None
    ) -> T:
        """Call a function in a worker, and wait. Meanwhile `overdue` is asked again and again whether time is up.

        Raises `Overdue`, `WorkerDied`, or OSError if no worker can be started.
        """
        worker = self.take().result()
        try:
            answer = worker.submit(function, *arguments)
            while overdue and not wait([answer], POLL_SECONDS).done:
                if overdue():
                    worker.stop()
                    with suppress(TimeoutError, WorkerDied):
                        answer.result(STOP_SECONDS)
                    raise Overdue([])
            value = answer.result()
        except BaseException:
            self.discard(worker)
            raise
        self.release(worker)
        return value

    def take(self) -> Future[Worker]:
        """The next free worker, which the caller must `release` or `discard`."""
        taken = Future[Worker]()
        with self._lock:
            self._waiting.append(taken)
            self._hand_out()
        return taken

    def release(self, worker: Worker) -> None:
        with self._lock:
            self._idle.append(worker)
            self._hand_out()

    def discard(self, worker: Worker) -> None:
        with self._lock:
            self._workers.discard(worker)
        worker.kill()

    def close(self) -> None:
        """Kill every worker. Calls that are unfinished, or that come later, raise `WorkerDied`."""
        with self._lock:
            self._closed = True
            self._hand_out()
            workers = list(self._workers)
        for worker in workers:
            self.discard(worker)

    def _hand_out(self) -> None:
        while self._waiting:
            if self._closed:
                self._fail_first(WorkerDied())
            elif self._idle and not self._idle[-1].is_alive():
                self.discard(self._idle.pop())
            elif self._idle:
                if (taken := self._waiting.popleft()).set_running_or_notify_cancel():
                    taken.set_result(self._idle.pop())
            elif self._starting < min(len(self._waiting), self._starting_at_once):
                self._start()
            else:
                return

    def _fail_first(self, error: BaseException) -> None:
        if self._waiting and (taken := self._waiting.popleft()).set_running_or_notify_cancel():
            taken.set_exception(error)

    def _start(self) -> None:
        try:
            worker = Worker()
        except OSError as error:
            self._fail_first(error)
            return
        self._workers.add(worker)
        self._starting += 1
        worker.submit(self._prepare).add_done_callback(lambda prepared: self._started(worker, prepared.exception()))

    def _started(self, worker: Worker, error: BaseException | None) -> None:
        with self._lock:
            self._starting -= 1
            if error is None:
                self._idle.append(worker)
            else:
                self.discard(worker)
                self._fail_first(error)
            self._hand_out()
