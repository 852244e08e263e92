"""What a worker process does with visitors' files. Its answers are gzipped JSON, ready to send."""

import gzip
import os
from typing import Final

from pydantic_core import to_json

from pondside.protocol import files
from pondside.server.workers.calls import budget

SHORTEST_REVIEW: Final = 0.2


def prepare() -> None:
    if hasattr(os, "nice"):
        os.nice(5)  # the tables and their bots come first


def _packed(answer: object) -> bytes:
    return gzip.compress(to_json(answer), compresslevel=5)


def replay(record: bytes) -> bytes:
    return _packed(files.replay_of(record))


def review(record: bytes, seat: int, seconds: float) -> bytes:
    """It takes no longer than `seconds` by the clock, nor than twice its CPU time."""
    return _packed(files.review_of(record, seat, lambda cpu: budget(cpu, min(max(seconds, SHORTEST_REVIEW), 2 * cpu))))
