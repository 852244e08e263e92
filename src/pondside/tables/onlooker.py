"""A connection that follows a table from outside it: a big screen, or a replay that waits for a rematch."""

from collections.abc import Mapping
from typing import Final

from pondside.i18n import say
from pondside.tables.presence import Link
from pondside.tables.refusal import Refusal
from pondside.tables.table import Table

MAX_ONLOOKERS: Final = 20


class Onlooker:
    """It is sent what a spectator is sent. It is not present, so it holds no seat and keeps no game going."""

    device = ""
    """No seat belongs to this device, whichever token the connection has."""

    def __init__(self, table: Table, link: Link, is_screen: bool) -> None:
        if len(table.presence.onlookers) >= MAX_ONLOOKERS:
            raise Refusal("limit", say("table-too-many-screens", most=MAX_ONLOOKERS))
        self._table = table
        self.link = link
        self._is_screen = is_screen
        table.presence.onlookers.append(self)
        table.presence.screens += is_screen
        table.show_all(self)

    def leave(self) -> None:
        self._table.presence.onlookers.remove(self)
        self._table.presence.screens -= self._is_screen
        self._table.show_seats()

    def send(self, message: Mapping[str, object]) -> None:
        self.link.send(message)

    def measure(self) -> None:
        """An onlooker never races."""

    def lag_ms(self) -> float:
        return 0

    def dismiss(self, reason: str) -> None:
        self.link.dismiss(reason)
