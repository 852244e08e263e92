"""Which devices are at a table."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Final, Protocol

from pondside.tables.clock import Clock

if TYPE_CHECKING:
    from pondside.tables.onlooker import Onlooker

HOST_GRACE: Final = 15.0
"""How long a host may be away, as for a reload, before the role passes on."""


class Link(Protocol):
    """One connection. A device may have several, such as a new one and one that only looks open."""

    device: str

    def send(self, message: Mapping[str, object]) -> None: ...

    def measure(self) -> None:
        """Time a round trip afresh."""

    def lag_ms(self) -> float:
        """How much delay a race allows this link."""

    def dismiss(self, reason: str) -> None:
        """Leave the table, and tell the device why."""


class Presence:
    def __init__(self, clock: Clock, on_grace_over: Callable[[], None], empty_since: float) -> None:
        """Nobody has been at the table since `empty_since`."""
        self._empty_since = empty_since
        self._clock = clock
        self._on_grace_over = on_grace_over
        self.links: list[Link] = []
        self.onlookers: list[Onlooker] = []
        """These follow the table without being present at it."""
        self.screens = 0
        """How many of the onlookers are big screens."""
        self.last_left = clock.now()
        self._left: dict[str, float] = {}
        clock.later(HOST_GRACE + 0.01, on_grace_over)

    def audience(self) -> list[Link]:
        """Every connection that is told what happens at the table."""
        return [*self.links, *self.onlookers]

    def leave(self, link: Link, could_host: bool) -> None:
        self.links.remove(link)
        self.last_left = self._clock.now()
        if could_host and not self.is_here(link.device):
            self._left[link.device] = self.last_left
            self._clock.later(HOST_GRACE + 0.01, self._on_grace_over)

    def is_here(self, device: str | None) -> bool:
        return any(link.device == device for link in self.links)

    def away_for(self, devices: Sequence[str]) -> float:
        """The seconds since any of these devices, which could be host, was last here."""
        if any(link.device in devices for link in self.links):
            return 0
        return self._clock.now() - max(map(self._last_seen, devices))

    def _last_seen(self, device: str) -> float:
        return self._left.get(device, self._empty_since)

    def host(self, claims: Sequence[str]) -> str:
        """The first who is here or has only just left. So the role passes on, and comes back."""
        since = self._clock.now() - HOST_GRACE
        return next((d for d in claims if self.is_here(d) or self._last_seen(d) > since), claims[0])

    def lag_ms(self, device: str | None) -> float:
        return max((link.lag_ms() for link in self.links if link.device == device), default=0)
