"""Workers of a Dask cluster. Dask itself plays a dead worker's batches again."""

import logging
import time
from concurrent.futures import CancelledError, Future
from functools import cache
from importlib.metadata import version
from typing import Any, Final, cast

from pondside.core.errors import shown
from pondside.lab.execution.batch import Batch, Task
from pondside.lab.execution.workers import MAX_JOBS, Halted, Workers, play_or_halt
from pondside.processes.pool import Pool
from pondside.processes.worker import WorkerDied

CONNECT_SECONDS: Final = 5.0
DESERTED_SECONDS: Final = 120.0
"""How long a cluster may have no workers: time enough for one that starts them on demand."""


@cache
def _pool() -> Pool:
    """A Dask worker's threads hand their games to processes, where a bot can be stopped and can crash on its own."""
    return Pool(starting_at_once=MAX_JOBS)


def _play(release: str, task: Task, numbers: range) -> Batch:
    if version("pondside") != release:
        raise RuntimeError(f"it has Pondside {version('pondside')}, not {release}")
    return play_or_halt(_pool(), task, numbers)


class Cluster(Workers):
    def __init__(self, address: str) -> None:
        """Raises a ValueError if Dask isn't installed or the scheduler doesn't answer."""
        try:
            import distributed
        except ImportError:
            raise ValueError(
                "--scheduler needs Dask, the cluster extra. In a checkout: pip install '.[cluster]'"
            ) from None
        self._dask: Any = distributed
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)  # its failures are reported here, once
        try:
            if not address.strip():
                raise ValueError("an empty address would start a cluster")
            self._client = self._dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, RuntimeError):
            raise ValueError(
                f"no Dask scheduler answers at {shown(address)}; start one with `dask scheduler`,"
                " and give the address that it prints, such as tcp://127.0.0.1:8786"
            ) from None
        self._executor = self._client.get_executor(pure=False)
        self._release = version("pondside")
        self._count = 0
        self._counted_at = self._staffed_at = time.monotonic()
        self._count_workers()

    def _count_workers(self) -> None:
        self._count = sum(self._client.nthreads().values())
        self._counted_at = time.monotonic()
        if self._count:
            self._staffed_at = self._counted_at
        elif self._counted_at - self._staffed_at > DESERTED_SECONDS:
            raise Halted("the scheduler has no workers; start some with `dask worker ADDRESS`")

    def count(self) -> int:
        return max(1, self._count)

    def start(self, task: Task, numbers: range) -> Future[Batch]:
        self._check_connection()
        return cast(Future[Batch], self._executor.submit(_play, self._release, task, numbers))

    def _check_connection(self) -> None:
        if self._client.status != "running":
            raise Halted("the scheduler has gone")

    def collect(self, started: Future[Batch], patience: float) -> Batch:
        self._check_connection()
        try:
            if time.monotonic() - self._counted_at > 1:
                self._count_workers()
            return started.result(patience)
        except (TimeoutError, Halted, WorkerDied):
            raise
        except self._dask.KilledWorker:
            raise WorkerDied from None
        except (CancelledError, OSError):
            raise Halted("the scheduler has gone") from None
        except Exception as error:
            raise Halted(f"a worker can't play: {error}. Each needs the same Pondside as this machine") from None

    def close(self) -> None:
        self._executor.shutdown(wait=False)
        self._client.close()
