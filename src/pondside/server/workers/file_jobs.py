"""A process that reads what visitors upload. A job has the file, and its answer is gzipped JSON, both in base 64."""

import gzip
import os
from base64 import b64decode, b64encode
from typing import Any

from pydantic_core import to_json

from pondside.protocol import files
from pondside.server.workers.processes import cpu_budget, work


def read(kind: str, data: bytes, name: str = "", seat: int = 0) -> Any:
    if kind == "cards":
        return files.cards_in(data, name)
    return files.review_of(data, seat, cpu_budget) if kind == "review" else files.replay_of(data)


def _answer(job: dict[str, Any]) -> str:
    if job["kind"] == "export":
        return b64encode(files.our_cards(job["ending"])).decode()
    found = read(data=b64decode(job.pop("file")), **job)
    return b64encode(gzip.compress(to_json(found), compresslevel=5)).decode()


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(5)  # the tables and their bots come first
    work(_answer)
