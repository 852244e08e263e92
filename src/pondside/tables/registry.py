"""All the tables: opens them, wakes them from the store, and puts them away."""

import json
import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Final

from pondside.core.record import Record
from pondside.games import find
from pondside.i18n import say
from pondside.tables.codes import draw_code
from pondside.tables.messages import GameEntry, record_address
from pondside.tables.play.live_game import LiveGame
from pondside.tables.refusal import Refusal
from pondside.tables.services import Services
from pondside.tables.setup import Setup
from pondside.tables.table import Table

logger = logging.getLogger(__name__)

IDLE: Final = 120.0
SWEEP: Final = 30.0
DAY: Final = 86_400
LISTED_GAMES: Final = 100


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError, sqlite3.Error) as error:
        logger.error("A saved table is damaged: %r", error)
        raise Refusal("damaged", say("table-damaged")) from None


class TableRegistry:
    def __init__(self, services: Services, max_tables: int, keep_days: int) -> None:
        """`max_tables` are in memory at most. With `keep_days` 0, tables are kept for ever."""
        self.services = services
        self.tables: dict[str, Table] = {}
        self.keep_days = keep_days
        self._max_tables = max_tables
        self._empty_since = services.clock.now()
        """No table that isn't in memory has had anyone at it since this time."""
        self._sweep()

    def _sweep(self) -> None:
        clock = self.services.clock
        clock.later(SWEEP, self._sweep)
        self._put_away(clock.now() - IDLE)
        if self.keep_days:
            with suppress(Refusal):  # the next sweep tries again
                self.services.store.remove_untouched(clock.date() - self.keep_days * DAY, list(self.tables))

    def _put_away(self, empty_since: float) -> None:
        for code, table in list(self.tables.items()):
            if not table.presence.audience() and table.presence.last_left <= empty_since:
                self._empty_since = max(self._empty_since, table.presence.last_left)
                del self.tables[code]

    def _make_room(self) -> None:
        if len(self.tables) >= self._max_tables:
            self._put_away(self.services.clock.now())
        if len(self.tables) >= self._max_tables:
            raise Refusal("limit", say("table-server-full", most=str(self._max_tables)))

    def free_code(self) -> str:
        while self.services.store.is_used(code := draw_code(self.services.luck)):
            pass
        return code

    def open(self, setup: Setup) -> Table:
        self._make_room()
        services, code = self.services, self.free_code()
        services.store.save_table(code, setup, services.clock.date())
        table = self.tables[code] = Table(services, code, setup, services.clock.now())
        return table

    def find(self, code: str) -> Table:
        """By any code that the table has had."""
        if code not in self.tables:
            with _reading():
                code = self.services.store.first_code(code)
        if code not in self.tables:
            self.tables[code] = self._wake(code)
        return self.tables[code]

    def _wake(self, code: str) -> Table:
        store = self.services.store
        with _reading():
            setup = store.setup(code)
            if setup is None:
                if store.was_removed(code):
                    raise Refusal("removed", say("table-cleared-away"))
                raise Refusal("no_table", say("table-unknown-code"))
            self._make_room()
            setup.checked_options(setup.game, setup.options)  # so that a damaged game or option is found now
            self.services.levels.replace_unfit(setup)
            live = None if setup.playing is None else self._resume(setup.playing, setup)
        return Table(self.services, code, setup, self._empty_since, live)

    def _resume(self, game_id: str, setup: Setup) -> LiveGame:
        saved = self.services.store.game(game_id)
        if saved is None or saved.record.players != len(setup.seats):
            raise ValueError("the table's game is missing, or has other players")
        live = LiveGame.resume(self.services, game_id, setup.games_begun, saved)
        # A lesson that has been rewritten since goes on as an ordinary game.
        lesson = live.match.game.lesson
        if setup.lesson and lesson is not None and lesson.begins_with(saved.record.actions):
            live.lesson = lesson
        return live

    def games_of(self, device: str) -> tuple[list[GameEntry], list[GameEntry]]:
        """A device's games, and its lobbies. A damaged one is left out."""
        games, lobbies = list[GameEntry](), list[GameEntry]()
        for row in self.services.store.listed_games(device, LISTED_GAMES):
            with suppress(Refusal), _reading():
                summary = json.loads(row.summary)
                entry = GameEntry(
                    code=row.code,
                    game=find(summary["game"]).about["name"],
                    names=list(summary["names"]),
                    lesson=bool(summary["lesson"]),
                    begun=row.begun,
                    winners=json.loads(row.winners or "null"),
                    record=record_address(row.id) if row.id and row.ended else None,
                )
                (games if row.id else lobbies).append(entry)
        return games, lobbies

    def album(self, key: str) -> bytes | None:
        with _reading():
            return self.services.store.album(key)

    def record(self, game_id: str) -> Record | None:
        """It holds every secret, so there is none until the game has ended."""
        with _reading():
            saved = self.services.store.game(game_id)
        return saved.record if saved is not None and saved.ended else None
