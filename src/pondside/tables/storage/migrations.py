"""The database's tables, as numbered migrations. A released one is never edited: add another."""

import sqlite3
from typing import Final

from pondside.i18n import say

MIGRATIONS: Final = (
    """
    CREATE TABLE tables (code TEXT PRIMARY KEY, setup TEXT NOT NULL, touched REAL NOT NULL);
    CREATE TABLE removed (code TEXT PRIMARY KEY) WITHOUT ROWID;
    CREATE TABLE games (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        begun REAL NOT NULL,
        ended REAL,
        winners TEXT,
        header TEXT NOT NULL -- the record without its actions
    );
    CREATE INDEX games_by_table ON games (code);
    CREATE TABLE steps (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        step INTEGER NOT NULL,
        actor INTEGER NOT NULL,
        action TEXT NOT NULL,
        PRIMARY KEY (game, step)
    ) WITHOUT ROWID;
    CREATE TABLE visits (
        device TEXT NOT NULL,
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        game TEXT NOT NULL, -- a game's id, or '' for the lobby
        PRIMARY KEY (device, code, game)
    ) WITHOUT ROWID;
    CREATE INDEX visits_by_table ON visits (code);
    """,
    """
    ALTER TABLE games ADD COLUMN settled INTEGER NOT NULL DEFAULT 0; -- steps that can no longer be taken back
    CREATE TABLE withdrawn (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        own INTEGER NOT NULL, -- how many steps the seat had made before this one
        action TEXT NOT NULL,
        PRIMARY KEY (game, seat, own)
    ) WITHOUT ROWID;
    """,
    """
    ALTER TABLE visits ADD COLUMN summary TEXT; -- what the device's list of games shows, or NULL if it isn't listed
    ALTER TABLE visits ADD COLUMN dismissed INTEGER NOT NULL DEFAULT 0;
    UPDATE visits SET summary = (
        SELECT json_object(
            'game', json_extract(header, '$.game'),
            'names', json_extract(header, '$.names'),
            'lesson', json_extract(setup, '$.playing') = id AND json_extract(setup, '$.lesson')
        )
        FROM games JOIN tables USING (code) WHERE id = visits.game AND json_valid(header) AND json_valid(setup)
    );
    CREATE TABLE time_ups (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        public INTEGER NOT NULL, -- how many public events came before the seat's time ran out
        seat INTEGER NOT NULL
    );
    CREATE INDEX time_ups_by_game ON time_ups (game);
    CREATE TABLE new_codes (
        new_code TEXT PRIMARY KEY,
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE
    ) WITHOUT ROWID;
    CREATE INDEX new_codes_by_table ON new_codes (code);
    """,
    """
    CREATE TABLE albums (key TEXT PRIMARY KEY, data BLOB NOT NULL); -- a card set's pictures
    CREATE TABLE album_uses (
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        game TEXT NOT NULL, -- a game's id, or '' for the set that the table has now
        album TEXT NOT NULL REFERENCES albums ON DELETE CASCADE,
        PRIMARY KEY (code, game)
    ) WITHOUT ROWID;
    CREATE INDEX album_uses_by_album ON album_uses (album);
    CREATE INDEX album_uses_by_game ON album_uses (game);
    CREATE TRIGGER unused_album AFTER DELETE ON album_uses
    WHEN NOT EXISTS (SELECT 1 FROM album_uses WHERE album = old.album)
    BEGIN DELETE FROM albums WHERE key = old.album; END;
    """,
)


def migrate(database: sqlite3.Connection) -> None:
    """Bring a database to the newest format, each step whole or not at all."""
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise ValueError(say("device-file-newer", format=str(version), newest=len(MIGRATIONS)))
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        database.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
