"""Plays batches of a job's games: as a process of the local pool, or as a task on a cluster."""

import os
import pickle
import signal
import sys
import threading
import time
from contextlib import suppress
from functools import lru_cache
from typing import Any, Final, NamedTuple

_TURN: Final = threading.Lock()
"""A cluster's worker may have several threads, and users' bots may share `random`'s one generator."""


class Batch(NamedTuple):
    outcomes: list[Any]
    seconds: float


@lru_cache(maxsize=4)
def _unpacked(job: bytes) -> Any:
    return pickle.loads(job)


def play_batch(job: bytes, numbers: range) -> Batch:
    with _TURN:
        unpacked, began = _unpacked(job), time.perf_counter()
        return Batch([unpacked.outcome(number) for number in numbers], time.perf_counter() - began)


def serve() -> None:
    """Answer each request on standard input with its batch, until the input ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # so that a bot may print
    with suppress(EOFError, BrokenPipeError), requests, answers:
        while True:
            batch = play_batch(*pickle.load(requests))
            sys.stdout.flush()
            pickle.dump(batch, answers)
            answers.flush()
