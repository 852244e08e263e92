"""A file's cells, whatever its format, and how to find the header among them."""

from typing import Final, NamedTuple

from pondside.cardsets.limits import MAX_LINES
from pondside.games.top_frog.cards.faults import Mistake, refusal
from pondside.games.top_frog.cards.parse.row import RULE_COLUMNS
from pondside.games.top_frog.cards.parse.rows import MAX_ROWS
from pondside.names import cleaned

Cell = str | Mistake
"""A cell's text, or the reason why it can't be read. That is reported only for a column that is used."""

HEADER_WITHIN: Final = 50
"""How many rows with anything in them are searched for the header."""
_ENOUGH_FOR_A_HEADER: Final = 3
_SPELLINGS: Final = {"color": "colour"}


class FileRow(NamedTuple):
    """A row with something in it."""

    number: int
    cells: list[Cell]


def heading(cell: Cell) -> str:
    """A header's cell as it is compared with the columns' names."""
    text = cleaned(cell[:100]).casefold().strip(":*# ") if isinstance(cell, str) else ""
    return _SPELLINGS.get(text, text)


def header_at(lines: list[FileRow]) -> int | None:
    """The first of the lines that name the most columns, if any names enough."""
    named = [len(set(map(heading, line.cells)) & set(RULE_COLUMNS)) for line in lines[:HEADER_WITHIN]]
    return named.index(max(named)) if named and max(named) >= _ENOUGH_FOR_A_HEADER else None


def add_line(lines: list[FileRow], number: int, cells: list[Cell]) -> None:
    """Keep a row unless it is empty."""
    if any(not isinstance(cell, str) or cell.strip() for cell in cells):
        if len(lines) == MAX_LINES:
            raise refusal(f"the file has more than {MAX_LINES:,} rows", f"a card set has at most {MAX_ROWS}")
        lines.append(FileRow(number, cells))
