"""CSV, in the encodings and with the separators that spreadsheets save."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Final

from pondside.cardsets.grid import HEADER_WITHIN, Cell, Line, add_line, header_at
from pondside.cardsets.limits import MAX_COLUMNS
from pondside.core.errors import shown
from pondside.core.notation import normalised
from pondside.games.top_frog.cards.faults import Fault, refusal
from pondside.games.top_frog.cards.parse.row import TYPES

SEPARATORS: Final = ",;\t|"
_SAVE_AGAIN: Final = 'save it again as "CSV UTF-8" or xlsx'
_MARKS: Final = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_NOT_WESTERN: Final = re.compile(rb"[\x81\x8d\x8f\x90\x9d]|[\x80-\xff]{4}")
"""Bytes that Windows-1252 lacks, or more accented letters in a row than its languages have."""
_SEPARATOR_LINE: Final = re.compile(r'"?sep=(.)"?[,;\t ]*(?:\r\n|\r|\n)', re.IGNORECASE)


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if data.count(0) > len(data) // 4:
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    with suppress(UnicodeDecodeError):
        data.decode("utf-8")
        return "utf-8"
    if not _NOT_WESTERN.search(data):
        return "cp1252"
    from charset_normalizer import from_bytes

    best = from_bytes(b" ".join(re.findall(rb"[^,;\t\r\n]*", data[:50_000]))).best()
    return best.encoding if best else "utf-8"


def _decoded(data: bytes, warnings: list[Fault]) -> str:
    encoding = _encoding(data)
    try:
        text = data.decode(encoding).rstrip("\x1a\0")
    except UnicodeError:
        raise refusal("the file isn't text in any one encoding, nor an xlsx workbook", _SAVE_AGAIN) from None
    if "\0" in text:
        raise refusal("the file is neither text nor an xlsx workbook", _SAVE_AGAIN)
    if not encoding.startswith("utf") and (word := re.search(r"\w{0,20}[^\0-\x7f]\w{0,20}", text)):
        message = f"the file doesn't state its encoding, and was read as {encoding}, giving {shown(word[0])}"
        warnings.append(Fault(None, "", message, f"if that is wrong, {_SAVE_AGAIN}"))
    return text


def _records(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def _has_header(text: str, separator: str) -> bool:
    """Line by line, so that a stray quote in a title can't hide the header."""
    filled = (line for line in text.splitlines() if line.strip(SEPARATORS + ' "'))
    lines = [next(_records(line[:5_000], separator)) for line in islice(filled, HEADER_WITHIN)]
    return header_at([Line(0, list(cells)) for cells in lines]) is not None


def _check_quotes(cells: list[str], separator: str, number: int) -> None:
    """A quote that is never closed swallows the rows after it, which would be lost in a cell of notes."""
    for line in (line for cell in cells for line in cell.splitlines()[1:]):
        if line.count(separator) >= 5 and TYPES.keys() & set(map(normalised, line.split(separator))):
            raise refusal("a cell's opening quote is never closed", 'add the closing ", or remove it', number)


def read_lines(data: bytes, warnings: list[Fault]) -> list[Line]:
    text = _decoded(data, warnings)
    separators = SEPARATORS
    if stated := _SEPARATOR_LINE.match(text):
        text = text[stated.end() :]  # Excel shows no row for this line
        separators = stated[1].strip('"\r ') + SEPARATORS
    separator = next((separator for separator in separators if _has_header(text, separator)), ",")
    lines: list[Line] = []
    number = 0
    try:
        for number, record in enumerate(_records(text, separator), 1):
            if "".join(record).strip():
                _check_quotes(record[:MAX_COLUMNS], separator, number)
                cells: list[Cell] = list(record[:MAX_COLUMNS])
                add_line(lines, number, cells)
    except csv.Error:
        raise refusal("a cell is far too long", "look for a quote that is never closed", number + 1) from None
    return lines
