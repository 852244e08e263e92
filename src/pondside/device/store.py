"""The tables' database on a device. It lives in memory, and the page keeps a copy of it block by block."""

import sqlite3
from typing import Final

from pondside.device.merging import merge
from pondside.i18n import reason_of, say
from pondside.tables.storage.migrations import migrate
from pondside.tables.storage.store import Store

BLOCK: Final = 16_384
"""In bytes. Browsers hold blocks of this size already, so it can't change."""
APPLICATION_ID: Final = int.from_bytes(b"Pond")
"""In the file's header, it tells a device's database from a server's, whose seats belong to other devices."""


class MemoryStore(Store):
    def __init__(self, image: bytes = b"") -> None:
        """`image` is the content of a database file, if there is one. Raises ValueError if it can't be read."""
        super().__init__(":memory:")
        self._kept = image
        self._writes: int | None = None
        database = self._database
        if not image:
            database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            return
        try:
            if image[68:72] != APPLICATION_ID.to_bytes(4):
                raise ValueError(say("device-file-foreign"))
            database.deserialize(image)
            migrate(database)
        except (sqlite3.Error, ValueError) as error:
            self.close()
            raise ValueError(
                say("device-file-damaged") if isinstance(error, sqlite3.Error) else reason_of(error)
            ) from None

    def changed_blocks(self) -> list[tuple[int, bytes]]:
        """The numbered blocks that differ since the last call. The file never shrinks."""
        if self._writes == self._database.total_changes:
            return []
        self._writes = self._database.total_changes
        old, new = self._kept, self._database.serialize()
        self._kept = new
        blocks = ((start, new[start : start + BLOCK]) for start in range(0, len(new), BLOCK))
        return [(start // BLOCK, block) for start, block in blocks if not old.startswith(block, start)]

    def take_in(self, image: bytes) -> int:
        """Add the games of an exported file, and count those that are new or further along. Raises ValueError."""
        if not image:
            raise ValueError(say("device-file-foreign"))
        other = MemoryStore(image)
        try:
            if other._database.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise ValueError(say("device-file-damaged"))
            with self._database as database:
                return merge(other._database, database)
        except (sqlite3.Error, LookupError, TypeError):
            raise ValueError(say("device-file-damaged")) from None
        finally:
            other.close()
