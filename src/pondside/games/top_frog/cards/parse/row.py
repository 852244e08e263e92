"""The columns of a card set, and the reading of one row's cells."""

from collections.abc import Callable, Mapping
from typing import Final, TypeVar

from pondside.core.errors import shown
from pondside.core.notation import normalised
from pondside.core.words import ISOLATES, first_unprintable
from pondside.games.top_frog.cards.faults import Fault, Mistake
from pondside.games.top_frog.cards.model import Art
from pondside.games.top_frog.cards.parse.matcher import Unreadable
from pondside.games.top_frog.cards.parse.phrases import Names, clauses, number, one_of
from pondside.games.top_frog.cards.parse.respell import Speller

T = TypeVar("T")

RULE_COLUMNS: Final = ("type", "name", "copies", "colour", "weight", "points", "power", "when", "effect", "credit")
ART_COLUMNS: Final = ("image", "flavour")
"""An image is only a name here, so a game plays and replays without its pictures."""
COLUMNS: Final = RULE_COLUMNS + ART_COLUMNS
NUMBER_COLUMNS: Final = ("copies", "weight", "points")
_FROG_COLUMNS: Final = ("copies", "colour", "weight", "points", "power", "when")
TYPES: Final = {
    "frog": _FROG_COLUMNS,
    "plus frog": _FROG_COLUMNS,
    "hat": ("copies",),
    "lily pad": ("copies", "points"),
    "bonus": ("copies", "when"),
    "action": ("copies", "when"),
    "pond": ("when",),
    "colour": ("colour",),
}
"""Each type of row, and which it uses of the columns that only some types do."""

MAX_COPIES: Final = 20
MAX_CELL: Final = 600
MAX_NAME: Final = 24
MAX_FLAVOUR: Final = 200
_FAULTS_IN_A_CELL: Final = 8
"""More than a person makes, and few enough that suggestions for a file of nonsense come at once."""


class ParseContext:
    """What the rows of one set share while they are read."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.speller = Speller()


class Row:
    """Reads one row's cells. A bad cell is noted and gives a stand-in, so that the rest is still checked."""

    def __init__(self, place: int, cells: Mapping[str, str], context: ParseContext) -> None:
        self.place = place
        self.cells = {column: " ".join(cells.get(column, "").split()) for column in COLUMNS}
        self.cells["effect"] = self.cells["effect"].translate(dict.fromkeys(map(ord, ISOLATES)))  # as on a card
        self._context = context
        self.names = Names({}, {}, {}, {}, {})
        """Set once every row's name is known."""
        self.type = normalised(self.cells["type"])
        self.name = self.cells["name"]
        self.credit = self.cells["credit"]
        self.art = Art(self.cells["image"], self.cells["flavour"])
        self.sound = True

    def fault(self, column: str, message: str, suggestion: str) -> None:
        self.sound = False
        self._context.faults.append(Fault(self.place, column, message, suggestion))

    def read(self, column: str, parse: Callable[[str], T], stand_in: T) -> T:
        try:
            return parse(self.cells[column])
        except Mistake as mistake:
            self.fault(column, mistake.message if self.cells[column] else "this cell is empty", mistake.suggestion)
            return stand_in

    def word(self, column: str, known: tuple[str, ...]) -> str:
        """One of a few words, or "" after a fault."""
        return self.read(column, lambda text: one_of(column, text, known), "")

    def phrase(self, column: str, text: str, parse: Callable[[str, Names], T]) -> T | None:
        """Some of a cell's text, in the vocabulary. None after a fault."""
        try:
            return parse(text, self.names)
        except Unreadable as stuck:
            explained = self._context.speller.explained(stuck, self.names, parse)
            self.fault(column, explained.message, explained.suggestion)
        except Mistake as mistake:
            self.fault(column, mistake.message, mistake.suggestion)
        return None

    def each_clause(self, effect: str, parse: Callable[[str, Names], T], example: str = "") -> tuple[T, ...]:
        """Text from the effect cell. It may be empty unless there is an example of what to write."""
        texts = clauses(effect)
        if example and not texts:
            self.fault("effect", "this cell is empty", f"write something like {example!r}")
        found: list[T] = []
        for place, text in enumerate(texts):
            if place - len(found) < _FAULTS_IN_A_CELL and (read := self.phrase("effect", text, parse)) is not None:
                found.append(read)
        return tuple(found)

    def copies(self) -> int:
        if self.cells["copies"] == "0":
            self.fault("copies", "a card has at least one copy", "to leave it out of a file, put # before its type")
            return 1
        return self.read("copies", lambda text: number(text or "1", 1, MAX_COPIES), 1)

    def must_be_empty(self, column: str, reason: str) -> None:
        if self.cells[column]:
            self.fault(column, f"{reason}, but the cell holds {shown(self.cells[column])}", "clear the cell")

    def check_shape(self) -> bool:
        """Whether the row is sound enough to be read as a card."""
        for column, text in self.cells.items():
            longest = MAX_FLAVOUR if column == "flavour" else MAX_CELL
            if len(text) > longest:
                self.fault(column, f"a cell holds at most {longest} characters, not {len(text)}", "shorten it")
            elif unprintable := first_unprintable(text):
                self.fault(column, f"{unprintable!r} isn't a printable character", "type the cell again")
        if not self.sound or not self.word("type", tuple(TYPES)):
            return False
        if not 0 < len(self.name) <= MAX_NAME or set(self.name) & set(";+"):
            message = f"{shown(self.name)} can't be a name" if self.name else "this cell is empty"
            self.fault("name", message, f"write 1 to {MAX_NAME} characters, without ; or +")
        for column in _FROG_COLUMNS:
            if column not in TYPES[self.type]:
                self.must_be_empty(column, f"a row of type {self.type} has no {column}")
        return True
