"""A seat's view as a fixed run of numbers, for learning."""

from abc import ABC, abstractmethod
from array import array
from math import prod
from struct import pack
from typing import Any, ClassVar, NamedTuple

Numbers = list[int]


class Part(NamedTuple):
    """A named stretch of the numbers. A part with several dimensions is laid out row by row."""

    name: str
    start: int
    shape: tuple[int, ...]
    low: int
    high: int
    meaning: str

    @property
    def end(self) -> int:
        return self.start + prod(self.shape)


class Encoding(ABC):
    """Seats are counted from the observer: 0 is its own, and 1 is on its left."""

    version: ClassVar[int]
    """Raised whenever an observation or an action's number would change its meaning."""

    def __init__(self, players: int) -> None:
        self.players = players
        self.parts: list[Part] = []
        self.size = 0
        self._seat = self.add("seat", (players,), "the observer's own seat number")

    def add(self, name: str, shape: tuple[int, ...], meaning: str, high: int = 1, low: int = 0) -> int:
        """Make room for a part, and give its start."""
        part = Part(name, self.size, shape, low, high, meaning)
        self.parts.append(part)
        self.size = part.end
        return part.start

    def encode(self, view: Any) -> "array[float]":
        """A seat's view as 32-bit floats."""
        numbers = [0] * self.size
        numbers[self._seat + view["seat"]] = 1
        self._write(view, view["seat"], numbers)
        return array("f", pack(f"{self.size}f", *numbers))  # several times quicker than from the list itself

    @abstractmethod
    def _write(self, view: Any, own: int, out: Numbers) -> None:
        """Fill in the game's parts, which begin as zeros."""

    def __str__(self) -> str:
        return "\n".join(
            f"{part.start:>4} {part.name:<13}{'x'.join(map(str, part.shape)):<8}{f'{part.low}..{part.high}':<9}"
            + part.meaning
            for part in self.parts
        )
