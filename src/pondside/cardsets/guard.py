"""Keeps text as text in a CSV file, where a spreadsheet would take it for a formula, a number or a date.

An apostrophe goes in front. Text that already has one there gets another, so that reading undoes writing exactly.
It is undone in a workbook too, which may have begun as such a file.

>>> guarded("=1+1"), guarded("1-3"), guarded("'Tis"), unguarded("'=1+1")
("'=1+1", "'1-3", "'Tis", '=1+1')
"""

import re
from typing import Final

from pondside.games.top_frog.cards.parse.phrases import MONTH

_FORMULA: Final = r"[=+\-@]"
_VALUE: Final = rf"(?:true|false|#n/a|#[a-z/0]+[!?]|[($#]?[\d.][\d.,:/%e) -]*(?:{MONTH}|[ap]m)?|{MONTH}[ -]\d+)$"
# A spreadsheet set to semicolons starts a new cell at each one, whatever the file's own separator.
_STARTS: Final = (("^", rf"'*(?:{_FORMULA}|{_VALUE})"), ("(?<=;)", rf"'* ?\"?{_FORMULA}"))
_NEEDS_GUARD: Final = re.compile("|".join(f"{where}(?={risk})" for where, risk in _STARTS), re.IGNORECASE)
_GUARD: Final = re.compile("|".join(f"{where}'(?={risk})" for where, risk in _STARTS), re.IGNORECASE)


def guarded(text: str) -> str:
    return _NEEDS_GUARD.sub("'", text)


def unguarded(text: str) -> str:
    return _GUARD.sub("", text)
