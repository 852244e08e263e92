"""How much one visitor may ask of the server."""

from collections.abc import Mapping
from ipaddress import IPv6Address, ip_address
from typing import Any, Final

from pondside.tables.clock import Clock

MAX_MESSAGE: Final = 8 * 1024
"""In bytes. A longer message is refused, and one of over MAX_FRAME closes its socket unread."""
MAX_BRACKETS: Final = 200
"""In one message. In a browser, JSON that is nested too deeply ends Python itself, and raises no `RecursionError`."""
MAX_FRAME: Final = 64 * 1024
MAX_BODY: Final = 1024
MAX_CARD_SET: Final = 10_000_000
"""The bytes of an uploaded set, and of its pictures as they are stored. A page shrinks a larger set first."""
MAX_BACKLOG: Final = 1_000_000
"""The bytes that may wait for a socket that isn't reading, before it is cut off."""


class RateLimiter:
    """So many in a period for each key, refilled steadily."""

    def __init__(self, clock: Clock, amount: int, seconds: float) -> None:
        self._clock = clock
        self._cost = seconds / amount
        self._seconds = seconds
        self._full_at: dict[str, float] = {}
        self._tidied = clock.now()

    def is_spent(self, key: str = "") -> bool:
        return self._full_at.get(key, 0) + self._cost > self._clock.now() + self._seconds + 1e-6

    def take(self, key: str = "") -> bool:
        """Use one, if one is left."""
        if self.is_spent(key):
            return False
        self.charge(key, 1)
        return True

    def charge(self, key: str, amount: float) -> None:
        """Use so many, even if that leaves the key in debt."""
        now = self._clock.now()
        if now > self._tidied + self._seconds:
            self._full_at = {other: time for other, time in self._full_at.items() if time > now}
            self._tidied = now
        self._full_at[key] = max(self._full_at.get(key, now), now) + self._cost * amount

    def debt(self, key: str) -> float:
        """The seconds until what was used beyond the allowance has been made up."""
        return max(self._full_at.get(key, 0) - self._clock.now() - self._seconds, 0)


class AllOf:
    """Several limits on one thing, such as so many a minute and so many a day."""

    def __init__(self, *limiters: RateLimiter) -> None:
        self._limiters = limiters

    def is_spent(self, key: str) -> bool:
        return any(limiter.is_spent(key) for limiter in self._limiters)

    def take(self, key: str) -> None:
        for limiter in self._limiters:
            limiter.take(key)


def address_of(scope: Mapping[str, Any]) -> str:
    """Whose allowance a request or a socket draws on."""
    return household((scope.get("client") or [""])[0])


def household(host: str) -> str:
    """What counts as one address. An IPv6 home has a whole /64 to pick from.

    >>> household("2001:db8::1") == household("2001:db8::2")
    True
    """
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Address(int(address) >> 64 << 64))
    return host
