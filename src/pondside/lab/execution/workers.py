"""What a runner needs of its workers, and the workers on this machine."""

from abc import ABC, abstractmethod
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Final

from pondside.lab.execution.batch import Batch, Task, play_batch
from pondside.processes.pool import Pool

MAX_JOBS: Final = 1024


class Halted(Exception):
    """The run can't go on. The message says why."""


class Workers(ABC):
    """Somewhere to play games."""

    @abstractmethod
    def count(self) -> int:
        """How many batches can be played at once."""

    @abstractmethod
    def start(self, task: Task, numbers: range) -> Future[Batch]:
        """Queue a batch."""

    def collect(self, started: Future[Batch], patience: float) -> Batch:
        """Wait for a batch. Raises `TimeoutError`, `WorkerDied` or `Halted`."""
        return started.result(patience)

    @abstractmethod
    def close(self) -> None:
        """Drop all unfinished work."""


def play_or_halt(pool: Pool, task: Task, numbers: range) -> Batch:
    try:
        return play_batch(pool, task, numbers)
    except OSError as error:
        raise Halted(f"a worker can't be started: {error.strerror}") from None


class LocalWorkers(Workers):
    """A thread waits on each process."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._threads = ThreadPoolExecutor(size)
        self._pool = Pool(starting_at_once=size)

    def count(self) -> int:
        return self._size

    def start(self, task: Task, numbers: range) -> Future[Batch]:
        return self._threads.submit(play_or_halt, self._pool, task, numbers)

    def close(self) -> None:
        self._pool.close()
        self._threads.shutdown(cancel_futures=True)
