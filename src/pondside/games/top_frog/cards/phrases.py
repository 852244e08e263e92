"""Matches a cell's text against the forms that the vocabulary allows."""

import re
from collections.abc import Mapping
from typing import Final, NamedTuple

from pondside.core.errors import shown
from pondside.core.notation import normalised
from pondside.games.top_frog.cards.faults import Mistake, guess, unknown

NUMBER: Final = r"(\d{1,2})"


class Names(NamedTuple):
    """The cards that a phrase may mention, by their normalised names."""

    frogs: Mapping[str, str]
    purple: Mapping[str, str]


class Forms:
    """Each form, as the manual writes it, with the pattern that reads it. The first that fits wins."""

    def __init__(self, what: str, patterns: Mapping[str, str]) -> None:
        self._what = what
        self._patterns = {form: re.compile(pattern) for form, pattern in patterns.items()}

    def find(self, text: str) -> tuple[str, tuple[str, ...]] | None:
        """The form that fits and its parts, with "" for a part left out."""
        for form, pattern in self._patterns.items():
            if found := pattern.fullmatch(normalised(text)):
                return form, found.groups("")
        return None

    def read(self, text: str) -> tuple[str, tuple[str, ...]]:
        found = self.find(text)
        if found is None:
            raise unknown(self._what, text, self._patterns)
        return found


def number(text: str, low: int, high: int) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 9 and low <= int(text) <= high):
        raise Mistake(f"{shown(text)} isn't allowed here", f"write a whole number from {low} to {high}")
    return int(text)


def named(what: str, text: str, known: Mapping[str, str]) -> str:
    """A card's name as its own row spells it."""
    if normalised(text) not in known:
        suggestion = guess(text, known.values()) or "add a row for it"
        raise Mistake(f"the set has no {what} named {shown(text)}", suggestion)
    return known[normalised(text)]


def clauses(text: str) -> list[str]:
    return [clause.strip() for clause in text.split(";") if clause.strip()]
