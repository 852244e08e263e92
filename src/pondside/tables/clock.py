"""Time, as tables are given it. All times are in seconds."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Pending(Protocol):
    """Something that will happen unless it is cancelled."""

    def cancel(self) -> object: ...


class Clock(Protocol):
    def now(self) -> float:
        """For measuring: it never jumps."""

    def date(self) -> float:
        """For storing: the Unix time."""

    def later(self, delay: float, call: Callable[[], None]) -> Pending: ...


class LoopClock:
    """Real time, on the running event loop."""

    def now(self) -> float:
        return time.monotonic()

    def date(self) -> float:
        return time.time()

    def later(self, delay: float, call: Callable[[], None]) -> Pending:
        return asyncio.get_running_loop().call_later(delay, call)
