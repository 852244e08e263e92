"""Small things that every cell's reading needs: numbers, single words, clauses and the set's own names."""

import re
from collections.abc import Mapping
from typing import Final, NamedTuple

from pondside.core.errors import shown
from pondside.core.notation import normalised
from pondside.games.top_frog.cards.faults import Mistake, unknown
from pondside.games.top_frog.cards.measures import ALL, HERE, OTHERS, RIVALS

WORD: Final = re.compile(r"\d+|[^\W\d]+|\S")
MONTH: Final = r"(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}"
_DATE: Final = re.compile(rf"\d\d?[-./ ]+{MONTH}.*|{MONTH}[-. ]+\d+|\d\d?[./]\d\d?[./]\d\d+|\d{{4}}-\d\d-\d\d.*")


class Names(NamedTuple):
    """What a phrase may mention. Cards and colours are listed by their normalised spellings."""

    frogs: Mapping[str, str]
    bare: Mapping[str, str]
    """The frogs' names that can stand without "named", and their plurals."""
    purple: Mapping[str, str]
    colours: Mapping[str, int]
    """Each with its bit."""
    colour_words: Mapping[str, str]
    """The colours and their plurals."""
    longest: int = 1
    """The most words that any of these has."""
    wheres: tuple[str, ...] = (HERE, ALL, OTHERS, RIVALS)
    """Where this card can count. The first goes without saying."""


def one_of(what: str, text: str, known: tuple[str, ...]) -> str:
    if normalised(text) not in known:
        raise unknown(what, text, known)
    return normalised(text)


def not_a_date(text: str, instead: str) -> None:
    if _DATE.fullmatch(text.lower()):
        raise Mistake(f"{shown(text)} is a date, which a spreadsheet makes of the likes of 1-3", f"write {instead}")


def number(given: str | int, low: int, high: int) -> int:
    text = str(given)
    if not (re.fullmatch("-?[0-9]{1,8}", text) and low <= int(text) <= high):
        not_a_date(text, f"one whole number from {low} to {high}")
        raise Mistake(f"{shown(text)} isn't allowed here", f"write a whole number from {low} to {high}")
    return int(text)


def clauses(text: str) -> list[str]:
    return [clause.strip() for clause in text.split(";") if clause.strip()]


def tidied(text: str) -> str:
    """Normalised text without the spaces that this puts round a plus sign."""
    return re.sub(r"(?<=[\d/]) \+", "+", re.sub(r"(?<!\d )\+ (?=\d)", "+", text))
