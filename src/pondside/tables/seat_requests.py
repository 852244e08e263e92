"""Devices that ask for a seat. The host answers them, or the table does when its players have all gone."""

from __future__ import annotations

from collections import Counter
from itertools import count
from typing import TYPE_CHECKING, Final, NamedTuple

from pondside.core.words import isolated
from pondside.i18n import Words, reason_of, say
from pondside.tables.clock import Clock, Pending
from pondside.tables.messages import AnswerMessage
from pondside.tables.refusal import Refusal

if TYPE_CHECKING:
    from pondside.tables.table import Table

DESERTED_AFTER: Final = 60.0
"""How long every player must have been away before an absent seat can be taken without the host's consent."""
MAX_REFUSALS: Final = 3


class PendingRequest(NamedTuple):
    request: int
    key: int
    name: str


class SeatRequests:
    def __init__(self, table: Table, clock: Clock) -> None:
        self._table = table
        self._clock = clock
        self.pending: dict[str, PendingRequest] = {}
        """By the device that asks. Each has one request at a time."""
        self._numbers = count(1)
        self._refusals = Counter[str]()
        self._timer: Pending | None = None

    def are_granted_at_once(self) -> bool:
        """Whether a person's seat goes to whoever asks for it."""
        return not self._table.setup.locked and self._wait() <= 0

    def _wait(self) -> float:
        return DESERTED_AFTER - self._table.presence.away_for(self._table.setup.devices())

    def ask(self, device: str, key: int, name: str) -> None:
        self._check(device, key)
        if self._refusals[device] >= MAX_REFUSALS:
            raise Refusal("not_allowed", say("seating-refused-already"))
        self.pending[device] = PendingRequest(next(self._numbers), key, name)
        self.review()
        self._table.show_seats()

    def withdraw(self, device: str) -> None:
        if self.pending.pop(device, None):
            self._table.show_seats()

    def answer(self, request: int, grant: bool) -> None:
        asker = next((device for device, asked in self.pending.items() if asked.request == request), None)
        if asker is None:
            raise Refusal("stale", say("seating-withdrawn"))
        if grant:
            self._grant(asker)
        else:
            self._refusals[asker] += 1
            self._tell(asker, self.pending.pop(asker), False, say("seating-refused"))
            self._table.show_seats()

    def review(self) -> None:
        """Settle each request that needs no answer from the host. Call it when seats or devices have changed."""
        table = self._table
        for device in list(self.pending):
            if (asked := self.pending.get(device)) is None:  # granting an earlier one has settled it
                continue
            try:
                self._check(device, asked.key)
                if device == table.host() or (table.setup.seat(asked.key).owner and self.are_granted_at_once()):
                    self._grant(device)
            except Refusal as refusal:
                self.pending.pop(device, None)
                self._tell(device, asked, False, reason_of(refusal))
        if self._timer is None and table.presence.links and not table.has_host() and self._wait() > 0:
            self._timer = self._clock.later(self._wait() + 0.01, self._wait_over)

    def _wait_over(self) -> None:
        self._timer = None
        self.review()
        self._table.show_seats()

    def _check(self, device: str, key: int) -> None:
        setup = self._table.setup
        seat = setup.seat(key)
        setup.check_not_removed(device)
        if self._table.presence.is_here(seat.holder):
            raise Refusal("not_now", say("seating-is-played", name=isolated(seat.name)))

    def _grant(self, device: str) -> None:
        asked = self.pending.pop(device)
        try:
            with self._table.changing() as setup:
                seat = setup.seat(asked.key)
                if seat.owner is None:
                    seat.owner, seat.next_name = device, asked.name
                seat.bot, seat.stand_in_name = None, asked.name
                seat.stand_in = None if seat.owner == device else device
        except Refusal:
            self.pending[device] = asked  # it wasn't saved, so the host can try again
            raise
        self._tell(device, asked, True, say("seating-granted", name=isolated(seat.name)))

    def _tell(self, device: str, asked: PendingRequest, granted: bool, text: Words) -> None:
        for link in self._table.presence.links:
            if link.device == device:
                link.send(AnswerMessage(type="answer", key=asked.key, granted=granted, text=text))
