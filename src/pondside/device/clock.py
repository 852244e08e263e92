"""Time on a device. There is no event loop: the browser's worker calls `ring` when the next timer is due."""

import heapq
import logging
import time
from collections.abc import Callable
from itertools import count

logger = logging.getLogger(__name__)


class _Timer:
    def __init__(self, call: Callable[[], None]) -> None:
        self.call: Callable[[], None] | None = call

    def cancel(self) -> None:
        self.call = None


class AlarmClock:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._timers: list[tuple[float, int, _Timer]] = []
        self._order = count()

    def now(self) -> float:
        return self._now()

    def date(self) -> float:
        return time.time()

    def later(self, delay: float, call: Callable[[], None]) -> _Timer:
        timer = _Timer(call)
        heapq.heappush(self._timers, (self.now() + delay, next(self._order), timer))
        return timer

    def ring(self) -> None:
        """Call the timers that are due now. Those that they set wait, so that a tap can come in between."""
        now = self.now()
        due = []
        while self._timers and self._timers[0][0] <= now:
            due.append(heapq.heappop(self._timers)[2])
        for timer in due:
            try:
                if timer.call is not None:
                    timer.call()
            except Exception:
                logger.exception("A timer failed")

    def wait(self) -> float | None:
        """The seconds until `ring` has something to do."""
        return max(self._timers[0][0] - self.now(), 0) if self._timers else None
