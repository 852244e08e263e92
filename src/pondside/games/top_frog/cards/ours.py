"""The card sets that come with Pondside. Each is a CSV file in this folder."""

import csv
import io
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from importlib.resources import files
from typing import Final

from pondside.core.errors import not_one_of
from pondside.core.game import AboutCards
from pondside.games.top_frog.cards.model import CardSet
from pondside.games.top_frog.lesson import LESSON_ROWS

SETS: Final = (
    AboutCards(name="pondside", title="Pondside", summary="Simple powers that bring gnats. The set to start with."),
    AboutCards(name="masquerade", title="Masquerade", summary="More to decide, and some mischief. Shorter for two."),
)
NAMES: Final = [about["name"] for about in SETS]


def source_of(name: str) -> bytes:
    """The set's CSV file."""
    if name.lower() not in NAMES:
        raise ValueError(not_one_of("card set", name, NAMES))
    return files("pondside.games.top_frog.cards").joinpath(f"{name.lower()}.csv").read_bytes()


def rows_of(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader(io.StringIO(source_of(name).decode())))


def _roll(rows: Iterable[Mapping[str, str]]) -> frozenset[tuple[str, str]]:
    return frozenset((row["name"], row.get("credit", "")) for row in rows if row["type"].lower() != "pond")


@cache
def _our_rolls() -> list[frozenset[tuple[str, str]]]:
    return [*(_roll(rows_of(name)) for name in NAMES), _roll(LESSON_ROWS)]


@lru_cache(maxsize=16)
def is_ours(cards: CardSet) -> bool:
    """Whether it has exactly the names and credits of one of ours, or of the lesson's set.

    A record or a table stores only rows, and their numbers may be those of an earlier release.
    """
    return _roll(cards.rows) in _our_rolls()
