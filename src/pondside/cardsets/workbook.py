"""xlsx workbooks. Only this module loads openpyxl."""

import datetime
import io
import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise
from typing import Any, Final

from openpyxl import Workbook, load_workbook
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles import Font, PatternFill
from openpyxl.utils import column_index_from_string
from openpyxl.worksheet.datavalidation import DataValidation

from pondside.cardsets.archive import damaged, unpacked
from pondside.cardsets.grid import Cell, FileRow, Tab, add_line, has_full_header, header_at
from pondside.cardsets.guard import guarded, unguarded
from pondside.cardsets.limits import MAX_COLUMNS, MAX_LINES
from pondside.core.errors import shown
from pondside.core.game import Rows
from pondside.games.top_frog.cards.faults import BadCardSet, Fault, Mistake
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
_STALE: Final = re.compile(rb"""\b(?:fullCalcOnLoad=["'][1t]|calc(?:OnSave|Completed)=["'][0f])""")
"""Says that the formulas weren't calculated before saving. Programs that can't calculate then store 0 for each."""
_MERGE: Final = re.compile(rb'mergeCell ref="([A-Z]{1,2})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')


def _cell(saved: Any, typed: Any, is_stale: bool) -> Cell:
    """`saved` has the value that the spreadsheet last showed, and `typed` has any formula behind it."""
    value = saved.value
    if typed.data_type == "f" and ((value is None and saved.data_type != "str") or (is_stale and value in (0, "0"))):
        return Mistake(
            "this formula has no saved value, and Pondside evaluates nothing",
            "type the value, or recalculate the workbook in a spreadsheet program and save it",
        )
    if value is None:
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


def _lines(saved: Any, typed: Any, is_stale: bool) -> list[FileRow]:
    """Only the top of a sheet is read if it is hidden or has no header."""
    lines: list[FileRow] = []
    previous = None
    for number, values, formulas in zip(range(1, _LAST_ROW + 2), _rows(saved), _rows(typed), strict=False):
        if number > _LAST_ROW:
            raise damaged()
        if number == _HEADER_BY_ROW and (saved.sheet_state != "visible" or header_at(lines) is None):
            break
        if formulas is previous:  # one tuple stands for every row of a gap
            continue
        previous = formulas
        if len(lines) == MAX_LINES and not has_full_header(lines):
            break
        if any(cell.value is not None for cell in formulas):
            add_line(lines, number, [_cell(*cell, is_stale) for cell in zip(values, formulas, strict=True)])
    return lines


def _tabs(plain: io.BytesIO, notes: list[Fault]) -> Iterator[Tab]:
    reader = ExcelReader(plain, read_only=True, data_only=True, keep_links=False)
    reader.read()
    is_stale = _STALE.search(reader.archive.read(reader.parser.workbook_part_name)) is not None
    with closing(reader.wb) as saved, closing(load_workbook(plain, read_only=True, keep_links=False)) as typed:
        parts = {sheet.name: relation.target for sheet, relation in reader.parser.find_sheets()}
        for sheet, twin in zip(saved.worksheets, typed.worksheets, strict=True):
            lines = _lines(sheet, twin, is_stale)
            start = header_at(lines)
            if sheet.sheet_state != "visible":
                if start is not None:
                    notes.append(Fault(None, "", f"the sheet {shown(sheet.title)} is hidden, and wasn't read"))
                continue
            if start is not None:
                _spread_merged(reader.archive.read(parts[sheet.title]), lines[start + 1 :])
            yield Tab(sheet.title, lines)


def read_tabs(data: bytes, notes: list[Fault]) -> list[Tab]:
    """The visible sheets."""
    plain = unpacked(data)
    if b"xl/media/" in data:
        advice = "to show them on cards, put them in a folder with it, and name them in an image column"
        notes.append(Fault(None, "", "pictures inside the workbook weren't read", advice))
    try:
        with warnings.catch_warnings(action="ignore"):  # of features that openpyxl would drop on saving
            return list(_tabs(plain, notes))
    except BadCardSet:
        raise
    except Exception:  # openpyxl has no error of its own for a malformed part
        raise damaged() from None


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
