"""How big a card set's file may be. The limits on the set itself are in `games.top_frog.cards.parse.rows`."""

from typing import Final

MAX_BYTES: Final = 1_000_000
MAX_LINES: Final = 2_000
"""Rows with anything in them, titles and notes included."""
MAX_COLUMNS: Final = 100

MAX_UNPACKED: Final = 8_000_000
MAX_PARTS: Final = 200
MAX_SHEETS: Final = 12
MAX_SHEET_ROWS: Final = 20_000
"""In all the sheets, with the empty rows that are stored for their formatting."""
# Reading a workbook takes time by the tag, and a tag outside a sheet takes several times as long.
MAX_SHEET_TAGS: Final = 150_000
MAX_OTHER_TAGS: Final = 20_000
