"""Events tell what an action did, in one version for the table and one for a seat that knows more."""

from collections.abc import Mapping
from typing import Any

Facts = Mapping[str, Any]
"""One JSON-ready version of an event: one of a game's TypedDicts, told apart by its `type`."""


class Event:
    """`public` is what everyone learns (None: nothing at all), and `secret` what `seat` learns instead."""

    def __init__(self, public: Facts | None, seat: int | None = None, secret: Facts | None = None) -> None:
        self.public = public
        self.seat = seat
        self.secret = secret

    def seen_by(self, seat: int | None) -> Facts | None:
        """What this seat learns; seat None is a spectator."""
        return self.secret if seat is not None and seat == self.seat else self.public

    def in_full(self) -> Facts | None:
        """What someone who is shown every card learns."""
        return self.public if self.secret is None else self.secret


Log = list[Event] | None
"""Where `apply` puts its events. Search passes None, and pays nothing for them."""
