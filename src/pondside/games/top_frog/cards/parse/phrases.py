"""Matches a cell's text against the forms that the vocabulary allows."""

import re
from collections.abc import Mapping
from typing import Final, NamedTuple

from pondside.core.errors import shown
from pondside.core.notation import normalised
from pondside.games.top_frog.cards.faults import Mistake, guess, unknown

NUMBER: Final = r"(\d{1,2})"
WORDS: Final[set[str]] = set()
"""The words of every form, for respelling."""
_MOST_COMPARED: Final = 40
"""How many similar names are compared with an unknown one. Comparing is slow, and a set may have hundreds."""

MONTH: Final = r"(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}"
_DATE: Final = re.compile(rf"\d\d?[-./ ]+{MONTH}.*|{MONTH}[-. ]+\d+|\d\d?[./]\d\d?[./]\d\d+|\d{{4}}-\d\d-\d\d.*")


class Names(NamedTuple):
    """The cards that a phrase may mention, by their normalised names."""

    frogs: Mapping[str, str]
    purple: Mapping[str, str]


class Forms:
    """Each form, as the manual writes it, with the pattern that reads it. The first that fits wins."""

    def __init__(self, what: str, patterns: Mapping[str, str]) -> None:
        self._what = what
        self.forms = tuple(patterns)
        self._patterns = {form: re.compile(pattern) for form, pattern in patterns.items()}
        WORDS.update(re.findall("[a-z]+", " ".join(patterns)))

    def find(self, text: str) -> tuple[str, tuple[str, ...]] | None:
        """The form that fits and its parts, with "" for a part left out."""
        for form, pattern in self._patterns.items():
            if found := pattern.fullmatch(normalised(text)):
                return form, found.groups("")
        return None

    def read(self, text: str) -> tuple[str, tuple[str, ...]]:
        found = self.find(text)
        if found is None:
            raise unknown(self._what, text, self.forms)
        return found


def one_of(what: str, text: str, known: tuple[str, ...]) -> str:
    if normalised(text) not in known:
        raise unknown(what, text, known)
    return normalised(text)


def not_a_date(text: str, instead: str) -> None:
    if _DATE.fullmatch(text.lower()):
        raise Mistake(f"{shown(text)} is a date, which a spreadsheet makes of the likes of 1-3", f"write {instead}")


def number(text: str, low: int, high: int) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 9 and low <= int(text) <= high):
        not_a_date(text, f"one whole number from {low} to {high}")
        raise Mistake(f"{shown(text)} isn't allowed here", f"write a whole number from {low} to {high}")
    return int(text)


def named(what: str, text: str, known: Mapping[str, str]) -> str:
    """A card's name as its own row spells it."""
    if normalised(text) not in known:
        alike = [name for key, name in known.items() if key[:1] == text[:1] or key[-2:] == text[-2:]]
        suggestion = guess(text, alike[:_MOST_COMPARED]) or "add a row for it"
        raise Mistake(f"the set has no {what} named {shown(text)}", suggestion)
    return known[normalised(text)]


def clauses(text: str) -> list[str]:
    return [clause.strip() for clause in text.split(";") if clause.strip()]


def parted(text: str, joint: str, names: Names) -> tuple[str, str]:
    """The text before and after the first match of a pattern that is outside every card's name; else it and ""."""
    text = masked = normalised(text)
    for mention in re.finditer(r"\b(named|get|back) ", text):
        start, known = mention.end(), names.frogs if mention[1] == "named" else names.purple
        ends = [gap.start() for gap in re.finditer(",? |$", text) if text[start : gap.start()] in known]
        end = max([start, *ends])
        masked = masked[:start] + "_" * (end - start) + masked[end:]
    found = re.search(joint, masked)
    return (text, "") if found is None else (text[: found.start()], text[found.end() :])
