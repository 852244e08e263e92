"""Cards whose names are invisible, or are told apart only by marks that can't be seen."""

import re
import unicodedata
from typing import Final

from pondside.cardsets.blocks import Block
from pondside.cardsets.table import CardRows
from pondside.core.errors import shown
from pondside.core.notation import normalised
from pondside.core.words import first_unprintable
from pondside.games.top_frog.cards.faults import Fault
from pondside.games.top_frog.cards.parse.row import MAX_CELL
from pondside.names import cleaned, comparable

_PASTED: Final = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")


def as_typed(text: str) -> str:
    """Less strict than `cleaned`: it keeps every mark that a saved set may rely on."""
    return " ".join(unicodedata.normalize("NFC", _PASTED.sub("", text)).split())


def _names(blocks: list[Block]) -> set[str]:
    named = [(block, block.headings().index("name")) for block in blocks if "name" in block.headings()]
    cells = (cell for block, at in named for line in block.lines for cell in line.cells[at : at + 1])
    return {as_typed(cell[:MAX_CELL]) for cell in cells if isinstance(cell, str)} - {""}


def has_marks(blocks: list[Block]) -> bool:
    return any(cleaned(name) != name for name in _names(blocks))


def needs_marks(blocks: list[Block]) -> bool:
    """Whether cleaning would make two names the same, or leave one empty."""
    names = {"", *(name for name in _names(blocks) if not first_unprintable(name))}
    return len({normalised(cleaned(name)) for name in names}) < len(set(map(normalised, names)))


def lookalikes(table: CardRows) -> list[Fault]:
    """Warnings of names that the game tells apart, but that a player couldn't."""
    first: dict[str, str] = {}
    warnings = []
    for place, row in zip(table.places, table.rows, strict=True):
        name = row.get("name", "")
        earlier = first.setdefault(comparable(name), name)
        if not comparable(name):
            warnings.append(Fault(place, "name", "this name can't be seen", "rename the card"))
        elif normalised(earlier) != normalised(name):
            warnings.append(Fault(place, "name", f"{shown(name)} looks the same as {shown(earlier)}", "rename it"))
        elif name != cleaned(name):
            warnings.append(Fault(place, "name", f"{shown(name)} has a mark that can't be seen", "type it again"))
    return warnings
