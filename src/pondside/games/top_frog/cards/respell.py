"""Guesses what a phrase that can't be read was meant to be. A guess is only ever suggested, never used."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from typing import Final

from pondside.core.notation import normalised
from pondside.games.top_frog.cards.faults import Mistake
from pondside.games.top_frog.cards.filters import COLOURS, POWERS
from pondside.games.top_frog.cards.phrases import WORDS, Names

_NUMBERS: Final = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_HABITS: Final = (
    (r"\.$|\b(?:the|your) |(?<=\d) (?:points?|pts?)(?= (?:per|for|if) )", ""),
    (r"^(?:\+ |score |gain (?=\d+ (?:per|for|if) ))", ""),
    (r"^(?:- ?|minus )", "lose "),
    (r"\bfor (?:each|every)\b", "per"),
    (r"^(\d+) for\b", r"\1 if"),
    (r"^(?:get|take|gain) (?:an?|(\d+)) (gnats?)\b", lambda found: f"gain {found[1] or 1} {found[2]}"),
    (r"^(steal|drop|lose) an? gnat\b", r"\1 1 gnat"),
    (r"^(?:put|place) (?=\d)", "drop "),
    (r"^get an? (.+) card$", r"get \1"),
    (r"(?<!weight )(?<!worth )\b(\d+)(?: or more| \+)(?= )", r"at least \1"),
    (r"^(\d) ?(?:x|×|by) ?(\d)$", r"\1 rows of \2"),  # noqa: RUF001
)
"""Other ways of saying it, such as a printed card's own."""
_LOOSE_WORDS: Final = "frog frogs not non weight odd even worth more less with power named points if up to players"
_GUESSES: Final = 1_500
"""For one set, so that a file of nonsense is refused at once."""


class Speller:
    def __init__(self) -> None:
        self._closest: dict[str, str] = {}

    def _word(self, word: str, known: list[str]) -> str:
        if word in _NUMBERS and word not in known:
            return str(_NUMBERS.index(word))
        if word in known or word.removesuffix("s") in known:
            return word
        if word not in self._closest and len(self._closest) < _GUESSES:
            close = get_close_matches(word, known, 3, 0.66)
            swapped = [other for other in close if sorted(other) == sorted(word)]
            self._closest[word] = (*swapped, *close, word)[0]
        return self._closest.get(word, word)

    def respelt(self, text: str, names: Names, parse: Callable[[str, Names], object]) -> str:
        """A close phrase that does read, or ""."""
        if len(self._closest) >= _GUESSES:
            return ""
        named = " ".join([*names.frogs, *names.purple]).split() if re.search(r"(?i)get|nam|back", text) else []
        known = [*sorted(WORDS), *COLOURS, *POWERS, *_LOOSE_WORDS.split(), *named]
        plain = re.sub(rf"\b({'|'.join(_NUMBERS)})\b", lambda found: self._word(found[0], known), normalised(text))
        for habit, form in _HABITS:
            plain = re.sub(habit, form, plain)
        spelt = re.sub(r"[^\W\d]{2,}", lambda found: self._word(found[0], known), plain)
        for guess in (plain, spelt, re.sub(", | and ", "; ", spelt)):
            try:
                for clause in guess.split("; "):
                    parse(clause, names)
            except Mistake:
                continue
            return guess
        return ""
