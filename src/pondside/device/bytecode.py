"""Compiling Pondside is much of a worker's start, so the page keeps the first start's bytecode for later ones."""

import io
from pathlib import Path
from typing import Final
from zipfile import ZipFile

UNCHECKED: Final = (1).to_bytes(4, "little") + bytes(8)
"""After a file's magic number, this says not to compare it with its source (PEP 552), whose date is always new."""


def compiled(folder: str) -> bytes:
    """A zip file of the bytecode that Python has written there. It may be unpacked only over the very same source."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path in Path(folder).rglob("*.pyc"):
            data = path.read_bytes()
            archive.writestr(path.relative_to(folder).as_posix(), data[:4] + UNCHECKED + data[16:])
    return buffer.getvalue()
