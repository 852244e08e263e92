"""When each person's turn must be over. A turn may take several moves, and they share one deadline."""

from collections.abc import Sequence

from pondside.core.events import Event
from pondside.tables.clock import Clock
from pondside.tables.play.context import TableContext
from pondside.tables.play.live_game import LiveGame


class TurnTimer:
    def __init__(self, clock: Clock, table: TableContext, live: LiveGame) -> None:
        self._clock = clock
        self._table = table
        self._live = live
        self._limit = 0
        self._deadlines: dict[int, float] = {}
        self._expired: set[int] = set()
        self.running: dict[int, float] = {}
        """The deadline of each seat whose time is running now."""
        self.ran_out: set[int] = set()
        """The seats that have made no move of their own since their time last ran out."""

    def remaining_ms(self, seat: int | None) -> int | None:
        """For seat None, the least that any seat has left."""
        ends = [end for timed, end in self.running.items() if seat in (None, timed)]
        return max(0, round((min(ends) - self._clock.now()) * 1000)) if ends else None

    def reset(self) -> None:
        self._deadlines, self._expired, self.running = {}, set(), {}

    def follow(self, news: Sequence[Event]) -> None:
        """Take note of a step. After a new deal or a reveal, a seat that is still due is in a new turn."""
        openers = self._live.match.game.turn_events
        if self._deadlines and any(event.public is not None and event.public["type"] in openers for event in news):
            self.reset()

    def review(self, due: Sequence[int]) -> None:
        """Start the time of the people among these seats. Those who share a device are timed one after another."""
        setup = self._table.setup
        if self._limit != (limit := setup.rules["turn_seconds"]):
            self._limit = limit
            self.reset()
        self.ran_out = {seat for seat in self.ran_out if not setup.seats[seat].bot}
        if not limit:
            return
        people = [seat for seat in due if not setup.seats[seat].bot]
        # A sealed choice keeps its deadline, so that changing it buys no time.
        sealed_by = self._live.undo_history.sealed_by
        self._deadlines = {seat: end for seat, end in self._deadlines.items() if seat in people or sealed_by(seat)}
        self._expired &= self._deadlines.keys()
        self.running = {}
        for device in {setup.seats[seat].holder for seat in people}:
            sharing = [seat for seat in people if setup.seats[seat].holder == device]
            # A player who takes the device back to change a choice does so in the next player's time.
            started = [self._deadlines[seat] for seat in sharing if seat in self._deadlines]
            end = max(started, default=self._clock.now() + limit)
            self.running[sharing[0]] = self._deadlines[sharing[0]] = end

    def expire(self, seat: int) -> bool:
        """Note that a seat's time is up. False if that has already been noted in this turn."""
        if seat in self._expired:
            return False
        self._expired.add(seat)
        self.ran_out.add(seat)
        return True
