"""The line of jobs for the second worker, which does one at a time."""

import pickle
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, TypedDict


class Urgency(IntEnum):
    MOVE = 0
    HINT = 1
    FILE = 2


class Order(TypedDict):
    """A job, as the page passes it on."""

    job: bytes
    spreadsheets: bool
    """Whether the card-set code must be loaded first."""


@dataclass
class Job:
    urgency: Urgency
    work: Callable[[], Callable[[], object]]
    """Gives what the worker is to call. It is asked only when the job's turn has come."""
    answer: Callable[[Any], None]
    """Is given the result, or None if the worker failed."""
    spreadsheets: bool = False
    wanted: bool = True

    def cancel(self) -> None:
        self.wanted = False


class Jobs:
    def __init__(self) -> None:
        self._waiting: list[Job] = []
        self._running: Job | None = None

    def add(self, job: Job) -> None:
        self._waiting.append(job)

    def waiting(self, urgency: Urgency) -> int:
        return sum(job.wanted and job.urgency == urgency for job in self._waiting)

    def next_order(self) -> Order | None:
        """The most urgent job, if the worker is free."""
        self._waiting = sorted((job for job in self._waiting if job.wanted), key=lambda job: job.urgency)
        if self._running is not None or not self._waiting:
            return None
        job = self._running = self._waiting.pop(0)
        return Order(job=pickle.dumps(job.work()), spreadsheets=job.spreadsheets)

    def done(self, answer: bytes | None) -> None:
        job, self._running = self._running, None
        if job is not None and job.wanted:
            job.answer(None if answer is None else pickle.loads(answer))
