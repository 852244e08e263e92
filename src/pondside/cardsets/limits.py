"""How big a card set's file may be. The limits on the set itself are in `games.top_frog.cards.parse.rows`."""

from typing import Final

MAX_BYTES: Final = 1_000_000
MAX_LINES: Final = 2_000
"""Rows with anything in them, titles and notes included."""
MAX_COLUMNS: Final = 100
MAX_HEADERS: Final = 50

MAX_UNPACKED: Final = 8_000_000
MAX_PARTS: Final = 200
MAX_SHEETS: Final = 12
"""In a workbook. A folder has at most as many spreadsheets."""
MAX_SHEET_ROWS: Final = 20_000
"""In all the sheets, with the empty rows that are stored for their formatting."""
# Reading a workbook takes time by the tag, and a tag outside a sheet takes several times as long.
MAX_SHEET_TAGS: Final = 150_000
MAX_OTHER_TAGS: Final = 20_000

MAX_SET_BYTES: Final = 200_000_000
"""Of a zip archive, and of all the pictures that a set uses."""
MAX_FILES: Final = 1_000
MAX_PICTURES: Final = 200
MAX_PICTURE_BYTES: Final = 20_000_000
MAX_PIXELS: Final = 25_000_000
MAX_ALL_PIXELS: Final = 500_000_000
PRINT_SIDE: Final = 1_050
"""The pixels of a picture's longer side, once it is encoded: a card's height at 300 dots an inch."""
SCREEN_SIDE: Final = 400
