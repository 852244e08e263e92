"""The mistakes a caller can make, and help with wording them."""

from collections.abc import Iterable
from difflib import get_close_matches


class IllegalAction(ValueError):
    """The rules don't allow this actor this action now. The state is unchanged."""


class UnknownAction(ValueError):
    """The text or number is no action of this game, in any position."""


class BadRecord(ValueError):
    """A record can't be read or replayed. `step` counts actions from 1, and is None for the header."""

    def __init__(self, cause: str, step: int | None = None) -> None:
        super().__init__(cause if step is None else f"step {step}: {cause}")
        self.step = step


def shown(value: object) -> str:
    """A user's value as it goes into a message: quoted, on one line and short."""
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def did_you_mean(text: object, known: Iterable[str]) -> str:
    """A suggestion to append to a message, or nothing when no known word is close."""
    by_lower = {word.lower(): word for word in known}
    close = get_close_matches(str(text)[:100].lower(), by_lower, n=1)
    return f" (did you mean {by_lower[close[0]]!r}?)" if close else ""


def not_one_of(what: str, text: object, known: Iterable[str]) -> str:
    """The message for a name that isn't among a few known ones."""
    words = list(known)
    return f"unknown {what} {shown(text)}{did_you_mean(text, words)}; choose from {', '.join(words)}"
