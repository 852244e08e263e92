"""Finds the cards among a file's lines: the header, the columns that count, and the rows under them."""

import re
import unicodedata
from contextlib import suppress
from difflib import get_close_matches
from typing import Final, NamedTuple

from pondside.cardsets.art import art_columns, art_text
from pondside.cardsets.grid import Cell, FileRow, header_at, heading
from pondside.cardsets.guard import unguarded
from pondside.core.errors import shown
from pondside.core.game import Rows
from pondside.core.notation import normalised
from pondside.core.words import listed
from pondside.games.top_frog.cards.faults import Fault, Mistake, refusal
from pondside.games.top_frog.cards.parse.effects import parse_effects
from pondside.games.top_frog.cards.parse.ponds import parse_setting
from pondside.games.top_frog.cards.parse.row import MAX_CELL, NUMBER_COLUMNS, RULE_COLUMNS
from pondside.games.top_frog.cards.parse.rows import MAX_ROWS, names_of
from pondside.games.top_frog.cards.parse.scoring import parse_pad
from pondside.names import cleaned

_NEEDED: Final = ("type", "name", "colour", "weight", "points", "power", "effect")
_MISTAKEN_FOR: Final = {"copies": ("count", "quantity", "qty", "amount"), "when": ("trigger", "timing")}
"""Were these taken for notes, the set would load and be wrong."""
_NUMBER: Final = re.compile(r"[-+]?\d{1,9}(?:[.,](?!\d{3}$)\d{1,17})?(?:e[-+]?\d\d?)?", re.IGNORECASE)
"""3, 03, 3.0, 3,00 or 3E+00. Not 3,000, which may be thousands."""
_DASH: Final = re.compile(r"(?<=\d) ?[\u2010-\u2015\u2212] ?(?=\d)")


class CardRows(NamedTuple):
    rows: Rows
    places: list[int]
    """Each row's number in the spreadsheet."""
    faults: list[Fault]
    missing: list[str]
    """The columns that the header ought to have."""
    warnings: list[Fault]
    """Of what wasn't read."""


def _text(column: str, cell: str) -> str:
    text = cleaned(cell)
    if column in NUMBER_COLUMNS:
        digits = unicodedata.normalize("NFKC", text).removeprefix("'").replace("\N{MINUS SIGN}", "-")
        return f"{float(digits.replace(',', '.')):.15g}" if _NUMBER.fullmatch(digits) else text
    if column == "type":
        return re.sub(r"(?i)^(lily|plus)[-_]?(?=pad$|frog$)", r"\1 ", text)
    return unguarded(_DASH.sub("-", text) if column in ("when", "effect") else text)


def _header_faults(header: FileRow, headings: list[str]) -> list[Fault]:
    others = [text for text in headings if text and text not in RULE_COLUMNS]
    faults = []
    for column in RULE_COLUMNS:
        if headings.count(column) > 1:
            faults.append(Fault(header.number, column, "the header has this column twice", "rename one of them"))
        elif column not in headings:
            near = get_close_matches(column, others, 1, 0.7) or [
                t for t in others if t in _MISTAKEN_FOR.get(column, ())
            ]
            if near:
                faults.append(
                    Fault(header.number, column, f"unknown column {shown(near[0])}", f"did you mean {column!r}?")
                )
            elif column in _NEEDED:
                faults.append(Fault(header.number, column, "the header lacks this column", "add it"))
    return faults


def _is_card(cells: dict[str, Cell]) -> bool:
    """Not a row of notes alone, a card left out with #, or the header again."""
    kind = cells.get("type", "")
    if isinstance(kind, str) and (cleaned(kind).startswith("#") or heading(kind) == "type"):
        return False
    return any(not isinstance(cell, str) or cleaned(cell) for cell in cells.values())


def _is_clause(text: str) -> bool:
    for parse in (parse_pad, parse_effects, parse_setting):
        with suppress(Mistake):
            parse(text, names_of([], [], []))
            return " " in text  # a single word is more likely a credit
    return normalised(text).startswith(("get ", "take back "))  # these name cards, which aren't known here


def _spill(line: list[Cell], headings: list[str]) -> str:
    """A separator that was typed without quotes pushes the rest of a cell along, where it would go unread."""
    for cell in line[len(headings) :]:
        if cleaned(str(cell)):
            return f"{shown(cell)} is beyond the header's last column"
    after = headings.index("effect") + 1 if "effect" in headings else len(line)
    if after < min(len(line), len(headings)) and (headings[after] == "credit" or len(line) > len(headings)):
        text = cleaned(str(line[after]))[:MAX_CELL]
        if text and _is_clause(text):
            return f"{shown(text)} is outside the effect's cell"
    return ""


def find_cards(lines: list[FileRow], has_pictures: bool) -> CardRows:
    """`has_pictures` says that the file came in a folder or zip archive. If it didn't, an image is only a note."""
    start = header_at(lines)
    if start is None:
        raise refusal(
            "no row names the columns" if lines else "the file has no cards",
            f"the header is {', '.join(RULE_COLUMNS)}; `pondside cards export` writes a set to start from",
        )
    header = lines[start]
    headings = list(map(heading, header.cells))
    faults = _header_faults(header, headings)
    table = CardRows([], [], faults, [fault.column for fault in faults], [])
    at = {column: headings.index(column) for column in RULE_COLUMNS if column in headings}
    art = art_columns(headings)
    if notes := [shown(text) for place, text in enumerate(headings) if text and place not in (at | art).values()]:
        table.warnings.append(Fault(None, "", f"taken as notes, and not read: {listed(notes)}"))
    for number, line in lines[start + 1 :]:
        cells: dict[str, Cell] = {column: line[place] for column, place in at.items() if place < len(line)}
        if not _is_card(cells):
            continue
        if len(table.rows) == MAX_ROWS:
            raise refusal(f"a card set has at most {MAX_ROWS} rows", "use the copies column for equal cards", number)
        if spill := _spill(line, headings):
            faults.append(
                Fault(number, "", spill, "put quotes round a cell that holds the separator, or move this text")
            )
        faults += [
            Fault(number, column, cell.message, cell.suggestion)
            for column, cell in cells.items()
            if isinstance(cell, Mistake)
        ]
        table.rows.append({column: _text(column, cell) for column, cell in cells.items() if isinstance(cell, str)})
        table.rows[-1] |= {
            column: art_text(line[place], number, column, table.warnings)
            for column, place in art.items()
            if place < len(line)
        }
        table.places.append(number)
    if not has_pictures and any([row.pop("image", "") for row in table.rows]):  # noqa: C419 (every row loses it)
        message = "taken as notes, since the file came without its pictures"
        table.warnings.append(Fault(None, "image", message, "give the folder or zip archive that holds them all"))
    return table
