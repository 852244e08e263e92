"""How a table says no."""

from collections.abc import Callable
from typing import Literal

Why = Literal[
    "malformed",
    "not_allowed",
    "not_now",
    "stale",
    "illegal",
    "fumble",
    "impossible_time",
    "limit",
    "no_table",
    "removed",
    "damaged",
    "not_saved",
    "fault",
    "lesson",
]


class Refusal(Exception):
    """A request wasn't carried out. `why` is for programs, and the message for people.

    The message is a phrase, unless only a faulty program can cause it. `reason_of` reads it.
    """

    def __init__(self, why: Why, reason: str) -> None:
        super().__init__(reason)
        self.why: Why = why


Reply = Callable[[Refusal | None], None]
"""Answers a request that takes a while."""
