"""Guesses what a phrase that can't be read was meant to be. A guess is only ever suggested, never used."""

import re
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from typing import Final

from pondside.core.errors import shown
from pondside.games.top_frog.cards.faults import Mistake
from pondside.games.top_frog.cards.parse.matcher import Unreadable
from pondside.games.top_frog.cards.parse.phrases import Names, tidied

_GUESSES: Final = 200
"""For one set, so that a file of nonsense is refused at once."""
_SLIPS: Final = 3
"""How many words of one phrase are mended."""
_MOST_COMPARED: Final = 40
"""How many similar names are compared with an unknown one. Comparing is slow, and a set may have hundreds."""
_AFTER_A_NAME: Final = re.compile(r",? (?:if|and|or|on|in|than|as|up to|card)\b|[,:]|\.$|$")


def _closest(word: str, known: Iterable[str]) -> str:
    close = get_close_matches(word[:50], sorted(known), 3, 0.66)
    swapped = [other for other in close if sorted(other) == sorted(word)]
    return (*swapped, *close, "")[0]


def _name_at(stuck: Unreadable) -> str:
    rest = stuck.word + stuck.after
    return _AFTER_A_NAME.split(rest, 1)[0]


def _mended(stuck: Unreadable, names: Names) -> str:
    """The text with something close that the grammar expects in place of what it couldn't read; or ""."""
    words = {word for word in stuck.expected if word.islower()}
    if word := _closest(stuck.word, words | {*(names.colour_words if "COLOUR" in stuck.expected else ())}):
        return stuck.before + word + stuck.after
    name = _name_at(stuck)
    cards = {"FROG_NAME": names.frogs, "BARE_NAME": names.bare, "PURPLE": names.purple}
    known = [key for rule, keys in cards.items() if rule in stuck.expected for key in keys]
    alike = [key for key in known if key[:1] == name[:1] or key[-2:] == name[-2:]]
    close = _closest(name, alike[:_MOST_COMPARED])
    return close and stuck.before + close + (stuck.word + stuck.after).removeprefix(name)


class Speller:
    def __init__(self) -> None:
        self._tries = 0

    def explained(self, stuck: Unreadable, names: Names, parse: Callable[[str, Names], object]) -> Mistake:
        """The mistake in the plainest words, with a close phrase that does read as its suggestion if there is one."""
        message, suggestion = stuck.message, stuck.suggestion
        lacking = {"named": "frog", "get": "purple card"}.get("".join(stuck.before.split()[-1:]))
        if lacking and stuck.word:
            message, suggestion = f"the set has no {lacking} named {shown(_name_at(stuck))}", "add a row for it"
        better = self._respelt(stuck, names, parse)
        return Mistake(message, f"did you mean {better!r}?" if better else suggestion)

    def _respelt(self, stuck: Unreadable, names: Names, parse: Callable[[str, Names], object]) -> str:
        for _ in range(_SLIPS):
            self._tries += 1
            text = _mended(stuck, names) if self._tries <= _GUESSES else ""
            if not text:
                break
            try:
                parse(text, names)
            except Unreadable as again:
                stuck = again
            except Mistake:
                break
            else:
                return tidied(text)
        return ""
