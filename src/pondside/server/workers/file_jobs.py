"""What a worker process does with visitors' files. Its answers are gzipped JSON, ready to send."""

import gzip
import os
from typing import Final

from pondside.protocol import files
from pondside.server.encoding import JsonEncoder
from pondside.server.workers.calls import budget

SHORTEST_REVIEW: Final = 0.2


def prepare() -> None:
    if hasattr(os, "nice"):
        os.nice(5)  # the tables and their bots come first


def _packed(answer: object, keys: bool) -> bytes:
    return gzip.compress(JsonEncoder(keys)(answer).encode(), compresslevel=5)


def replay(record: bytes, keys: bool = False) -> bytes:
    return _packed(files.replay_of(record), keys)


def review(record: bytes, seat: int, keys: bool, seconds: float) -> bytes:
    """It takes no longer than `seconds` by the clock, nor than twice its CPU time."""
    found = files.review_of(record, seat, lambda cpu: budget(cpu, min(max(seconds, SHORTEST_REVIEW), 2 * cpu)))
    return _packed(found, keys)
