"""Shares the server's time among addresses."""

import asyncio
from collections.abc import Callable
from typing import Final, TypeVar
from weakref import WeakValueDictionary

from pondside.protocol.limits import RateLimiter
from pondside.protocol.site import Site

BURST_SECONDS: Final = 2
"""An address may use so many seconds' share at once."""
REQUEST_MS: Final = 1.0
"""What an HTTP request or a new socket is charged. Its work is spread over the web libraries, and can't be timed."""

T = TypeVar("T")


class WorkMeter:
    """An address that has used up its share is not refused: its requests wait in line until the share has refilled.

    Work is counted only while another address has a socket open. Until then there is nobody to hold up.
    """

    def __init__(self, site: Site) -> None:
        self._clock = site.clock
        self._sockets = site.sockets
        self._milliseconds = RateLimiter(site.clock, site.settings.limits.work * BURST_SECONDS, BURST_SECONDS)
        self._lines: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def must_wait(self, address: str) -> bool:
        return address in self._lines or self._milliseconds.debt(address) > 0

    async def admit(self, address: str) -> None:
        """Wait until this address may have more work done."""
        if self.must_wait(address):
            async with self._lines.setdefault(address, asyncio.Lock()):
                await asyncio.sleep(self._milliseconds.debt(address))

    def charge(self, address: str, milliseconds: float) -> None:
        if len(self._sockets) > (address in self._sockets):
            self._milliseconds.charge(address, milliseconds)

    def run(self, address: str, work: Callable[[], T]) -> T:
        """Do the work, and charge the address for the time in which the server could do nothing else."""
        began = self._clock.now()
        try:
            return work()
        finally:
            self.charge(address, (self._clock.now() - began) * 1000)
