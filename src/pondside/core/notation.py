"""Actions are numbers to the engine and names to people and records."""

from collections.abc import Sequence
from typing import Final
from unicodedata import category, normalize

from pondside.core.errors import UnknownAction, did_you_mean, shown

CHANCE: Final = -1
"""The actor that deals cards and draws lots."""
_SUITS: Final = str.maketrans("♥♦♣♠♡♢♧♤", "hdcshdcs")


def normalised(text: str) -> str:
    """Text as it is compared: letter case and spacing don't matter."""
    return " ".join(text.casefold().replace("+", " + ").split())


def squeezed(text: str) -> str:
    """Typed text as it is compared. Spaces, punctuation and accents don't matter, and a suit's sign is its initial.

    >>> squeezed("Take 5♠"), squeezed("Zoë (pink 5)")
    ('take5s', 'zoepink5')
    """
    letters = normalize("NFKD", text.casefold().translate(_SUITS))
    return "".join(c for c in letters if not category(c).startswith(("Z", "P", "Mn", "Cf")) or c == "-")


def lots(players: int) -> list[str]:
    """The names of the chance outcomes that pick a seat."""
    return [f"seat {seat}" for seat in range(players)]


class Notation:
    """The names of one kind of actor's actions; an action's number is its place in the list."""

    def __init__(self, names: Sequence[str], kind: str) -> None:
        self.names = tuple(names)
        self._kind = kind
        self._numbers = {normalised(name): number for number, name in enumerate(names)}
        if len(self._numbers) < len(names):
            clash = next(name for n, name in enumerate(names) if self._numbers[normalised(name)] != n)
            raise ValueError(f"two actions would both be named {clash!r}")

    def name(self, action: int) -> str:
        if not 0 <= action < len(self.names):
            raise UnknownAction(f"{action} is no {self._kind}: they run from 0 to {len(self.names) - 1}")
        return self.names[action]

    def parse(self, text: str) -> int:
        number = self._numbers.get(normalised(text))
        if number is None:
            raise UnknownAction(f"{shown(text)} is no {self._kind}{did_you_mean(text, self.names)}")
        return number
