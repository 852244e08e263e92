"""From rows to a file that a spreadsheet opens with every cell as it was written."""

import csv
import io
import os
from itertools import groupby
from pathlib import Path

from pondside.cardsets.guard import guarded
from pondside.core.errors import shown
from pondside.core.game import Rows
from pondside.games.top_frog.cards.parse.ponds import pond_text
from pondside.games.top_frog.cards.parse.row import ART_COLUMNS, NUMBER_COLUMNS, RULE_COLUMNS
from pondside.games.top_frog.cards.parse.rows import from_rows
from pondside.games.top_frog.layout import LAYOUTS


def our_ponds() -> Rows:
    """Our layouts as rows, for a designer to change."""
    rows = []
    for effect, group in groupby(LAYOUTS, lambda players: pond_text(LAYOUTS[players])):
        counts = " or ".join(map(str, group))
        rows.append({"type": "pond", "name": f"Pond for {counts}", "when": f"{counts} players", "effect": effect})
    return rows


def _csv(rows: Rows, columns: list[str]) -> bytes:
    text = io.StringIO()
    writer = csv.DictWriter(text, columns)
    writer.writeheader()
    for row in rows:
        writer.writerow({column: cell if column in NUMBER_COLUMNS else guarded(cell) for column, cell in row.items()})
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")  # Excel needs the mark


def export(rows: Rows, ending: str) -> bytes:
    """The contents of a file with the ending ".csv" or ".xlsx". Raises `BadCardSet` for rows that are no set."""
    if ending.lower() not in (".csv", ".xlsx"):
        raise ValueError(f"a card set's file ends in .csv or .xlsx, not {shown(ending)}")
    rows = from_rows(rows).rows
    columns = [*RULE_COLUMNS, *(column for column in ART_COLUMNS if any(column in row for row in rows))]
    if ending.lower() == ".csv":
        return _csv(rows, columns)
    from pondside.cardsets import workbook

    return workbook.written(rows, columns)


def write(rows: Rows, path: str | os.PathLike[str], overwrite: bool = False) -> None:
    """Save a set as CSV or xlsx, by the file's ending. Raises `FileExistsError` rather than replace a file."""
    data = export(rows, Path(path).suffix)
    with Path(path).open("wb" if overwrite else "xb") as file:
        file.write(data)
