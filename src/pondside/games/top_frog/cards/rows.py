"""Turns a card set's rows into cards, listing every fault at once."""

import csv
import io
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Final, TypeVar, cast, get_args

from pondside.core.errors import shown
from pondside.core.game import Rows
from pondside.core.notation import normalised
from pondside.games.top_frog.cards import filters
from pondside.games.top_frog.cards.effects import Effect, parse_effect
from pondside.games.top_frog.cards.faults import BadCardSet as BadCardSet
from pondside.games.top_frog.cards.faults import Fault as Fault
from pondside.games.top_frog.cards.faults import Mistake, refusal, unknown
from pondside.games.top_frog.cards.model import (
    BASIC_CARDS,
    DIRECTIONS,
    ActionCard,
    ActionKind,
    CardSet,
    Frog,
    Hat,
    Pad,
    Power,
    PowerKind,
)
from pondside.games.top_frog.cards.phrases import Names, clauses, number
from pondside.games.top_frog.cards.scoring import MAX_POINTS, parse_conditions, parse_term
from pondside.games.top_frog.cards.text import MOMENTS

T = TypeVar("T")

COLUMNS: Final = ("type", "name", "copies", "colour", "weight", "points", "power", "when", "effect", "credit")
NUMBER_COLUMNS: Final = ("copies", "weight", "points")
_FROG_COLUMNS: Final = ("colour", "weight", "points", "power", "when")
TYPES: Final = {
    "frog": _FROG_COLUMNS,
    "plus frog": _FROG_COLUMNS,
    "hat": (),
    "lily pad": ("points",),
    "bonus": ("when",),
    "action": ("when",),
}
"""Each type of row, and which of the frogs' own columns it uses."""

MAX_ROWS: Final = 300
MAX_COPIES: Final = 20
MAX_CELL: Final = 200
MAX_NAME: Final = 24
# These two keep `num_actions` small: each set of bonus cards that can join an action is an action.
MAX_PURPLE: Final = 12
MAX_BONUSES: Final = 3


class _Row:
    """Reads one row's cells. A bad cell is noted and gives a stand-in, so that the rest is still checked."""

    def __init__(self, place: int, cells: Mapping[str, str], faults: list[Fault]) -> None:
        self.place = place
        self.cells = {column: " ".join(cells.get(column, "").split()) for column in COLUMNS}
        self._faults = faults
        self.type = normalised(self.cells["type"])
        self.name = self.cells["name"]
        self.credit = self.cells["credit"]

    def fault(self, column: str, message: str, suggestion: str) -> None:
        self._faults.append(Fault(self.place, column, message, suggestion))

    def read(self, column: str, parse: Callable[[str], T], stand_in: T) -> T:
        try:
            return parse(self.cells[column])
        except Mistake as mistake:
            self.fault(column, mistake.message if self.cells[column] else "this cell is empty", mistake.suggestion)
            return stand_in

    def word(self, column: str, known: tuple[str, ...]) -> str:
        """One of a few words, or "" after a fault."""
        if normalised(self.cells[column]) in known:
            return normalised(self.cells[column])
        mistake = unknown(column, self.cells[column], known)
        self.fault(column, mistake.message if self.cells[column] else "this cell is empty", mistake.suggestion)
        return ""

    def each_clause(self, parse: Callable[[str], T], optional: bool = False) -> tuple[T, ...]:
        found = []
        for clause in clauses(self.cells["effect"]):
            try:
                found.append(parse(clause))
            except Mistake as mistake:
                self.fault("effect", mistake.message, mistake.suggestion)
        if not optional and not clauses(self.cells["effect"]):
            self.fault("effect", "this cell is empty", "say what the card does")
        return tuple(found)

    def effects(self, setting: str, names: Names, optional: bool = False) -> tuple[Effect, ...]:
        return self.each_clause(lambda clause: parse_effect(clause, setting, names), optional)

    def copies(self) -> int:
        return self.read("copies", lambda text: number(text or "1", 1, MAX_COPIES), 1)

    def points(self) -> int:
        return self.read("points", lambda text: number(text, 0, MAX_POINTS), 0)

    def check_shape(self) -> bool:
        """Whether the row is sound enough to be read as a card."""
        unfit = [c for c, text in self.cells.items() if len(text) > MAX_CELL or not text.isprintable()]
        for column in unfit:
            self.fault(column, f"a cell holds at most {MAX_CELL} printable characters", "shorten or retype it")
        if unfit or not self.word("type", tuple(TYPES)):
            return False
        if not 0 < len(self.name) <= MAX_NAME or set(self.name) & set(";+"):
            self.fault("name", f"a name is 1 to {MAX_NAME} characters, without ; or +", "rename the card")
        for column in _FROG_COLUMNS:
            if self.cells[column] and column not in TYPES[self.type]:
                self.fault(column, f"this cell must be empty in a row of type {self.type}", "clear it")
        return True


def _power(row: _Row, names: Names) -> Power:
    kind = cast(PowerKind, row.word("power", get_args(PowerKind)))
    if not kind:
        return Power("placed", ())
    when, moment, setting = normalised(row.cells["when"]), "", "a power with a moment"
    if kind in ("weight", "arrival"):
        if when:
            row.fault("when", f"this cell must be empty for a power of the kind {kind}", "clear it")
        return Power(kind, row.effects("a weight power" if kind == "weight" else "an arrival power", names))
    if kind == "visible" and when.startswith("catch "):
        moment, when = "catch", when.removeprefix("catch ")
    elif kind == "visible" and when:
        moment, when = row.word("when", tuple(MOMENTS)), ""
    elif kind == "visible":
        setting = "a visible power without a moment"
    other = row.read("when", lambda _: filters.parse_filter(when, names), None) if when else None
    return Power(kind, row.effects(setting, names), moment, other)


def _frog(row: _Row, names: Names) -> Frog:
    colour, weight = row.read("colour", filters.colour, "green"), row.read("weight", filters.weight, 0)
    name = names.frogs[normalised(row.name)]
    frog = Frog(name, colour, weight, row.points(), _power(row, names), row.credit)
    if weight and weight not in frog.weights:
        row.fault("weight", f"{weight} must be one of the weights that the frog counts as", "change it or the effect")
    return frog


def _purple(row: _Row, names: Names) -> ActionCard:
    kind = cast(ActionKind, row.word("when", get_args(ActionKind)) or "leap")
    bonus = row.type == "bonus"
    setting = "a purple card for a leap" if kind == "leap" else "a purple card for a rest or catch"
    directions = DIRECTIONS if kind == "leap" and not bonus else ()
    effects = row.effects(setting, names, optional=not bonus)
    return ActionCard(row.name, kind, directions, bonus, effects, row.copies(), row.credit)


def _frogs(rows: list[_Row], names: Names) -> list[Frog]:
    """Rows that describe the same frog add their copies."""
    frogs: dict[str, Frog] = {}
    for row in rows:
        new = _frog(row, names)
        frog = frogs.setdefault(new.label, new)
        if (frog.points, frog.power) != (new.points, new.power):
            row.fault("name", f"an earlier, different frog is also {frog.label}", "rename one of them")
        if row.type == "frog":
            frog.copies += row.copies()
        else:
            frog.plus_copies += row.copies()
    return list(frogs.values())


def _hat(row: _Row, names: Names) -> Hat:
    return Hat(row.name, row.copies(), row.each_clause(lambda text: parse_term(text, names)), row.credit)


def _pad(row: _Row, names: Names) -> Pad:
    groups = row.each_clause(lambda text: parse_conditions(text, names))
    objective = tuple(condition for group in groups for condition in group)
    return Pad(row.name, row.copies(), row.points(), objective, row.credit)


def _unique(rows: list[_Row], taken: tuple[str, ...] = ()) -> list[_Row]:
    seen = set(map(normalised, taken))
    for row in rows:
        if normalised(row.name) in seen:
            row.fault("name", f"the name {shown(row.name)} is taken", "rename the card")
        seen.add(normalised(row.name))
    return rows


def _check_purple_limits(rows: list[_Row], cards: list[ActionCard]) -> None:
    for place, (row, card) in enumerate(zip(rows, cards, strict=True)):
        if place == MAX_PURPLE:
            row.fault("type", f"a set has at most {MAX_PURPLE} kinds of purple card", "leave some out")
        if card.bonus and sum(c.bonus and c.kind == card.kind for c in cards[:place]) == MAX_BONUSES:
            row.fault("when", f"at most {MAX_BONUSES} kinds of bonus card may join a {card.kind}", "leave one out")


def _checked_table(table: object) -> Rows:
    if not isinstance(table, list) or not all(isinstance(row, dict) for row in table):
        raise ValueError(f"cards must be a list of rows, each a dict of cells, not {shown(table)}")
    if len(table) > MAX_ROWS:
        raise refusal(f"a card set has at most {MAX_ROWS} rows, not {len(table)}", "use the copies column")
    for place, row in enumerate(table, 2):
        for column, cell in row.items():
            if column not in COLUMNS:
                mistake = unknown("column", column, COLUMNS)
                raise refusal(mistake.message, mistake.suggestion, place, "columns")
            if not isinstance(cell, str):
                raise refusal(f"a cell holds text, not {shown(cell)}", "put it in quotes", place, column)
    return table


def from_rows(table: object, places: Sequence[int] = range(2, MAX_ROWS + 2)) -> CardSet:
    """The set that the rows describe. `places` numbers them for `BadCardSet`, which lists the faults."""
    faults: list[Fault] = []
    rows = [_Row(place, cells, faults) for place, cells in zip(places, _checked_table(table), strict=False)]
    sound = [row for row in rows if row.check_shape()]

    def of(*types: str) -> list[_Row]:
        return [row for row in sound if row.type in types]

    frog_rows = of("frog", "plus frog")
    purple_rows = _unique(of("bonus", "action"), (*(card.name for card in BASIC_CARDS), "frog", "hold", "release"))
    names = Names(*({normalised(row.name): row.name for row in kind} for kind in (frog_rows, purple_rows)))
    frogs = _frogs(frog_rows, names)
    hats = [_hat(row, names) for row in _unique(of("hat"))]
    pads = [_pad(row, names) for row in _unique(of("lily pad"))]
    purple = [_purple(row, names) for row in purple_rows]
    _check_purple_limits(purple_rows, purple)
    if faults:
        raise BadCardSet(sorted(faults, key=lambda fault: (fault.row, COLUMNS.index(fault.column))))
    filled = [{column: text for column, text in row.cells.items() if text} for row in rows]
    return CardSet(filled, frogs, hats, pads, purple)


@cache
def shipped() -> CardSet:
    """The set that comes with Pondside."""
    text = files(__package__).joinpath("pondside.csv").read_text(encoding="utf-8")
    return from_rows(list(csv.DictReader(io.StringIO(text))))
