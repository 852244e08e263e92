"""xlsx workbooks. Only this module loads openpyxl."""

import datetime
import io
import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from itertools import islice, pairwise
from typing import Any, Final

from openpyxl import Workbook, load_workbook
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles import Font, PatternFill
from openpyxl.utils import column_index_from_string
from openpyxl.worksheet.datavalidation import DataValidation

from pondside.cardsets.archive import damaged, unpacked
from pondside.cardsets.grid import Cell, FileRow, add_line, header_at
from pondside.cardsets.guard import guarded, unguarded
from pondside.cardsets.limits import MAX_COLUMNS
from pondside.core.errors import shown
from pondside.core.game import Rows
from pondside.core.words import listed
from pondside.games.top_frog.cards.faults import BadCardSet, Mistake, refusal
from pondside.games.top_frog.cards.parse.row import NUMBER_COLUMNS, TYPES
from pondside.games.top_frog.cards.parse.rows import MAX_ROWS
from pondside.games.top_frog.cards.traits import COLOURS, POWERS, WILD

_LAST_ROW: Final = 1_048_576
_HEADER_BY_ROW: Final = 200
"""A sheet with no header above this row is read no further."""
_AS_TEXT: Final = "format the cell as text, and type it again"
_CHOICES: Final = {"type": tuple(TYPES), "colour": (*COLOURS, WILD), "power": POWERS}
_TEXT_FORMAT: Final = "@"
_ESCAPE: Final = re.compile("_x(00[01][0-9A-F]|005F)_")
"""How a workbook writes a control character, or the underscore of text that would look like this."""
_MERGE: Final = re.compile(rb'mergeCell ref="([A-Z]{1,2})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')


def _cell(saved: Any, typed: Any) -> Cell:
    """`saved` has the value that the spreadsheet last showed, and `typed` has any formula behind it."""
    value = saved.value
    if value is None:
        if typed.data_type == "f" and saved.data_type != "str":
            return Mistake(
                "this formula has no saved value, and Pondside evaluates nothing",
                "type the value, or open the workbook in a spreadsheet program and save it",
            )
        return ""
    if saved.data_type == "e":
        return Mistake(f"the spreadsheet shows the error {shown(value)}", f"mend the formula, or {_AS_TEXT}")
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Mistake("the spreadsheet has made this a date or a time, as it does with 1-3", _AS_TEXT)
    if isinstance(value, bool):
        return str(value).upper()
    return f"{value:.15g}" if isinstance(value, float) else _ESCAPE.sub(lambda code: chr(int(code[1], 16)), str(value))


def _rows(sheet: Any) -> Iterator[tuple[Any, ...]]:
    """A sheet's stated size may be wrong or enormous, so it is not used."""
    sheet.reset_dimensions()
    yield from sheet.iter_rows(max_col=MAX_COLUMNS)


def _spread_merged(xml: bytes, lines: list[FileRow]) -> None:
    """Copy a merged cell into each of its rows.

    The merges are read from the sheet's XML. openpyxl lists them only by making all their cells, which may be millions.
    """
    merges = _MERGE.findall(xml)
    ends = {(int(top), column_index_from_string(letters.decode()) - 1): int(end) for letters, top, end in merges}
    for above, line in pairwise(lines):
        for column, cell in enumerate(above.cells):
            if ends.get((above.number, column), 0) >= line.number:
                line.cells[column], ends[line.number, column] = cell, ends[above.number, column]


def _lines(saved: Any, typed: Any, xml: bytes) -> list[FileRow] | None:
    """The sheet's lines, if it has a header."""
    lines: list[FileRow] = []
    previous = None
    for number, values, formulas in zip(range(1, _LAST_ROW + 2), _rows(saved), _rows(typed), strict=False):
        if number > _LAST_ROW:
            raise damaged()
        if number == _HEADER_BY_ROW and header_at(lines) is None:
            break
        if formulas is previous:  # one tuple stands for every row of a gap
            continue
        previous = formulas
        if any(cell.value is not None for cell in formulas):
            add_line(lines, number, list(map(_cell, values, formulas)))
    start = header_at(lines)
    if start is None:
        return None
    _spread_merged(xml, lines[start + 1 :])
    return lines


def _card_sheets(plain: io.BytesIO) -> dict[str, list[FileRow]]:
    """The first two at most, which is already one too many."""
    reader = ExcelReader(plain, read_only=True, data_only=True, keep_links=False)
    reader.read()
    with closing(reader.wb) as saved, closing(load_workbook(plain, read_only=True, keep_links=False)) as typed:
        parts = {sheet.name: relation.target for sheet, relation in reader.parser.find_sheets()}
        found = (
            (sheet.title, _lines(sheet, twin, reader.archive.read(parts[sheet.title])))
            for sheet, twin in zip(saved.worksheets, typed.worksheets, strict=True)
            if sheet.sheet_state == "visible"
        )
        return dict(islice(((title, lines) for title, lines in found if lines), 2))


def read_lines(data: bytes) -> list[FileRow]:
    """The lines of the one visible sheet that has a header."""
    plain = unpacked(data)
    try:
        with warnings.catch_warnings(action="ignore"):  # of features that openpyxl would drop on saving
            sheets = _card_sheets(plain)
    except BadCardSet:
        raise
    except Exception:  # openpyxl has no error of its own for a malformed part
        raise damaged() from None
    if len(sheets) > 1:
        raise refusal(
            f"the sheets {listed([shown(title) for title in sheets])} each hold cards",
            "put the whole set on one sheet, and hide or delete the others",
        )
    return next(iter(sheets.values()), [])


def written(rows: Rows, columns: list[str]) -> bytes:
    """One sheet. Its text columns are formatted as text, so that what is typed there later stays text too."""
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Cards", "C2"
    for place, column in enumerate(columns, 1):
        heading = sheet.cell(1, place, column)
        heading.font, heading.fill = Font(bold=True), PatternFill("solid", fgColor="D9EDD0")
        letter, texts = heading.column_letter, [row.get(column, "") for row in rows]
        sheet.column_dimensions[letter].width = min(70, max(map(len, [column, *texts])) + 3)
        if column not in NUMBER_COLUMNS:
            sheet.column_dimensions[letter].number_format = _TEXT_FORMAT
        if column in _CHOICES:
            choices = DataValidation("list", formula1=f'"{",".join(_CHOICES[column])}"', allow_blank=True)
            choices.add(f"{letter}2:{letter}{MAX_ROWS + 1}")
            sheet.add_data_validation(choices)
        for number, text in enumerate(texts, 2):
            cell = sheet.cell(number, place)
            if text and column in NUMBER_COLUMNS:
                cell.value = int(text)
            elif text:
                cell.value = re.sub(
                    "_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text if unguarded(text) == text else guarded(text)
                )
                cell.data_type, cell.number_format = "s", _TEXT_FORMAT
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
