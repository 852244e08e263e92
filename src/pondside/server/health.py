"""Whether the server can still keep games, for `/healthz`."""

import asyncio
import logging
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import Final

from pondside.server.data_folder import is_emptied
from pondside.tables.storage.store import Store

logger = logging.getLogger(__name__)

LEAST_FREE: Final = 2**20
"""In bytes. Writes go on succeeding for a while on a full disk, in room that the write-ahead log already has."""
REST: Final = 20
"""An answer is given again for this many times as long as it took to find, so that asking can't slow the tables."""


class Health:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._path = Path(store.path).absolute()
        self._file = self._path.stat().st_ino
        self._checking = asyncio.Lock()
        self._fault: str | None = None
        self._stands_until = 0.0

    async def fault(self) -> str | None:
        """What is wrong, if anything."""
        async with self._checking:
            if (begun := time.monotonic()) >= self._stands_until:
                fault = await asyncio.to_thread(self._fault_in_file) or self._fault_in_writing()
                if fault and fault != self._fault:
                    logger.error("The server is unhealthy: %s", fault)
                self._fault, self._stands_until = fault, begun + REST * (time.monotonic() - begun)
        return self._fault

    def _fault_in_file(self) -> str | None:
        """This reads the whole file on a connection of its own, since the store's cache would hide any damage."""
        try:
            if self._path.stat().st_ino != self._file or is_emptied(self._path):
                return "the database file has been replaced or emptied"
            if shutil.disk_usage(self._path.parent).free < LEAST_FREE:
                return "the disk is full"
            with closing(sqlite3.connect(f"{self._path.as_uri()}?mode=ro", uri=True)) as database:
                sound = database.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
        except OSError as error:
            return f"the database file can't be read: {error.strerror}"
        except sqlite3.Error as error:
            return f"the database is damaged: {error}"
        return None if sound else "the database is damaged"

    def _fault_in_writing(self) -> str | None:
        try:
            self._store.try_writing()
        except sqlite3.Error as error:
            return f"the database can't be written: {error}"
        return None
