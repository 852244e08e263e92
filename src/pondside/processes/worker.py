"""One worker process, as its parent sees it."""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from traceback import FrameSummary
from typing import IO, Any, Final, TypeVar, TypeVarTuple, cast

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

COMMAND: Final = (sys.executable, "-P", "-m", "pondside.processes.child")


class WorkerDied(Exception):
    """The process ended before it had answered."""

    def __str__(self) -> str:
        return "its process crashed"


class Overdue(Exception):
    """A call was stopped because its time was up."""

    def __init__(self, stack: list[FrameSummary]) -> None:
        self.stack = stack
        """Where the call had got to. It is empty if the process couldn't say, as when compiled code is stuck."""

    def __str__(self) -> str:
        return "it ran out of time"


class Worker:
    """It has a process group of its own, so that Ctrl-C reaches only the parent, which decides what to stop."""

    def __init__(self) -> None:
        """Raises OSError if the process can't be started."""
        environment = {"OMP_NUM_THREADS": "1", **os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
        self._process = subprocess.Popen(
            COMMAND,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment,
            process_group=0,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._requests, self._answers = cast(IO[bytes], self._process.stdin), cast(IO[bytes], self._process.stdout)
        self._thread = ThreadPoolExecutor(1)
        self._ending = threading.Lock()

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def submit(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> Future[T]:
        """Call a function in the process. The function, its arguments and its result must pickle."""
        call = pickle.dumps((function, arguments))
        try:
            return self._thread.submit(self._exchange, call)
        except RuntimeError:  # another thread has killed this worker
            raise WorkerDied from None

    def _exchange(self, call: bytes) -> Any:
        try:
            pickle.dump(call, self._requests)
            self._requests.flush()
            finished, value = pickle.load(self._answers)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            raise WorkerDied from None
        if not finished:
            raise Overdue(value)
        return value

    def stop(self) -> None:
        """Ask the process to end. If it can, it first makes the call in progress raise `Overdue`."""
        with suppress(OSError):
            self._requests.close()

    def kill(self) -> None:
        """End the process at once, with any programs that it has started."""
        with self._ending, suppress(OSError), self._process:
            self._thread.shutdown(wait=False)
            if sys.platform == "win32":
                self._process.kill()
            elif self._process.returncode is None:
                os.killpg(self._process.pid, signal.SIGKILL)
