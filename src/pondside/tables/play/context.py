"""The part of a table that its running game uses: the seats, who is present, and ways to send updates."""

from collections.abc import Sequence
from typing import Protocol

from pondside.core.events import Event
from pondside.tables.messages import RaceTime
from pondside.tables.presence import Presence
from pondside.tables.setup import Setup


class TableContext(Protocol):
    code: str
    setup: Setup
    presence: Presence

    def show(self, news: Sequence[Event], times: Sequence[RaceTime] = ()) -> None: ...

    def show_hint(self, seat: int) -> None: ...

    def show_taken_back(self, seat: int, sealed: bool) -> None: ...
