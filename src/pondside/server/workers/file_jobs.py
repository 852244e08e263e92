"""A process that reads what visitors upload. A job has the file, and its answer is gzipped JSON, both in base 64."""

import gzip
import json
import os
from base64 import b64decode, b64encode
from collections import Counter
from dataclasses import asdict
from typing import Any, Final, cast

from pydantic_core import to_json

from pondside import cardsets
from pondside.bots.coach import Review, review
from pondside.games import load
from pondside.protocol.replay import checked_match, replay
from pondside.protocol.replies import Faults, FileFault
from pondside.server.workers.processes import cpu_budget, work
from pondside.tables.setup import CardSummary, OwnCards

REVIEWING: Final = 10.0
"""The seconds of CPU time after which a review stops searching."""
MOST_WARNINGS: Final = 20


def _cards(data: bytes, name: str) -> OwnCards:
    rows, players, warnings = cardsets.check(data)
    counts = Counter[str]()
    for row in rows:
        counts[row["type"]] += int(row.get("copies", 1))
    notes = [str(warning) for warning in warnings[:MOST_WARNINGS]]
    if len(warnings) > MOST_WARNINGS:
        notes.append(f"and {len(warnings) - MOST_WARNINGS} more, which `pondside cards check` lists")
    summary = CardSummary(name=name, counts=dict(counts), players=players, warnings=notes)
    return OwnCards(rows=json.dumps(rows), summary=summary)


def _review(data: bytes, seat: int) -> Review:
    match = checked_match(data)
    return review(match, seat, spent=cpu_budget(REVIEWING))


def read(kind: str, data: bytes, name: str = "", seat: int = 0) -> Any:
    try:
        if kind == "cards":
            return _cards(data, name)
        return _review(data, seat) if kind == "review" else replay(checked_match(data))
    except cardsets.BadCardSet as error:
        return Faults(faults=[cast(FileFault, asdict(fault)) for fault in error.faults])
    except ValueError as error:
        lines = str(error).splitlines()
        return Faults(faults=[FileFault(row=None, column="", message=line, suggestion="") for line in lines])


def _answer(job: dict[str, Any]) -> str:
    if job["kind"] == "export":
        return b64encode(cardsets.export(load("top_frog").card_rows() or [], job["ending"])).decode()
    found = read(data=b64decode(job.pop("file")), **job)
    return b64encode(gzip.compress(to_json(found), compresslevel=5)).decode()


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(5)  # the tables and their bots come first
    work(_answer)
