"""Shows a game in the terminal: in colour where it can, and in plain ASCII where it must."""

import sys
import unicodedata
from collections.abc import Iterable
from typing import Final

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

from pondside.core.events import Facts
from pondside.core.game import Game
from pondside.core.match import Match
from pondside.core.picture import WIDTH, Line, length
from pondside.core.words import ISOLATES, Voice

DRAWN_WITH: Final = "┌┬┐├┼┤└┴┘─│▶▮♥♦♣♠"
TO_ASCII: Final = str.maketrans(DRAWN_WITH, "+++++++++-|>#HDCS")
STYLES: Final = {"pink": "hot_pink", "purple": "medium_purple1", "orange": "dark_orange", "blue": "dodger_blue1"}
"""The inks that Rich knows by another name, or whose plain shade is hard to read."""
PIPED_HEIGHT: Final = 24


def _can_write(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        return False
    return True


class Screen:
    def __init__(self, ascii_only: bool = False) -> None:
        self._encoding = "ascii" if ascii_only else sys.stdout.encoding
        self._draws = sys.stdout.isatty() and _can_write(DRAWN_WITH, self._encoding)
        self._console = Console(highlight=False, soft_wrap=True)
        self.is_live = sys.stdout.isatty()

    @property
    def width(self) -> int:
        """The columns that a picture may take. The window can be resized between moves."""
        return min(WIDTH, self._console.width - 1) if self.is_live else WIDTH

    @property
    def height(self) -> int:
        return self._console.height if self.is_live else PIPED_HEIGHT

    def wipe(self) -> None:
        """Start a blank page on the terminal's alternate screen, which can't be scrolled back."""
        if self._console.is_dumb_terminal or not (self._console.is_alt_screen or self._console.set_alt_screen()):
            self._console.line(self.height)
        self._console.clear()

    def restore(self) -> None:
        if self._console.is_alt_screen:
            self._console.clear()
            self._console.set_alt_screen(False)

    def prompt(self, words: str) -> None:
        print(self._fit(words), end="", flush=True)

    def _fit(self, text: str) -> str:
        """Piped pictures are ASCII, but names keep their letters wherever the encoding has them."""
        text = text.translate(dict.fromkeys(map(ord, ISOLATES)))  # many terminals would draw them as boxes
        text = unicodedata.normalize("NFC", text if self._draws else text.translate(TO_ASCII))
        if _can_write(text, self._encoding):
            return text
        letters = unicodedata.normalize("NFKD", text)
        return "".join(c for c in letters if not unicodedata.combining(c)).encode("ascii", "replace").decode()

    def draw(self, lines: Iterable[Line]) -> None:
        for line in lines:
            for part in self._wrapped(self._text(line)):
                self._console.print(part)

    def rows(self, lines: Iterable[Line]) -> int:
        """How many rows the lines would take."""
        return sum(1 if length(line) <= self.width else len(self._wrapped(self._text(line))) for line in lines)

    def _text(self, line: Line) -> Text:
        text = Text.assemble(*((self._fit(words), STYLES.get(ink, ink)) for words, ink in line))
        text.rstrip()
        return text

    def _wrapped(self, text: Text) -> list[Text]:
        """A terminal would break a long line in the middle of a word. Piped lines stay whole."""
        if not self.is_live or text.cell_len <= self._console.width:
            return [text]
        margin = len(text) - len(text.plain.lstrip())
        first, *rest = text[margin:].wrap(self._console, max(10, self._console.width - margin - 2))
        return [Text(" " * margin) + first, *(Text(" " * (margin + 2)) + part for part in rest)]

    def say(self, words: str = "", ink: str = "") -> None:
        self.draw([[(words, ink)]])

    def tell(self, game: Game, events: Iterable[Facts | None], voice: Voice) -> None:
        self.draw([(game.tell(event, voice), "")] for event in events if event is not None)

    def table(self, rows: list[list[str]]) -> None:
        """A heading and its rows: names to the left, figures to the right."""
        rows = [[self._fit(cell) for cell in row] for row in rows]
        widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
        for number, (name, *figures) in enumerate(rows):
            cells = [set_cell_size(name, widths[0]), *map(str.rjust, figures, widths[1:])]
            self.say("  ".join(cells), "" if number else "bold")

    def result(self, match: Match) -> None:
        result = match.game.result(match.state)
        self.draw([[], [(result["reason"], "")]])
        rows = [
            [match.names[line["seat"]] + (" (winner)" if line["won"] else ""), *map(str, line["figures"])]
            for line in result["standings"]
        ]
        self.table([["", *result["columns"]], *rows])
