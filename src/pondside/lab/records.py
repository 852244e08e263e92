"""Records in files."""

from pathlib import Path
from typing import Final

from pondside.core.errors import BadRecord
from pondside.core.record import Record

MAX_MEGABYTES: Final = 20


def read_record(path: Path) -> Record:
    """Raises `BadRecord` or OSError."""
    with path.open("rb") as file:
        data = file.read(MAX_MEGABYTES * 2**20 + 1)
    if len(data) > MAX_MEGABYTES * 2**20:
        raise BadRecord(f"a record is at most {MAX_MEGABYTES} MB")
    return Record.from_json(data)
