"""Reads a card set that comes with Pondside."""

from functools import cache

from pondside.games.top_frog.cards.model import CardSet
from pondside.games.top_frog.cards.ours import NAMES, rows_of
from pondside.games.top_frog.cards.parse.rows import from_rows


@cache
def shipped(name: str = NAMES[0]) -> CardSet:
    return from_rows(rows_of(name))
