"""The folder that holds a server's database.

Only one server may use it at a time. Each keeps its tables in memory, so two would overwrite each other's moves.
"""

import time
from contextlib import suppress
from pathlib import Path
from typing import Final

from filelock import FileLock, Timeout

from pondside.tables.storage.store import Store

PATIENCE: Final = 20.0
"""How long a server that holds the lock is given to say where it is."""


def is_emptied(database: Path) -> bool:
    """SQLite takes such a file for a new database, and deletes the write-ahead log beside it."""
    return database.is_file() and database.stat().st_size <= 1


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.database = path / "pondside.sqlite3"
        self._lock = FileLock(path / "pondside.lock")  # the system releases it, however the process ends
        self._url = path / "pondside.url"

    def claim(self) -> str | None:
        """Lock the folder. If another server has it, give that server's URL instead. Raises ValueError or OSError."""
        self.path.mkdir(parents=True, exist_ok=True)
        give_up = time.monotonic() + PATIENCE
        while time.monotonic() < give_up:
            try:
                self._lock.acquire(blocking=False)
            except Timeout:
                with suppress(FileNotFoundError):
                    if (url := self._url.read_text()).endswith("\n"):
                        return url.strip()
                time.sleep(0.1)
            else:
                self._url.unlink(missing_ok=True)
                return None
        raise ValueError("another Pondside is using it, and hasn't said where it is running")

    def publish(self, url: str) -> None:
        """Leave this server's URL for a later launch to find. A full disk is no reason to stop here."""
        with suppress(OSError):
            self._url.write_text(url + "\n")

    def release(self) -> None:
        self._lock.release()

    def open_store(self) -> Store:
        """Raises ValueError."""
        if is_emptied(self.database):
            raise ValueError(
                "the file is empty, so any games that it held are gone. Restore a backup, or delete it to start afresh"
            )
        return Store(self.database)
