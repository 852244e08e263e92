"""Which frogs a phrase is about: "pink", "blue or green weight 1-3", "named Groom"."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Final, NamedTuple

from pondside.core.notation import normalised
from pondside.core.words import listed
from pondside.games.top_frog.cards.faults import unknown
from pondside.games.top_frog.cards.phrases import Names, named, number

if TYPE_CHECKING:
    from pondside.games.top_frog.cards.model import Frog

COLOURS: Final = ("purple", "pink", "blue", "green", "yellow", "orange", "red")
LIGHTEST: Final = 1
HEAVIEST: Final = 9

_PARTS: Final = re.compile(r"(.*?) ?(?:\bfrogs?)? ?(?:\b(?:of )?weight (\w+)(?: ?- ?(\w+))?)?")


class Filter(NamedTuple):
    colours: tuple[str, ...] = ()
    low: int = LIGHTEST
    high: int = HEAVIEST
    name: str = ""

    def matches(self, frog: Frog) -> bool:
        """A frog with several weights matches if any of them does."""
        if self.name:
            return frog.name == self.name
        if self.colours and frog.colour not in self.colours:
            return False
        return any(self.low <= weight <= self.high for weight in frog.weights)

    def text(self, plural: bool = False) -> str:
        s = "s" if plural else ""
        if self.name:
            return self.name + s
        weights = str(self.low) if self.low == self.high else f"{self.low}-{self.high}"
        weighing = "" if (self.low, self.high) == (LIGHTEST, HEAVIEST) else f" of weight {weights}"
        return f"{listed(self.colours, 'or')} frog{s}{weighing}".strip()

    def one(self) -> str:
        """The text with its article."""
        text = self.text()
        return f"{'an' if text[0].lower() in 'aeiou' else 'a'} {text}"


ANY_FROG: Final = Filter()


def colour(text: str) -> str:
    if normalised(text) not in COLOURS:
        raise unknown("colour", text, COLOURS)
    return normalised(text)


def weight(text: str) -> int:
    return number(text, LIGHTEST, HEAVIEST)


def parse_filter(text: str, names: Names) -> Filter:
    text = normalised(text)
    if text.startswith("named "):
        return Filter(name=named("frog", text.removeprefix("named "), names.frogs))
    parts = _PARTS.fullmatch(text)
    assert parts is not None, "every part is optional"
    colours, first, last = parts.groups("")
    low, high = sorted((weight(first), weight(last or first))) if first else (LIGHTEST, HEAVIEST)
    return Filter(tuple(map(colour, colours.split(" or "))) if colours else (), low, high)
