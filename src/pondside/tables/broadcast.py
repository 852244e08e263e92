"""Decides which devices at a table are sent a message, and sends it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pondside.core.events import Event
from pondside.tables.messages import RaceTime
from pondside.tables.presence import Link
from pondside.tables.snapshots import game_message, table_message

if TYPE_CHECKING:
    from pondside.tables.table import Table


class Broadcaster:
    def __init__(self, table: Table) -> None:
        self._table = table

    def send_table(self) -> None:
        table = self._table
        host = table.host()
        for link in table.presence.audience():
            link.send(table_message(table, link.device, host))

    def send_game(self, news: Sequence[Event] | None, times: Sequence[RaceTime] = ()) -> None:
        """With news None, the message is whole: it holds the catalogue and the recent events."""
        for link in self._table.presence.audience():
            link.send(game_message(self._table, self._seats(link), news, times))

    def send_whole_game(self, link: Link) -> None:
        link.send(game_message(self._table, self._seats(link), None))

    def send_hint(self, seat: int) -> None:
        for link in self._table.presence.audience():
            if seat in (seats := self._seats(link)):
                link.send(game_message(self._table, seats, []))

    def send_taken_back(self, seat: int, sealed: bool) -> None:
        """Devices that were told of the move get their history afresh, without it."""
        for link in self._table.presence.audience():
            seats = self._seats(link)
            told = not sealed or seat in seats
            link.send(game_message(self._table, seats, None if told else []) | {"taken_back": seat})

    def _seats(self, link: Link) -> tuple[int, ...]:
        return self._table.setup.held_by(link.device)
