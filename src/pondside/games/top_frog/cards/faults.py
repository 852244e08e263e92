"""What can be wrong with a card set, and what to do about it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from pondside.core.errors import did_you_mean, shown


@dataclass(frozen=True)
class Fault:
    row: int | None
    """As a spreadsheet numbers it. None for a fault of the whole file or set."""
    column: str
    """The column's name, or "" for a fault of no one column."""
    message: str
    suggestion: str = ""

    @property
    def cause(self) -> str:
        return f"{self.message} ({self.suggestion})" if self.suggestion else self.message

    def __iter__(self) -> Iterator[Any]:
        """A fault unpacks as `row, column, cause`."""
        return iter((self.row, self.column, self.cause))

    def __str__(self) -> str:
        where = [part for part in (self.row and f"row {self.row}", self.column and f"column {self.column}") if part]
        return f"{', '.join(where)}: {self.cause}" if where else self.cause


class BadCardSet(ValueError):
    """Every fault that was found. As text it has a line for each."""

    def __init__(self, faults: list[Fault]) -> None:
        super().__init__(faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join([str(fault) for fault in self.faults])


class Mistake(ValueError):
    """A fault in some text, before it is known which cell the text is from."""

    def __init__(self, message: str, suggestion: str) -> None:
        super().__init__(message, suggestion)
        self.message = message
        self.suggestion = suggestion

    def __str__(self) -> str:
        return f"{self.message} ({self.suggestion})"


def refusal(message: str, suggestion: str, row: int | None = None, column: str = "") -> BadCardSet:
    """For a fault that stops any further reading."""
    return BadCardSet([Fault(row, column, message, suggestion)])


def guess(text: object, known: Iterable[str]) -> str:
    """The suggestion of the closest known word, or "" if none is close."""
    return did_you_mean(text, known)[2:-1]


def unknown(what: str, text: object, known: Iterable[str]) -> Mistake:
    words = list(known)
    return Mistake(f"unknown {what} {shown(text)}", guess(text, words) or f"choose from {', '.join(words)}")
