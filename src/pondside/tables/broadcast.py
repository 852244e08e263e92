"""Decides which devices at a table are sent a message, and sends it.

Devices that are told the same thing get the same object, one after another, so that a server can encode it once.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from pondside.core.events import Event
from pondside.tables.messages import GameMessage, RaceTime, TableMessage
from pondside.tables.presence import Link
from pondside.tables.snapshots import Role, game_message, role_of, table_message

if TYPE_CHECKING:
    from pondside.tables.table import Table


class Broadcaster:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._told: dict[Link, TableMessage] = {}

    def send_table(self) -> None:
        """Send the table's description to each connection that doesn't have it already."""
        table, told = self._table, dict[Link, TableMessage]()
        host, groups = table.host(), dict[Role, list[Link]]()
        for link in table.presence.audience():
            groups.setdefault(role_of(table, link.device, host), []).append(link)
        for role, links in groups.items():
            message = table_message(table, role, host)
            _send([link for link in links if self._told.get(link) != message], message)
            told |= dict.fromkeys(links, message)
        self._told = told

    def send_game(self, news: Sequence[Event] | None, times: Sequence[RaceTime] = ()) -> None:
        """With news None, the message is whole: it holds the catalogue and the recent events."""
        for seats, links in self._links_by_seats().items():
            _send(links, game_message(self._table, seats, news, times))

    def send_whole_game(self, link: Link, update_others: bool = False) -> None:
        link.send(game_message(self._table, self._table.setup.held_by(link.device), None))
        if update_others:
            for seats, links in self._links_by_seats().items():
                _send([other for other in links if other is not link], game_message(self._table, seats, []))

    def send_hint(self, seat: int) -> None:
        for seats, links in self._links_by_seats().items():
            if seat in seats:
                _send(links, game_message(self._table, seats, []))

    def send_taken_back(self, seat: int, sealed: bool) -> None:
        """Devices that were told of the move get their history afresh, without it."""
        for seats, links in self._links_by_seats().items():
            told = not sealed or seat in seats
            _send(links, game_message(self._table, seats, None if told else []) | {"taken_back": seat})

    @contextmanager
    def sending_game_changes(self) -> Iterator[None]:
        """Wrap a change of seats or rules in the middle of a game. Only the devices that it affects are sent the game.

        A device that now plays other seats needs the history as those seats saw it, so its message is whole.
        """
        table, links_before = self._table, self._links_by_seats()
        before = {seats: game_message(table, seats, []) for seats in links_before}
        yield
        for seats, links in self._links_by_seats().items():
            same = set(links_before.get(seats, ()))
            if moved := [link for link in links if link not in same]:
                _send(moved, game_message(table, seats, None))
            if same and (message := game_message(table, seats, [])) != before[seats]:
                _send([link for link in links if link in same], message)

    def _links_by_seats(self) -> dict[tuple[int, ...], list[Link]]:
        """The connections, grouped by the seats that they play. Spectators play none."""
        held: dict[str | None, tuple[int, ...]] = {}
        for number, seat in enumerate(self._table.setup.seats):
            held[seat.holder] = (*held.get(seat.holder, ()), number)
        groups: dict[tuple[int, ...], list[Link]] = {}
        for link in self._table.presence.audience():
            groups.setdefault(held.get(link.device, ()), []).append(link)
        return groups


def _send(links: list[Link], message: GameMessage | TableMessage) -> None:
    for link in links:
        link.send(message)
