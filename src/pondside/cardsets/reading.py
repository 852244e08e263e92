"""From a file, or its bytes, to a checked set."""

import os
import re
from pathlib import Path
from typing import Final, NamedTuple

from pondside.cardsets import delimited
from pondside.cardsets.archive import SAVE_AS
from pondside.cardsets.grid import FileRow, header_at
from pondside.cardsets.limits import MAX_BYTES
from pondside.cardsets.review import review
from pondside.cardsets.table import CardRows, find_cards
from pondside.core.errors import shown
from pondside.core.game import Rows
from pondside.core.notation import normalised
from pondside.core.words import listed
from pondside.games.top_frog.cards.faults import BadCardSet, Fault, refusal
from pondside.games.top_frog.cards.model import CardSet
from pondside.games.top_frog.cards.parse.phrases import clauses, tidied
from pondside.games.top_frog.cards.parse.row import COLUMNS, MAX_CELL
from pondside.games.top_frog.cards.parse.rows import from_rows
from pondside.games.top_frog.layout import LAYOUTS
from pondside.games.top_frog.rules.config import shortages, supported
from pondside.names import comparable

Source = str | os.PathLike[str] | bytes
"""A file's path, or what is in it."""

_OTHER_FORMATS: Final = {
    b"\xd0\xcf\x11\xe0": "an old Excel file (.xls), or a workbook with a password",
    b"%PDF": "a PDF file",
    b"{\\rtf": "a rich text file",
    b"<?xml": "an XML file",
}


class Report(NamedTuple):
    """What `check` finds in a set that can be played."""

    rows: Rows
    """Normalised: files that differ only in how they were typed or saved give equal rows."""
    players: list[int]
    """The player counts that the set has enough cards for."""
    warnings: list[Fault]
    """Why the other counts are missing, cards that can never work, and parts of the file that weren't read."""


def _bytes(source: Source) -> bytes:
    if isinstance(source, bytes):
        return source
    try:
        with Path(source).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise refusal(f"can't read the file: {error.strerror}", "give the path of a CSV or xlsx file") from None


def _lines(data: bytes, warnings: list[Fault]) -> list[FileRow]:
    """The format is told from the bytes, since an upload may have any name."""
    if len(data) > MAX_BYTES:
        raise refusal(f"the file is over the limit of {MAX_BYTES:,} bytes", "leave out pictures and other sheets")
    for start, kind in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise refusal(f"this is {kind}, which Pondside can't read", SAVE_AS)
    if data.startswith((b"PK\3\4", b"PK\5\6")):
        from pondside.cardsets import workbook

        return workbook.read_lines(data)
    return delimited.read_lines(data, warnings)


def holds_cards(source: Source) -> bool:
    """Whether a file has a card set's header, whatever faults its cards may have."""
    try:
        return header_at(_lines(_bytes(source), [])) is not None
    except BadCardSet:
        return False


def _cards(table: CardRows) -> CardSet:
    """The file's faults and the cards' own come together, without those that only follow from the file's."""
    faults = list(table.faults)
    if "name" in table.missing:  # then every mention of a card would be a fault too
        raise BadCardSet(faults)
    try:
        cards = from_rows(table.rows, table.places)
    except BadCardSet as error:
        told = {(fault.row, fault.column) for fault in faults}
        faults += [
            fault
            for fault in error.faults
            if fault.column not in table.missing and not told & {(fault.row, fault.column), (fault.row, "")}
        ]
    if faults:
        raise BadCardSet(sorted(faults, key=lambda fault: (fault.row or 0, ("", *COLUMNS).index(fault.column))))
    return cards


def _normalised_rows(cards: CardSet) -> Rows:
    """Lower case and one spelling, except that cards' names stay as their rows have them."""
    purple = {normalised(card.name): card.name for card in cards.actions if card.copies}
    names = {
        "named": {normalised(frog.name): frog.name for frog in cards.frogs},
        "get": purple,
        "back": {key: name for key, name in purple.items() if not re.fullmatch("all|leaps?|rests?|catch(?:es)?", key)},
    }
    rows = []
    for row in cards.rows:
        cells = dict(row) if normalised(row["type"]) in ("pond", "colour") else {"copies": "1", **row}
        if normalised(row["type"]).endswith("frog"):
            cells["name"] = names["named"][normalised(row["name"])]
        for column in ("type", "colour", "power", "when", "effect"):
            text = "; ".join(_phrase(clause, names) for clause in clauses(row.get(column, "")))
            cells[column] = text if len(text) <= MAX_CELL else row[column]
        if cells["type"] == "pond":
            cells["effect"] = re.sub(r"\b[a-e]\d?\b", lambda space: space[0].upper(), cells["effect"])
        rows.append({column: cells[column] for column in COLUMNS if cells.get(column)})
    return rows


def _phrase(clause: str, names: dict[str, dict[str, str]]) -> str:
    mentions = [
        rf"{word} (?:{'|'.join(map(re.escape, sorted(known, key=len, reverse=True)))})(?!\w)"
        for word, known in names.items()
        if known
    ]

    def spelt(found: re.Match[str]) -> str:
        word, _, name = found[0].partition(" ")
        return f"{word} {names[word][name]}" if word in names else "colour" if word == "color" else "-"

    return re.sub("|".join([*mentions, r"\bcolor", r"(?<=\d) ?- ?(?=\d)"]), spelt, tidied(normalised(clause)))


def _lookalikes(table: CardRows) -> list[Fault]:
    """Warnings of names that the game tells apart, but that a player couldn't."""
    first: dict[str, str] = {}
    warnings = []
    for place, row in zip(table.places, table.rows, strict=True):
        name = row.get("name", "")
        earlier = first.setdefault(comparable(name), name)
        if normalised(earlier) != normalised(name):
            warnings.append(Fault(place, "name", f"{shown(name)} looks the same as {shown(earlier)}", "rename it"))
    return warnings


def check(source: Source) -> Report:
    """Read a set and review it. Raises `BadCardSet`, with every fault, unless some number of players can use it."""
    warnings: list[Fault] = []
    table = find_cards(_lines(_bytes(source), warnings))
    cards = _cards(table)
    if table.ignored:
        headings = listed([shown(heading) for heading in table.ignored])
        warnings.append(Fault(None, "", f"taken as notes, and not read: {headings}"))
    warnings += _lookalikes(table)
    layouts = supported(cards)
    warnings += [fault for players in LAYOUTS for fault in shortages(cards, players)]
    warnings += review(cards, table.places, list(layouts.values()))
    return Report(_normalised_rows(cards), list(layouts), warnings)


def read(source: Source) -> Rows:
    """The rows of a CSV or xlsx file, for `pondside.load("top_frog", cards=rows)`. Raises `BadCardSet`."""
    return check(source).rows
