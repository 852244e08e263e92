"""Turns the rows under a set's headers into rows of cards."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Final, NamedTuple

from pondside.cardsets.art import art_text
from pondside.cardsets.blocks import Block
from pondside.cardsets.columns import Columns, find_columns
from pondside.cardsets.grid import Cell, Omission, heading, plain_number
from pondside.cardsets.guard import unguarded
from pondside.core.errors import shown
from pondside.core.game import Rows
from pondside.core.notation import normalised
from pondside.games.top_frog.cards.faults import Fault, Mistake, refusal
from pondside.games.top_frog.cards.parse.effects import parse_effects
from pondside.games.top_frog.cards.parse.ponds import parse_setting
from pondside.games.top_frog.cards.parse.row import MAX_CELL, NUMBER_COLUMNS
from pondside.games.top_frog.cards.parse.rows import MAX_ROWS, names_of
from pondside.games.top_frog.cards.parse.scoring import parse_pad
from pondside.i18n import say
from pondside.names import cleaned

_DASH: Final = re.compile(r"(?<=\d) ?[\u2010-\u2015\u2212] ?(?=\d)")
_SUMMARY: Final = re.compile(r".*\b(?:(?:sub)?totals?|sum|count|average|mean)\b.*")
_FIGURE: Final = re.compile(r"[-+=]?[\d.,]*(?: cards)?|=.*")


class CardRows(NamedTuple):
    rows: Rows
    places: list[int]
    """Each row's number in the spreadsheet."""
    faults: list[Fault]
    missing: list[str]
    """The columns that a header ought to have."""
    warnings: list[Fault]
    """Of what wasn't read."""


def _text(column: str, text: str) -> str:
    if column in NUMBER_COLUMNS:
        return plain_number(text)
    if column == "type":
        return re.sub(r"(?i)^(lily|plus)[-_]?(?=pad$|frog$)", r"\1 ", text)
    return unguarded(_DASH.sub("-", text) if column in ("when", "effect") else text)


def _is_card(cells: dict[str, Cell]) -> bool:
    """Not a row of notes alone, a card left out with #, or a part of the header again."""
    kind = cells.get("type", "")
    if isinstance(kind, str) and (cleaned(kind).startswith("#") or heading(kind) == "type"):
        return False
    return any(not isinstance(cell, str) or cleaned(cell) for cell in cells.values())


def _is_total(cells: dict[str, Cell]) -> bool:
    """Figures, with at most a label such as "Total". Every card has a word besides its name."""
    words = [text for text in map(heading, cells.values()) if not _FIGURE.fullmatch(text)]
    return len(words) < 2 and all(map(_SUMMARY.fullmatch, words))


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


def _add_cards(table: CardRows, block: Block, columns: Columns, tidy: Callable[[str], str]) -> None:
    headings = block.headings()
    table.faults.extend(columns.faults)
    table.missing.extend(fault.column for fault in columns.faults)
    table.warnings.extend(columns.warnings)
    for number, line in block.lines:
        cells = {column: line[place] for column, place in columns.at.items() if place < len(line)}
        if not _is_card(cells):
            continue
        if _is_total(cells):
            table.warnings.append(Fault(number, "", "taken as a row of totals, and not read"))
            continue
        if len(table.rows) == MAX_ROWS:
            raise refusal(say("upload-set-over-rows", most=MAX_ROWS), say("upload-try-copies"), number)
        if spill := _spill(line, headings):
            advice = "put quotes round a cell that holds the separator, or move this text"
            table.faults.append(Fault(number, "", spill, advice))
        row = {}
        for column, cell in cells.items():
            if isinstance(cell, Mistake):
                table.faults.append(Fault(number, column, cell.message, cell.suggestion))
            else:
                row[column] = _text(column, tidy(cell))
        row["type"] = row.get("type") or block.kind
        for column, place in columns.art.items():
            row[column] = art_text(line[place] if place < len(line) else "", number, column, table.warnings)
        table.rows.append(row)
        table.places.append(number)


def _check_apart(table: CardRows, starts: list[int]) -> None:
    """Within a block, rows for the same frog add up. A card that is in two blocks shows that one is a copy."""
    first: dict[tuple[str, ...], int] = {}
    for at, row in enumerate(table.rows):
        card = tuple(normalised(row.get(column, "")) for column in ("name", "type", "colour", "weight"))
        earlier = first.setdefault(card, at)
        if card[0] and any(earlier < start <= at for start in starts):
            message = f"{shown(row['name'])} is also in row {table.places[earlier]}"
            raise refusal(message, "keep one; if a sheet is an older copy, hide or remove it", table.places[at], "name")


def find_cards(blocks: list[Block], has_pictures: bool, tidy: Callable[[str], str]) -> CardRows:
    """`has_pictures` says that the set is a folder or zip archive. If it isn't, an image is only a note."""
    table, starts = CardRows([], [], [], [], []), []
    for block, columns in zip(blocks, find_columns(blocks), strict=True):
        starts.append(len(table.rows))
        _add_cards(table, block, columns, tidy)
    _check_apart(table, starts)
    if not has_pictures and any([row.pop("image", "") for row in table.rows]):  # noqa: C419 (every row loses it)
        message = "taken as notes, since the file came without its pictures"
        table.warnings.append(Omission(None, "image", message, "give the folder or zip archive that holds them all"))
    return table
