"""Guesses what a phrase that can't be read was meant to be. A guess is only ever suggested, never used."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from typing import Final

from pondside.core.notation import normalised
from pondside.games.top_frog.cards.faults import Mistake
from pondside.games.top_frog.cards.parse.phrases import WORDS, Names
from pondside.games.top_frog.cards.traits import COLOURS, POWERS

_NUMBERS: Final = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_HABITS: Final = (
    (r"\.$|\b(?:the|your) |(?<=\d) (?:points?|pts?)(?= (?:per|for|if) )", ""),
    (r"^(?:\+ |score |gain (?=\d+ (?:per|for|if) ))", ""),
    (r"^(?:- ?|minus )", "lose "),
    (r"\bfor (?:each|every)\b", "per"),
    (r"^(\d+) for\b", r"\1 if"),
    (r"\bif (?=\d+ (?!or |\+))", "if at least "),
    (r"^(?:get|take|gain) (?:an?|(\d+)) (gnats?)\b", lambda found: f"gain {found[1] or 1} {found[2]}"),
    (r"^(steal|drop|lose) an? gnat\b", r"\1 1 gnat"),
    (r"\bupto\b", "up to"),
    (r"^(?:put|place) (?=\d)", "drop "),
    (r"^get an? (.+) card$", r"get \1"),
    (r"(?<!weight )(?<!worth )\b(\d+)(?: or more| \+)(?= )", r"at least \1"),
    (r"^(\d) ?(?:x|×|by) ?(\d)$", r"\1 rows of \2"),  # noqa: RUF001
)
"""Other ways of saying it, such as a printed card's own."""
_LOOSE_WORDS: Final = "frog gnat not non weight odd even worth more less with power named points if up to players"
_COUNTED: Final = ("frog", "colour", "change", "pair", "step", "weight", "set", "point", *COLOURS)
_GUESSES: Final = 400
"""For one set, so that a file of nonsense is refused at once."""


def _reads(clauses: list[str], names: Names, parse: Callable[[str, Names], object]) -> bool:
    try:
        for clause in clauses:
            parse(clause, names)
    except Mistake:
        return False
    return True


def _in_our_words(text: str) -> str:
    text = re.sub(rf"\b({'|'.join(_NUMBERS)})\b", lambda found: str(_NUMBERS.index(found[0])), text)
    for habit, form in _HABITS:
        text = re.sub(habit, form, text)
    return text


class Speller:
    def __init__(self) -> None:
        self._closest: dict[str, str] = {}
        self._tries = 0

    def _word(self, word: str, known: set[str]) -> str:
        if word not in known and word not in self._closest and len(self._closest) < _GUESSES:
            close = get_close_matches(word, known, 3, 0.66)
            swapped = [other for other in close if sorted(other) == sorted(word)]
            self._closest[word] = (*swapped, *close, word)[0]
        return word if word in known else self._closest.get(word, word)

    def respelt(self, text: str, names: Names, parse: Callable[[str, Names], object]) -> str:
        """A close phrase that does read, or ""."""
        self._tries += 1
        if self._tries > _GUESSES:
            return ""
        words = {*WORDS, *COLOURS, *POWERS, *_LOOSE_WORDS.split()}
        known = words | {word + "s" for word in words if word in _COUNTED}
        known |= set(" ".join([*names.purple, *(names.frogs if "nam" in text.lower() else ())]).split())
        text = normalised(text)
        for parts in ([text], re.split(", | and ", text)):
            plain = list(map(_in_our_words, parts))
            spelt = [re.sub(r"[^\W\d]{2,}", lambda found: self._word(found[0], known), part) for part in plain]
            for guess in (plain, spelt, [f"at least {part}" for part in spelt]):
                if _reads(guess, names, parse):
                    return "; ".join(guess)
        return ""
