"""Adds one device's tables to another's, losing no move of either."""

import json
import sqlite3
from collections.abc import Iterable
from itertools import count
from random import Random
from typing import Any, Final, NamedTuple

from pondside.tables.codes import draw_code

Row = dict[str, Any]

OF_A_GAME: Final = {"steps": "step", "withdrawn": "seat, own", "time_ups": "rowid"}
"""The SQL tables whose rows belong to a game, with the order of those rows."""


class _Game(NamedTuple):
    row: Row
    parts: dict[str, list[Row]]

    def has_all_of(self, other: "_Game") -> bool:
        steps = other.parts["steps"]
        return self.parts["steps"][: len(steps)] == steps and bool(self.row["ended"] or not other.row["ended"])


class _Table(NamedTuple):
    row: Row
    games: dict[str, _Game]
    visits: list[Row]
    album_uses: list[Row]
    albums: list[Row]

    def lacks(self, other: "_Table") -> int:
        """How many of the other's games have something that isn't here."""
        return sum(key not in self.games or not self.games[key].has_all_of(game) for key, game in other.games.items())

    def copy(self, number: int) -> "_Table":
        """The same under another code and other ids. They depend only on the number, so a copy is made only once."""
        code = draw_code(Random(f"{self.row['code']}/{number}"))
        ids = {key: f"{key}-{number}" for key in self.games}
        setup = json.loads(self.row["setup"])
        setup["playing"] = ids.get(setup["playing"])

        def moved(rows: list[Row]) -> list[Row]:
            return [{**row, "code": code, "game": ids.get(row["game"], "")} for row in rows]

        return _Table(
            {**self.row, "code": code, "setup": json.dumps(setup)},
            {
                ids[key]: _Game({**game.row, "id": ids[key], "code": code}, game.parts)
                for key, game in self.games.items()
            },
            moved(self.visits),
            moved(self.album_uses),
            self.albums,
        )


def merge(source: sqlite3.Connection, target: sqlite3.Connection) -> int:
    """Count the games that were new or further along. A table that went on differently in each is kept twice."""
    tables = source.execute("SELECT code FROM tables ORDER BY touched").fetchall()
    return sum(_add(target, table) for (code,) in tables if (table := _read(source, code)))


def _add(database: sqlite3.Connection, table: _Table) -> int:
    theirs, copies = table, count(1)
    while (ours := _read(database, theirs.row["code"])) and ours.lacks(theirs) and theirs.lacks(ours):
        theirs = table.copy(next(copies))
    gained = len(theirs.games) if ours is None else ours.lacks(theirs)
    if ours is None or gained:
        _write(database, theirs)
    return gained


def _rows(database: sqlite3.Connection, query: str, key: object) -> list[Row]:
    cursor = database.execute(f"SELECT * FROM {query}", (key,))
    return [dict(zip((column[0] for column in cursor.description), row, strict=True)) for row in cursor]


def _read(database: sqlite3.Connection, code: str) -> _Table | None:
    """A game's number is left out, since it differs from one database to another."""
    found = _rows(database, "tables WHERE code = ?", code)
    if not found:
        return None
    games = {}
    for row in _rows(database, "games WHERE code = ? ORDER BY number", code):
        number = row.pop("number")
        parts = {
            name: [
                {**part, "game": None} for part in _rows(database, f"{name} WHERE game = ? ORDER BY {order}", number)
            ]
            for name, order in OF_A_GAME.items()
        }
        games[row["id"]] = _Game(row, parts)
    visits, uses = (_rows(database, f"{name} WHERE code = ?", code) for name in ("visits", "album_uses"))
    albums = _rows(database, "albums WHERE key IN (SELECT album FROM album_uses WHERE code = ?)", code)
    return _Table(found[0], games, visits, uses, albums)


def _insert(database: sqlite3.Connection, name: str, rows: Iterable[Row]) -> None:
    """The columns' names are taken from this database, and never from the file."""
    columns = [column[0] for column in database.execute(f"SELECT * FROM {name} LIMIT 0").description]
    database.executemany(f"INSERT INTO {name} VALUES ({', '.join(f':{column}' for column in columns)})", rows)


def _write(database: sqlite3.Connection, table: _Table) -> None:
    database.execute("DELETE FROM tables WHERE code = ?", (table.row["code"],))
    _insert(database, "tables", [table.row])
    _insert(database, "visits", table.visits)
    held = {key for (key,) in database.execute("SELECT key FROM albums")}
    _insert(database, "albums", [album for album in table.albums if album["key"] not in held])
    _insert(database, "album_uses", table.album_uses)
    for game in table.games.values():
        _insert(database, "games", [{**game.row, "number": None}])
        (number,) = database.execute("SELECT last_insert_rowid()").fetchone()
        for name, rows in game.parts.items():
            _insert(database, name, ({**row, "game": number} for row in rows))
