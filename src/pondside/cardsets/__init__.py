"""Top Frog's card sets as CSV and xlsx files.

`read` gives the rows that `pondside.load("top_frog", cards=rows)` takes. A spreadsheet library is loaded only when a
workbook is read or written.
"""

from pondside.cardsets.limits import MAX_BYTES
from pondside.cardsets.reading import Report, check, read
from pondside.games.top_frog.cards.faults import BadCardSet, Fault

__all__ = ["MAX_BYTES", "BadCardSet", "Fault", "Report", "check", "read"]
