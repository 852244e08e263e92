"""CSV, in the encodings and with the separators that spreadsheets save."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import Final

from charset_normalizer import from_bytes

from pondside.cardsets.grid import FULL_HEADER, HEADER_WITHIN, Cell, FileRow, add_line, columns_named
from pondside.cardsets.limits import MAX_COLUMNS
from pondside.core.errors import shown
from pondside.core.notation import normalised
from pondside.games.top_frog.cards.faults import Fault, refusal
from pondside.games.top_frog.cards.parse.row import TYPES
from pondside.i18n import say

SEPARATORS: Final = ",;\t|"
_ENCODINGS: Final = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_SEPARATOR_LINE: Final = re.compile(r'"?sep=(.)"?[,;\t ]*(?:\r\n|\r|\n)', re.IGNORECASE)


def _decoded(data: bytes, warnings: list[Fault]) -> str:
    """Of the encodings that fit, UTF-8 wins: the library's own ranking can prefer Windows-1252 for accented names."""
    fitting = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0)
    match = min(fitting, key=lambda match: match.encoding != "utf_8", default=None)
    if match is None or "\0" in (text := str(match).rstrip("\x1a\0")):
        raise refusal(say("upload-not-text"), say("upload-try-save-again"))
    if match.encoding == "cp1252" and (word := re.search(r"\w{0,20}[^\0-\x7f]\w{0,20}", text)):
        message = f"the file doesn't state its encoding, and was read as cp1252, giving {shown(word[0])}"
        warnings.append(Fault(None, "", message, f"if that is wrong, {say('upload-try-save-again')}"))
    return text


def _records(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def _columns_named(text: str, separator: str) -> int:
    """Line by line, so that a stray quote in a title can't hide the header."""
    filled = (line for line in text.splitlines() if line.strip(SEPARATORS + ' "'))
    lines = [next(_records(line[:5_000], separator)) for line in islice(filled, HEADER_WITHIN)]
    return max((columns_named(FileRow(0, list(cells))) for cells in lines), default=0)


def _check_quotes(cells: list[str], separator: str, number: int) -> None:
    """A quote that is never closed swallows the rows after it, which would be lost in a cell of notes."""
    for line in (line for cell in cells for line in cell.splitlines()[1:]):
        if line.count(separator) >= 5 and TYPES.keys() & set(map(normalised, line.split(separator))):
            raise refusal("a cell's opening quote is never closed", 'add the closing ", or remove it', number)


def read_lines(data: bytes, warnings: list[Fault]) -> list[FileRow]:
    text = _decoded(data, warnings)
    separators = SEPARATORS
    if stated := _SEPARATOR_LINE.match(text):
        text = text[stated.end() :]  # Excel shows no row for this line
        separators = stated[1].strip('"\r ') + SEPARATORS
    separator = max(separators, key=lambda separator: min(_columns_named(text, separator), FULL_HEADER))
    lines: list[FileRow] = []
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
