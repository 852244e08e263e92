"""Top Frog's card sets as CSV and xlsx files, and as sheets to print.

`read` gives the rows that `pondside.load("top_frog", cards=rows)` takes. A spreadsheet library is loaded only when a
workbook is read or written.
"""

from pondside.cardsets.limits import MAX_BYTES
from pondside.cardsets.printing import is_sheets, sheets
from pondside.cardsets.reading import Report, check, read
from pondside.cardsets.writing import export, our_ponds, write
from pondside.games.top_frog.cards.faults import BadCardSet, Fault

__all__ = [
    "MAX_BYTES",
    "BadCardSet",
    "Fault",
    "Report",
    "check",
    "export",
    "is_sheets",
    "our_ponds",
    "read",
    "sheets",
    "write",
]
