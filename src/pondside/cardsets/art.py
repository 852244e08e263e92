"""The `image` and `flavour` columns. They change no rule, and may hold notes, so their faults are only warnings."""

import re
from typing import Final

from pondside.cardsets.grid import Cell, Omission
from pondside.cardsets.guard import unguarded
from pondside.core.words import first_unprintable
from pondside.games.top_frog.cards.faults import Fault, Mistake
from pondside.games.top_frog.cards.parse.row import MAX_FLAVOUR
from pondside.names import cleaned

_HEADINGS: Final = {
    "image": re.compile(
        r"@?(?:card[ _-]?)?(?:image|img|picture|pic|art|artwork|illustration|photo)s?(?:[ _-]?(?:file|name|path))*"
    ),
    "flavour": re.compile(r"flavou?r(?:[ _-]?text)?"),
}


def art_columns(headings: list[str]) -> dict[str, int]:
    """Where each is. Of several, the one with our own heading is read, or else the first."""
    at = {}
    for column, pattern in _HEADINGS.items():
        if places := [place for place, text in enumerate(headings) if pattern.fullmatch(text)]:
            at[column] = headings.index(column) if column in headings else places[0]
    return at


def art_text(cell: Cell, row: int, column: str, warnings: list[Fault]) -> str:
    if isinstance(cell, Mistake):
        warnings.append(Omission(row, column, f"left out, because {cell.message}", cell.suggestion))
        return ""
    text = unguarded(cleaned(cell[: 10 * MAX_FLAVOUR]))
    text = "".join(letter for letter in text if not first_unprintable(letter)) if first_unprintable(text) else text
    if column == "flavour" and len(text) > MAX_FLAVOUR:
        warnings.append(Fault(row, column, f"a card shows only the first {MAX_FLAVOUR} characters", "shorten it"))
        return text[: MAX_FLAVOUR - 1].rstrip() + "\N{HORIZONTAL ELLIPSIS}"
    return text
