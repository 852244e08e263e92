"""Lets a device that plays alone against bots stop the game's time."""

from collections.abc import Callable

from pondside.i18n import say
from pondside.tables.clock import Clock, Pending
from pondside.tables.play.context import TableContext
from pondside.tables.presence import Link
from pondside.tables.refusal import Refusal


class _Timer:
    def __init__(self, timers: dict["_Timer", Pending | None], due: float, call: Callable[[], None]) -> None:
        self._timers = timers
        self.due = due
        self._call = call

    def cancel(self) -> None:
        if (pending := self._timers.pop(self, None)) is not None:
            pending.cancel()

    def ring(self) -> None:
        del self._timers[self]
        self._call()


class PausableClock:
    """While it is paused its time stands still, and each timer keeps the time that it had left."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._paused_at: float | None = None
        self._behind = 0.0
        self._timers: dict[_Timer, Pending | None] = {}
        """Each timer's entry on the real clock, which is None during a pause."""

    @property
    def is_paused(self) -> bool:
        return self._paused_at is not None

    def now(self) -> float:
        return self._clock.now() - self._behind if self._paused_at is None else self._paused_at

    def date(self) -> float:
        return self._clock.date()

    def later(self, delay: float, call: Callable[[], None]) -> Pending:
        timer = _Timer(self._timers, self.now() + delay, call)
        self._timers[timer] = None if self.is_paused else self._clock.later(delay, timer.ring)
        return timer

    def pause(self) -> None:
        self._paused_at = self.now()
        for timer, pending in self._timers.items():
            if pending is not None:
                pending.cancel()
            self._timers[timer] = None

    def resume(self) -> None:
        now, self._paused_at = self.now(), None
        self._behind = self._clock.now() - now
        for timer in self._timers:
            self._timers[timer] = self._clock.later(max(timer.due - now, 0), timer.ring)


class Pause:
    """A pause lasts while the connection that asked for it stays, and while no other person has a seat."""

    def __init__(self, clock: Clock, table: TableContext) -> None:
        self.clock = PausableClock(clock)
        self._table = table
        self._asker: Link | None = None

    @property
    def is_on(self) -> bool:
        return self.clock.is_paused

    def ask(self, link: Link, on: bool) -> None:
        """Any connection of the device can end it, since the one that asked may only look open."""
        if not self._table.setup.is_alone(link.device):
            raise Refusal("not_allowed", say("table-pause-only-alone"))
        self._asker = link if on else None

    def review(self) -> bool:
        """Stop or start the clock as the table now calls for, and say whether that was a change."""
        asker, table = self._asker, self._table
        if asker is not None and not (asker in table.presence.links and table.setup.is_alone(asker.device)):
            self._asker = None
        if self.is_on == (self._asker is not None):
            return False
        if self.is_on:
            self.clock.resume()
        else:
            self.clock.pause()
        return True
