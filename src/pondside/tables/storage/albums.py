"""The pictures of the tables' card sets. A set's pictures are stored once, for as long as any table uses them."""

import sqlite3
from typing import Final

from pondside.i18n import say
from pondside.tables.card_sets import Album, album_key
from pondside.tables.refusal import Refusal
from pondside.tables.setup import Setup

SPARED: Final = 86_400
"""For this many seconds after a table was last used, its pictures don't make way for others."""


def drop_replaced(database: sqlite3.Connection, code: str, setup: Setup) -> None:
    key = album_key(setup.cards)
    database.execute("DELETE FROM album_uses WHERE code = ? AND game = '' AND album IS NOT ?", (code, key))


def add(database: sqlite3.Connection, album: Album, room: int, date: float) -> None:
    """All albums together take at most `room` bytes. Those that have gone unused for longest make way."""
    others = database.execute(
        "SELECT key, length(data),"
        " (SELECT max(touched) FROM album_uses JOIN tables USING (code) WHERE album = key) AS used"
        " FROM albums WHERE key != ? ORDER BY used",
        (album.key,),
    ).fetchall()
    excess = len(album.data) + sum(size for _, size, _ in others) - room
    for key, size, used in others:
        if excess > 0 and (used or 0) < date - SPARED:
            database.execute("DELETE FROM albums WHERE key = ?", (key,))
            excess -= size
    if excess > 0:
        raise Refusal("limit", say("upload-no-room-for-pictures"))
    database.execute("INSERT OR IGNORE INTO albums VALUES (?, ?)", album)


def note_uses(database: sqlite3.Connection, code: str, setup: Setup, game_begins: bool) -> None:
    """A game keeps the pictures that it was played with, for its replay."""
    if (key := album_key(setup.cards)) is not None:
        games = ["", setup.playing] if game_begins and setup.own_cards() and not setup.lesson else [""]
        database.executemany(
            "INSERT OR IGNORE INTO album_uses SELECT ?, ?, key FROM albums WHERE key = ?",
            [(code, game, key) for game in games],
        )


def find(database: sqlite3.Connection, key: str) -> bytes | None:
    """By the album's own key, or by the id of a game that was played with it."""
    row = database.execute(
        "SELECT data FROM albums WHERE key IN (:key, (SELECT album FROM album_uses WHERE game = :key AND game != ''))",
        {"key": key},
    ).fetchone()
    return None if row is None else bytes(row[0])
