"""Measures a link's round trip, so that a race allows for no more lag than the link has shown."""

from collections import deque
from typing import Final

from pondside.tables.clock import Clock

MARGIN_MS: Final = 60
CAP_MS: Final = 800


class LagMeter:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._probes = 0
        self._sent: deque[tuple[int, float]] = deque(maxlen=3)
        self._trips: deque[float] = deque(maxlen=3)

    def probe(self) -> int:
        """The number of a probe that is being sent now."""
        self._probes += 1
        self._sent.append((self._probes, self._clock.now()))
        return self._probes

    def echoed(self, number: int) -> None:
        for probe in [probe for probe in self._sent if probe[0] == number]:
            self._sent.remove(probe)
            self._trips.append((self._clock.now() - probe[1]) * 1000)

    def allowance_ms(self) -> float:
        return min(max(self._trips, default=0) + MARGIN_MS, CAP_MS)
