"""The card sets that come with Pondside. Each is a CSV file in `cards/`."""

import csv
import io
from functools import cache
from importlib.resources import files
from typing import Final

from pondside.core.errors import not_one_of
from pondside.core.game import AboutCards
from pondside.games.top_frog.cards.model import CardSet
from pondside.games.top_frog.cards.parse.rows import from_rows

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


@cache
def shipped(name: str = NAMES[0]) -> CardSet:
    return from_rows(list(csv.DictReader(io.StringIO(source_of(name).decode()))))
