"""What a seat knows as a fixed run of numbers, for learning."""

from abc import ABC, abstractmethod
from array import array
from collections.abc import Sequence
from math import prod
from operator import index
from typing import Any, ClassVar, NamedTuple, SupportsIndex

from pondside.core.events import Facts
from pondside.core.floats import Numbers
from pondside.core.native import mypyc_attr
from pondside.core.options import whole_number
from pondside.core.state import State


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

    def __str__(self) -> str:
        shape, span = "x".join(map(str, self.shape)), f"{self.low}..{self.high}"
        return f"{self.start:>4} {self.name:<12} {shape:<7} {span:<8} {self.meaning}"


@mypyc_attr(allow_interpreted_subclasses=True)
class Parts:
    """The layout of a run of numbers."""

    def __init__(self) -> None:
        self.parts: list[Part] = []
        self.size = 0

    def add(self, name: str, shape: tuple[int, ...], meaning: str, high: int = 1, low: int = 0) -> int:
        """Make room for a part, and give its start."""
        part = Part(name, self.size, shape, low, high, meaning)
        self.parts.append(part)
        self.size = part.end
        return part.start

    def __str__(self) -> str:
        return "\n".join(map(str, self.parts))


@mypyc_attr(allow_interpreted_subclasses=True)
class Encoding(Parts, ABC):
    """Seats are counted from the observer: 0 is its own, and 1 is on its left."""

    version: ClassVar[int]
    """Raised whenever an observation or an action's number would change its meaning."""
    private: ClassVar[tuple[str, ...]] = ()
    """The names of the parts that can hold what only the observer knows."""

    def __init__(self, players: int, num_actions: int = 0) -> None:
        super().__init__()
        self.players = players
        self.num_actions = num_actions
        self._seat = self.add("seat", (players,), "the observer's own seat number")

    def encode(self, view: Any) -> "array[float]":
        """A seat's view as 32-bit floats."""
        own: int = view["seat"]
        numbers = Numbers(self.size)
        numbers.mark(self._seat + own)
        self._write(view, own, numbers)
        return numbers.floats()

    def observe(self, state: Any, seat: SupportsIndex) -> "array[float]":
        """The same as `encode(state.view(seat))`, and quicker."""
        numbers = Numbers(self.size)
        self.write(state, whole_number("seat", index(seat), 0, self.players - 1), numbers)
        return numbers.floats()

    def write(self, state: Any, seat: int, out: Numbers) -> None:
        """`observe`, into numbers that are still zeros."""
        out.mark(self._seat + seat)
        self._write_state(state, seat, out)

    def number(self, state: Any, seat: int, action: int) -> int:
        """What a learner calls one of the seat's legal actions. It is below `num_actions`."""
        return action

    def legal(self, state: State, seat: int) -> list[int]:
        """The `number` of each of the seat's legal actions."""
        return [self.number(state, seat, action) for action in state.legal_actions(seat)]

    def action(self, state: State, seat: int, number: SupportsIndex) -> int | None:
        """The seat's legal action that has this `number`, if there is one."""
        wanted = index(number)
        for action in state.legal_actions(seat):
            if self.number(state, seat, action) == wanted:
                return action
        return None

    def numbers(self, view: Any, actions: list[int]) -> list[int]:
        """The `number` of each legal action, from a view."""
        return actions.copy()

    @abstractmethod
    def _write(self, view: Any, own: int, out: Numbers) -> None:
        """Fill in the game's parts."""

    def _write_state(self, state: Any, own: int, out: Numbers) -> None:
        """A game may spare the view here, but must write the same."""
        self._write(state.view(own), own, out)


@mypyc_attr(allow_interpreted_subclasses=True)
class InformationState(Parts, ABC):
    """All that a seat has seen and done in a game of bounded length. Nothing is forgotten."""

    @abstractmethod
    def encode(self, view: Any, events: Sequence[Facts]) -> "array[float]":
        """From the seat's view, and every event since the start as that seat was told it."""
