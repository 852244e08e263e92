"""Processes that do costly work, each job under a deadline: a line of JSON in, and a line out."""

import asyncio
import json
import os
import signal
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from time import monotonic, process_time
from typing import Any, Final

START_UP: Final = 20.0
STARTING_AT_ONCE: Final = max((os.cpu_count() or 1) // 2, 1)
"""A start costs as much as many quick jobs, so a burst of those is better served by the first workers that are up."""
LONGEST_ANSWER: Final = 16 * 2**20


class Workers:
    """One starts whenever all are busy, so the caller limits how many jobs run at once."""

    def __init__(self, command: Sequence[str]) -> None:
        self._command = command
        self._idle: list[Process] = []
        self._starting = 0
        self._changed = asyncio.Event()

    async def ask(self, job: Mapping[str, object], deadline: float) -> bytes:
        """Raises OSError for a worker that stalls or crashes, and ValueError for too long an answer."""
        worker = await self._free_worker()
        assert worker.stdin is not None
        worker.stdin.write(json.dumps(job).encode() + b"\n")
        answer = await _line(worker, deadline)
        self._idle.append(worker)
        self._changed.set()
        return answer

    async def _free_worker(self) -> Process:
        while True:
            self._idle = [worker for worker in self._idle if worker.returncode is None]
            if self._idle:
                return self._idle.pop()
            if self._starting < STARTING_AT_ONCE:
                return await self._start()
            self._changed.clear()
            await self._changed.wait()

    async def _start(self) -> Process:
        self._starting += 1
        try:
            worker = await asyncio.create_subprocess_exec(*self._command, stdin=PIPE, stdout=PIPE, limit=LONGEST_ANSWER)
            await _line(worker, START_UP)
            return worker
        finally:
            self._starting -= 1
            self._changed.set()

    async def close(self) -> None:
        await asyncio.gather(*map(_end, self._idle))


async def _line(worker: Process, patience: float) -> bytes:
    """A worker that doesn't give one is ended."""
    assert worker.stdout is not None
    try:
        async with asyncio.timeout(patience):
            line = await worker.stdout.readline()
        if not line:
            raise ChildProcessError("it crashed")
    except BaseException:
        await _end(worker)
        raise
    return line


async def _end(worker: Process) -> None:
    assert worker.stdin is not None
    assert worker.stdout is not None
    if not worker.stdout.at_eof():
        with suppress(ProcessLookupError):
            worker.kill()
    worker.stdin.close()
    await worker.wait()


def command(module: str) -> tuple[str, ...]:
    return (sys.executable, "-P", "-m", module)


def cpu_budget(seconds: float) -> Callable[[], float]:
    """Tells what share of so much CPU time has gone. On a busy machine it runs out in twice as long at the latest."""
    used, begun = process_time(), monotonic()
    return lambda: max(process_time() - used, (monotonic() - begun) / 2) / seconds


def work(do: Callable[[dict[str, Any]], object]) -> None:
    """A worker's whole life. It ends when its input does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    answers, sys.stdout = sys.stdout, sys.stderr  # so that a job may print
    with suppress(BrokenPipeError):  # the server has gone
        print("ready", file=answers, flush=True)
        for line in sys.stdin:
            print(json.dumps(do(json.loads(line))), file=answers, flush=True)
