"""Plays some of a job's games in a worker process.

A bot that hangs is killed with its process. The games are then played again in another, where the call that hung raises
`Hung`. So the job sees an ordinary exception, at the right step and from the right bot. A bot that crashes its
process is found in the same way, when the game is on its last try.
"""

import os
import pickle
import time
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from math import inf
from mmap import mmap
from tempfile import NamedTemporaryFile
from traceback import FrameSummary
from typing import Any, NamedTuple, Self

from pondside.lab.watch import NOTE, Call, Stopwatch, Watch, watching, without_limit
from pondside.processes.pool import Pool
from pondside.processes.worker import Overdue, WorkerDied


class Task(NamedTuple):
    """What the batches of a run have in common."""

    pickled: bytes
    """The function that plays the game of a given number. A worker unpickles it once, for all its batches."""
    move_seconds: float
    last_try: bool = False
    """The game has killed a worker before. If it does so again during a call to a user's bot, that bot has failed."""

    @classmethod
    def of(cls, play: Callable[[int], object], move_seconds: float) -> Self:
        return cls(pickle.dumps(play), move_seconds)


class Batch(NamedTuple):
    outcomes: list[Any]
    seconds: float
    hung: bool = False
    """Whether a bot hung or crashed in the last of the outcomes. The games after it are then left unplayed."""
    stack: Sequence[FrameSummary] = ()
    """Where it hung, if that is known."""


def play_batch(pool: Pool, task: Task, numbers: range) -> Batch:
    """Raises `WorkerDied`, or OSError if no worker can be started."""
    if not (task.move_seconds or task.last_try):
        return pool.call(_play_without_limit, task, numbers)
    hangs: dict[Call, Sequence[FrameSummary]] = {}
    crashes: set[Call] = set()
    while True:
        with NamedTemporaryFile(prefix="pondside-", buffering=0) as file:
            file.write(bytes(NOTE.size))
            with mmap(file.fileno(), NOTE.size) as note:
                stopwatch = Stopwatch(note, task.move_seconds or inf)
                try:
                    stopped = set(hangs), crashes
                    batch = pool.call(_play_timed, task, numbers, file.name, *stopped, overdue=stopwatch.is_overdue)
                except WorkerDied:
                    if not (task.last_try and (call := Call(*NOTE.unpack_from(note))).bot):
                        raise
                    hangs[call] = ()
                    crashes.add(call)
                    continue
                except Overdue as overdue:
                    hangs[stopwatch.call] = overdue.stack
                    numbers = range(numbers.start, stopwatch.call.game + 1)
                    continue
        if not hangs:
            return batch
        latest, stack = next(reversed(hangs.items()))
        if batch.hung or latest.move <= 1:
            return batch._replace(stack=stack)
        hangs[latest._replace(move=1)] = stack  # this bot doesn't repeat its play, and the game ended sooner
        if latest in crashes:
            crashes.add(latest._replace(move=1))


# In the worker.


@lru_cache(maxsize=4)
def _unpickled(pickled: bytes) -> Any:
    return pickle.loads(pickled)


def _play_without_limit(task: Task, numbers: range) -> Batch:
    with without_limit() as watch:
        return _play(task, numbers, watch)


def _play_timed(task: Task, numbers: range, path: str, hangs: Collection[Call], crashes: Collection[Call]) -> Batch:
    flags = os.O_RDWR | getattr(os, "O_TEMPORARY", 0)  # Windows shares a temporary file only with this flag
    with (
        os.fdopen(os.open(path, flags), "r+b") as file,
        mmap(file.fileno(), NOTE.size) as note,
        watching(Watch(note, task.move_seconds, hangs, crashes)) as watch,
    ):
        return _play(task, numbers, watch)


def _play(task: Task, numbers: range, watch: Watch) -> Batch:
    play, began, outcomes = _unpickled(task.pickled), time.perf_counter(), []
    for number in numbers:
        watch.begin(number)
        outcomes.append(play(number))
        if watch.hung:
            break
    return Batch(outcomes, time.perf_counter() - began, watch.hung)
