"""A set's cells, whatever their format, and how to find a header among them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from typing import Final, NamedTuple

from pondside.cardsets.limits import MAX_LINES
from pondside.core.errors import shown
from pondside.games.top_frog.cards.faults import Fault, Mistake, refusal
from pondside.games.top_frog.cards.parse.row import RULE_COLUMNS, TYPES
from pondside.games.top_frog.cards.parse.rows import MAX_ROWS
from pondside.i18n import say
from pondside.names import cleaned

Cell = str | Mistake
"""A cell's text, or the reason why it can't be read. That is reported only for a column that is used."""

HEADER_WITHIN: Final = 50
"""How many rows with anything in them are searched for the first header."""
FULL_HEADER: Final = 3
"""So many of our columns make a row a header. So do two, if one of them is the name."""
_TAB_SPACING: Final = 10**9
_NUMBER: Final = re.compile(r"[-+]?\d{1,9}(?:[.,](?!\d{3}$)\d{1,17})?(?:e[-+]?\d\d?)?", re.IGNORECASE)
"""3, 03, 3.0, 3,00 or 3E+00. Not 3,000, which may be thousands."""


class Omission(Fault):
    """A warning that something which looks like a part of the set wasn't read."""


class FileRow(NamedTuple):
    """A row with something in it."""

    number: int
    cells: list[Cell]


class Tab(NamedTuple):
    """A workbook's sheet, or a CSV file."""

    title: str
    """Empty for a CSV file that came by itself."""
    lines: list[FileRow]


def heading(cell: Cell) -> str:
    """A header's cell as it is compared with the columns' names."""
    text = cleaned(cell[:100]).casefold().strip(":* ") if isinstance(cell, str) else ""
    text = text.strip(":*# ") or text[:1]
    return "colour" if text == "color" else text


def plain_number(text: str) -> str:
    """In its shortest form. Any other text stays as it is."""
    digits = unicodedata.normalize("NFKC", text).removeprefix("'").replace("\N{MINUS SIGN}", "-")
    return f"{float(digits.replace(',', '.')):.15g}" if _NUMBER.fullmatch(digits) else text


def columns_named(line: FileRow) -> int:
    """How many of our columns a header names. 0 for any other row."""
    headings = {heading(cell) for cell in line.cells if cell}
    named = headings.intersection(RULE_COLUMNS)
    is_header = len(named) >= FULL_HEADER or (len(named) > 1 and "name" in named and not headings & TYPES.keys())
    return len(named) if is_header else 0


def header_at(lines: list[FileRow]) -> int | None:
    """The first of the lines that name the most columns, if any is a header."""
    named = list(map(columns_named, lines[:HEADER_WITHIN]))
    return named.index(max(named)) if any(named) else None


def has_full_header(lines: list[FileRow]) -> bool:
    return any(columns_named(line) >= FULL_HEADER for line in lines[:HEADER_WITHIN])


def add_line(lines: list[FileRow], number: int, cells: list[Cell]) -> None:
    """Keep a row unless it is empty."""
    if any(not isinstance(cell, str) or cell.strip() for cell in cells):
        if len(lines) == MAX_LINES:
            raise refusal(say("upload-file-over-rows", most=MAX_LINES), say("upload-try-fewer-rows", most=MAX_ROWS))
        lines.append(FileRow(number, cells))


def numbered_apart(tabs: list[Tab]) -> list[Tab]:
    """While a set on several tabs is checked, each row's number also tells its tab. `located` undoes that."""
    if len(tabs) == 1:
        return tabs
    return [
        Tab(title, [FileRow(place * _TAB_SPACING + number, cells) for number, cells in lines])
        for place, (title, lines) in enumerate(tabs, 1)
    ]


def located(faults: Iterable[Fault], tabs: list[Tab]) -> list[Fault]:
    """The faults with their rows as the spreadsheet numbers them, and with the tabs that those are on."""

    def mentioned(found: re.Match[str]) -> str:
        tab, row = divmod(int(found[1]), _TAB_SPACING)
        return f"row {row} of {shown(tabs[tab - 1].title)}" if 0 < tab <= len(tabs) else found[0]

    def moved(fault: Fault) -> Fault:
        tab, row = divmod(fault.row or 0, _TAB_SPACING)
        message = re.sub(r"\brow (\d{10,11})\b", mentioned, fault.message)
        return replace(fault, row=row, message=f"in {shown(tabs[tab - 1].title)}, {message}") if tab else fault

    return list(map(moved, faults))
