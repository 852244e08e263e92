"""xlsx workbooks. Only this module loads openpyxl."""

import datetime
import io
import warnings
from collections.abc import Iterator
from contextlib import closing
from typing import Any, Final

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from pondside.cardsets.archive import damaged, unpacked
from pondside.cardsets.grid import HEADER_WITHIN, Cell, Line, add_line, header_at
from pondside.cardsets.limits import MAX_COLUMNS, MAX_SHEETS
from pondside.core.errors import shown
from pondside.core.words import listed
from pondside.games.top_frog.cards.faults import BadCardSet, Mistake, refusal

_LAST_ROW: Final = 1_048_576
_AS_TEXT: Final = "format the cell as text, and type it again"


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
    return f"{value:.15g}" if isinstance(value, float) else unescape(str(value))


def _rows(sheet: Any) -> Iterator[tuple[Any, ...]]:
    """A sheet's stated size may be wrong or enormous, so it is not used."""
    sheet.reset_dimensions()
    yield from sheet.iter_rows(max_col=MAX_COLUMNS)


def _lines(saved: Any, typed: Any) -> list[Line] | None:
    """The sheet's lines, if it has a header."""
    lines: list[Line] = []
    previous = None
    for number, values, formulas in zip(range(1, _LAST_ROW + 2), _rows(saved), _rows(typed), strict=False):
        if number > _LAST_ROW:
            raise damaged()
        if formulas is previous:  # one tuple stands for every row of a gap
            continue
        previous = formulas
        if any(cell.value is not None for cell in formulas):
            add_line(lines, number, list(map(_cell, values, formulas)))
            if len(lines) == HEADER_WITHIN and header_at(lines) is None:
                break
    return None if header_at(lines) is None else lines


def _card_sheets(plain: io.BytesIO) -> dict[str, list[Line]]:
    with closing(load_workbook(plain, read_only=True, data_only=True, keep_links=False)) as saved:
        if len(saved.worksheets) > MAX_SHEETS:
            raise refusal(f"the workbook has more than the limit of {MAX_SHEETS} sheets", "delete some")
        with closing(load_workbook(plain, read_only=True, keep_links=False)) as typed:
            pairs = zip(saved.worksheets, typed.worksheets, strict=True)
            found = {sheet.title: _lines(sheet, twin) for sheet, twin in pairs if sheet.sheet_state == "visible"}
    return {title: lines for title, lines in found.items() if lines}


def read_lines(data: bytes) -> list[Line]:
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
