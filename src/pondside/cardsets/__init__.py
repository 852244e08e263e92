"""Top Frog's card sets as CSV and xlsx files, and as sheets to print.

`read` gives the rows that `pondside.load("top_frog", cards=rows)` takes. A set with pictures is a folder or a zip
archive. The libraries for workbooks and for pictures are loaded only when they are needed.
"""

from pondside.cardsets.limits import MAX_BYTES
from pondside.cardsets.pictures import Picture
from pondside.cardsets.printing import is_sheets, sheets
from pondside.cardsets.reading import Report, check, check_with_pictures, read
from pondside.cardsets.writing import export, our_ponds, write
from pondside.games.top_frog.cards.faults import BadCardSet, Fault

__all__ = [
    "MAX_BYTES",
    "BadCardSet",
    "Fault",
    "Picture",
    "Report",
    "check",
    "check_with_pictures",
    "export",
    "is_sheets",
    "our_ponds",
    "read",
    "sheets",
    "write",
]
