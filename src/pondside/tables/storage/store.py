"""Keeps tables and their games in SQLite."""

import json
import logging
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pondside.core.record import Record
from pondside.i18n import say
from pondside.tables.card_sets import Album
from pondside.tables.refusal import Refusal
from pondside.tables.setup import Setup
from pondside.tables.storage import albums
from pondside.tables.storage.migrations import migrate

logger = logging.getLogger(__name__)


class Withdrawn(NamedTuple):
    """A step that was taken back, with its place among all that its seat has made."""

    seat: int
    own: int
    action: str


class SavedGame(NamedTuple):
    code: str
    begun: float
    ended: bool
    record: Record
    settled: int = 0
    withdrawn: Sequence[Withdrawn] = ()
    time_ups: Sequence[tuple[int, int]] = ()
    """For each turn that ran out of time, the number of public events before it, and the seat."""


class ListedGame(NamedTuple):
    """A row of a device's list. The id is None for a lobby."""

    code: str
    id: str | None
    begun: float
    ended: bool
    winners: str | None
    """As JSON."""
    summary: str
    """As JSON, with the `game`, the players' `names` and whether it is a `lesson`."""


class Store:
    """A write has reached the operating system when its method returns, so it outlives the process.

    A failed write changes nothing, and raises a `Refusal`.
    """

    def __init__(self, path: Path | str) -> None:
        """Raises ValueError for a file that isn't a database this version can read."""
        self.path = path
        self.room_for_pictures = 0
        """In bytes."""
        try:
            # A write holds up every table, so it doesn't wait long for another program's lock.
            self._database = database = sqlite3.connect(path, timeout=0.05)
        except sqlite3.Error as error:
            raise ValueError(str(error)) from None
        try:
            migrate(database)
            for pragma in ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON"):
                database.execute(f"PRAGMA {pragma}")
        except (sqlite3.Error, ValueError) as error:
            database.close()
            raise ValueError(str(error)) from None

    def close(self) -> None:
        self._database.close()

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._database as database:
                yield database
        except sqlite3.Error as error:
            logger.error("A write to the database failed: %s", error)
            raise Refusal("not_saved", say("table-not-saved")) from None

    def try_writing(self) -> None:
        """Write more pages than a step does, and change nothing. Raises `sqlite3.Error` if that fails."""
        (version,) = self._database.execute("PRAGMA user_version").fetchone()
        for _ in range(16):
            self._database.execute(f"PRAGMA user_version = {version}")

    # Writing.

    def save_table(
        self, code: str, setup: Setup, date: float, begun: Record | None = None, album: Album | None = None
    ) -> None:
        """`begun` is a new game, `setup.playing`, with its deal. Any other unfinished game is ended.

        `album` has the pictures of a card set that has just been chosen.
        """
        with self._writing() as database:
            database.execute(
                "INSERT INTO tables VALUES (?, ?, ?)"
                " ON CONFLICT (code) DO UPDATE SET setup = excluded.setup, touched = excluded.touched",
                (code, setup.to_json(), date),
            )
            database.execute(
                "UPDATE games SET ended = ? WHERE code = ? AND ended IS NULL AND id IS NOT ?",
                (date, code, setup.playing),
            )
            if setup.new_code is not None:
                database.execute("INSERT OR IGNORE INTO new_codes VALUES (?, ?)", (setup.new_code, code))
            self._save_visits(code, setup)
            albums.drop_replaced(database, code, setup)
            if album is not None:
                albums.add(database, album, self.room_for_pictures, date)
            albums.note_uses(database, code, setup, begun is not None)
            if begun is not None and setup.playing is not None:
                header = replace(begun, actions=[]).to_json()
                database.execute(
                    "INSERT INTO games (id, code, begun, header) VALUES (?, ?, ?, ?)",
                    (setup.playing, code, date, header),
                )
                self._insert_steps(setup.playing, 0, begun.actions)

    def _save_visits(self, code: str, setup: Setup) -> None:
        """A lobby is listed only while the table is in it, and only for the devices that are still at the table."""
        names = [seat.name for seat in setup.seats]
        summary = json.dumps({"game": setup.game, "names": names, "lesson": setup.lesson})
        self._database.execute("UPDATE visits SET summary = NULL, dismissed = 0 WHERE code = ? AND game = ''", (code,))
        self._database.executemany(
            "INSERT INTO visits (device, code, game, summary) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (device, code, game) DO UPDATE SET summary = excluded.summary",
            [(device, code, setup.playing or "", summary) for device in setup.devices()],
        )

    def dismiss(self, device: str, code: str, game: str | None, dismissed: bool) -> None:
        """Take a game off a device's list, or put it back. None is the table's unfinished game, or else its lobby."""
        with self._writing() as database:
            database.execute(
                "UPDATE visits SET dismissed = :dismissed WHERE device = :device AND code = :code AND game ="
                " coalesce(:game, (SELECT id FROM games WHERE code = :code AND ended IS NULL), '')",
                {"dismissed": dismissed, "device": device, "code": code, "game": game},
            )

    def save_steps(
        self, code: str, game: str, first: int, steps: Sequence[tuple[int, str]], winners: list[int], date: float
    ) -> None:
        with self._writing() as database:
            self._insert_steps(game, first, steps)
            # Retention is counted in days, so most steps can skip this page of the file.
            database.execute("UPDATE tables SET touched = ? WHERE code = ? AND touched < ?", (date, code, date - 600))
            if winners:
                database.execute(
                    "UPDATE games SET ended = ?, winners = ? WHERE id = ?", (date, json.dumps(winners), game)
                )

    def take_back(
        self, game: str, first: int, kept: Sequence[tuple[int, str]], withdrawn: Sequence[Withdrawn], settled: int
    ) -> None:
        """Put `kept` in the place of all steps from the first."""
        with self._writing() as database:
            (number,) = database.execute("SELECT number FROM games WHERE id = ?", (game,)).fetchone()
            database.execute("DELETE FROM steps WHERE game = ? AND step >= ?", (number, first))
            self._insert_steps(game, first, kept)
            database.executemany("INSERT INTO withdrawn VALUES (?, ?, ?, ?)", [(number, *step) for step in withdrawn])
            database.execute("UPDATE games SET settled = ? WHERE id = ?", (settled, game))

    def settle(self, game: str, steps: int) -> None:
        with self._writing() as database:
            database.execute("UPDATE games SET settled = ? WHERE id = ?", (steps, game))

    def save_time_up(self, game: str, public: int, seat: int, settled: int) -> None:
        with self._writing() as database:
            database.execute("INSERT INTO time_ups SELECT number, ?, ? FROM games WHERE id = ?", (public, seat, game))
            database.execute("UPDATE games SET settled = ? WHERE id = ?", (settled, game))

    def _insert_steps(self, game: str, first: int, steps: Sequence[tuple[int, str]]) -> None:
        self._database.executemany(
            "INSERT INTO steps VALUES ((SELECT number FROM games WHERE id = ?), ?, ?, ?)",
            [(game, step, actor, action) for step, (actor, action) in enumerate(steps, first)],
        )

    def remove_untouched(self, since: float, spare: Sequence[str]) -> None:
        """Remove some old tables with their games, keeping only their codes. A few at a time keeps it brief."""
        with self._writing() as database:
            old = database.execute(
                "SELECT code FROM tables WHERE touched < ? AND code NOT IN (SELECT value FROM json_each(?)) LIMIT 100",
                (since, json.dumps(spare)),
            ).fetchall()
            database.executemany("INSERT OR IGNORE INTO removed VALUES (?)", old)
            database.executemany("INSERT OR IGNORE INTO removed SELECT new_code FROM new_codes WHERE code = ?", old)
            database.executemany("DELETE FROM tables WHERE code = ?", old)

    # Reading.

    def _exists(self, rows: str, *values: str) -> bool:
        return self._database.execute(f"SELECT 1 FROM {rows}", values).fetchone() is not None

    def was_removed(self, code: str) -> bool:
        return self._exists("removed WHERE code = ?", code)

    def first_code(self, code: str) -> str:
        """A table is stored under the code that it was opened with, whatever codes it has been given since."""
        row = self._database.execute("SELECT code FROM new_codes WHERE new_code = ?", (code,)).fetchone()
        return code if row is None else str(row[0])

    def is_used(self, code: str) -> bool:
        return self._exists("tables WHERE code = ?", self.first_code(code)) or self.was_removed(code)

    def has_sat_at(self, device: str, code: str) -> bool:
        return self._exists("visits WHERE device = ? AND code = ?", device, self.first_code(code))

    def setup(self, code: str) -> Setup | None:
        row = self._database.execute("SELECT setup FROM tables WHERE code = ?", (code,)).fetchone()
        return None if row is None else Setup.from_json(row[0])

    def album(self, key: str) -> bytes | None:
        return albums.find(self._database, key)

    def listed_games(self, device: str, most: int) -> list[ListedGame]:
        """The games and lobbies in which a device has had a seat: the unfinished first, and then the newest."""
        rows = self._database.execute(
            "SELECT visits.code, id, coalesce(begun, (SELECT touched FROM tables WHERE code = visits.code)) AS date,"
            " ended IS NOT NULL AS over, winners, summary FROM visits LEFT JOIN games ON id = game"
            " WHERE device = ? AND summary IS NOT NULL AND NOT dismissed ORDER BY over, date DESC, number DESC LIMIT ?",
            (device, most),
        )
        return [ListedGame(*row) for row in rows]

    def game(self, game: str) -> SavedGame | None:
        row = self._database.execute(
            "SELECT number, code, begun, ended, winners, header, settled FROM games WHERE id = ?", (game,)
        ).fetchone()
        if row is None:
            return None
        number, code, begun, ended, winners, header, settled = row
        record = Record.from_json(header)
        record.winners = json.loads(winners or "null")
        steps = self._database.execute("SELECT actor, action FROM steps WHERE game = ? ORDER BY step", (number,))
        record.actions = steps.fetchall()
        withdrawn = self._database.execute("SELECT seat, own, action FROM withdrawn WHERE game = ?", (number,))
        taken_back = [Withdrawn(*step) for step in withdrawn]
        time_ups = self._database.execute("SELECT public, seat FROM time_ups WHERE game = ? ORDER BY rowid", (number,))
        return SavedGame(code, begun, ended is not None, record, settled, taken_back, time_ups.fetchall())
