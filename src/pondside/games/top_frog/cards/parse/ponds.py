"""Rows of type `pond`, which change the layout for some player counts."""

import re
from typing import Any, Final, NamedTuple

from pondside.core.errors import shown
from pondside.core.notation import normalised
from pondside.games.top_frog.cards.faults import Mistake, unknown
from pondside.games.top_frog.cards.parse.phrases import Names, not_a_date, number
from pondside.games.top_frog.cards.parse.row import Row
from pondside.games.top_frog.layout import LAYOUTS, Layout

MAX_SIDE: Final = 5
MIN_SPACES: Final = 4
MAX_SPACES: Final = 20
MAX_STARTS: Final = 6
MAX_RIVER: Final = 6
MAX_HATS: Final = 12

_LETTERS: Final = "abcde"
_NUMBER: Final = r"(\d{1,2})"
SETTINGS: Final = {
    "N rows of N": rf"{_NUMBER}(?: rows? of | ?(?:x|\N{{MULTIPLICATION SIGN}}|by) ?){_NUMBER}",
    "whirlpools in rows N and N": r"whirlpools? in rows? (.+)()",
    "whirlpools in columns A and B": r"whirlpools? in columns? (.+)()",
    "no whirlpools": "no whirlpools()()",
    "start on A1 and B2 by lot": r"starts? on (.+?)( by lot)?",
    "river of N": rf"river of {_NUMBER}()",
    "N hats": rf"{_NUMBER} hats?()",
    "plus frogs": "(no )?plus frogs()",
}
"""Each form, as the manual writes it, with the pattern that reads it."""


class _Setting(NamedTuple):
    clause: str
    fields: dict[str, Any]
    """Of a `Layout`, except that `starts` are rows and columns until the pond's size is known."""


def _items(text: str) -> list[str]:
    return re.split(r",? (?:and|or) |, ?", text)


def _column(text: str) -> int:
    if len(text) != 1 or text not in _LETTERS:
        raise Mistake(f"{shown(text.upper())} is no column", f"write a letter from A to {_LETTERS[-1].upper()}")
    return _LETTERS.index(text)


def _row(text: str) -> int:
    return number(text, 1, MAX_SIDE) - 1


def _fields(form: str, first: str, second: str) -> dict[str, Any]:
    match form:
        case "N rows of N":
            rows, columns = number(first, 1, MAX_SIDE), number(second, 1, MAX_SIDE)
            if not MIN_SPACES <= rows * columns <= MAX_SPACES:
                raise Mistake(f"this pond has {rows * columns} spaces", f"give it {MIN_SPACES} to {MAX_SPACES}")
            return {"rows": rows, "columns": columns}
        case "whirlpools in rows N and N":
            return {"whirlpool_rows": tuple(sorted(set(map(_row, _items(first)))))}
        case "whirlpools in columns A and B":
            return {"whirlpool_columns": tuple(sorted(set(map(_column, _items(first)))))}
        case "no whirlpools":
            return {"whirlpool_rows": (), "whirlpool_columns": ()}
        case "start on A1 and B2 by lot":
            starts = [(_column(space[:1]), _row(space[1:]))[::-1] for space in _items(first)]
            if len(starts) > MAX_STARTS:
                raise Mistake(f"there are more than {MAX_STARTS} starts", "name at most one for each player")
            return {"starts": starts, "starts_by_lot": bool(second)}
        case "river of N":
            return {"river": number(first, 1, MAX_RIVER)}
        case "N hats":
            return {"hats": number(first, 1, MAX_HATS)}
    return {"plus_frogs": not first}


def parse_setting(text: str, _: Names) -> _Setting:
    for form, pattern in SETTINGS.items():
        if found := re.fullmatch(pattern, normalised(text)):
            return _Setting(text, _fields(form, *found.groups("")))
    raise unknown("pond setting", text, SETTINGS)


def _counts(text: str) -> list[int]:
    """Reads "2 players", "3-4 players" and "2, 5 or 6 players". With no text it is every count."""
    not_a_date(text, "3-4 players")
    counts: set[int] = set()
    for item in _items(re.sub(r" ?players?$", "", normalised(text))) if text else ["2-6"]:
        try:
            ends = [number(end.strip(), min(LAYOUTS), max(LAYOUTS)) for end in item.split("-")]
        except Mistake:
            raise Mistake(f"{shown(text)} isn't a count of 2 to 6 players", "write it as in: 3-4 players") from None
        counts.update(range(min(ends), max(ends) + 1))
    return sorted(counts)


def _middle(size: int) -> tuple[int, ...]:
    return tuple(range((size - 1) // 2, size // 2 + 1))


def _layout(ours: Layout, given: dict[str, Any]) -> Layout:
    """What isn't given stays as ours, but a pond of another size has its whirlpools and starts in the middle."""
    rows, columns = given.get("rows", ours.rows), given.get("columns", ours.columns)
    fields: dict[str, Any] = {"starts": [divmod(space, ours.columns) for space in ours.starts]}
    if (rows, columns) != (ours.rows, ours.columns):
        fields["starts"] = [(row, column) for row in _middle(rows) for column in _middle(columns)]
        fields["starts_by_lot"] = len(fields["starts"]) > 1
        fields["whirlpool_rows"] = _middle(rows) if rows > 2 else ()
        fields["whirlpool_columns"] = _middle(columns) if columns > 2 else ()
    if "whirlpool_rows" in given or "whirlpool_columns" in given:
        fields |= {"whirlpool_rows": (), "whirlpool_columns": ()}
    fields |= given
    starts = fields.pop("starts")
    layout = ours._replace(starts=tuple(row * columns + column for row, column in starts), **fields)
    for what, size, lines, names in (
        ("row", rows, [*layout.whirlpool_rows, *(row for row, _ in starts)], "12345"),
        ("column", columns, [*layout.whirlpool_columns, *(column for _, column in starts)], _LETTERS.upper()),
    ):
        if max(lines) >= size:
            raise Mistake(
                f"a pond of {rows} rows of {columns} has no {what} {names[max(lines)]}",
                f"its last {what} is {names[size - 1]}",
            )
    return layout


def layouts(rows: list[Row]) -> dict[int, Layout]:
    """The layout for each player count that a row names."""
    found: dict[int, Layout] = {}
    places: dict[int, int] = {}
    for row in rows:
        given: dict[str, Any] = {}
        for clause, fields in row.each_clause(row.cells["effect"], parse_setting, "3 rows of 4; river of 4"):
            if given.keys() & fields.keys():
                row.fault("effect", f"{shown(clause)} sets what an earlier clause does", "join them, or keep one")
            given |= fields
        counts: list[int] = row.read("when", _counts, [])
        for players in counts:
            if places.setdefault(players, row.place) != row.place:
                row.fault("when", f"row {places[players]} is also the pond for {players} players", "keep one")
            elif row.sound:
                try:
                    found[players] = _layout(LAYOUTS[players], given)
                except Mistake as mistake:
                    row.fault("effect", f"for {players} players, {mistake.message}", mistake.suggestion)
    return found


def pond_text(layout: Layout) -> str:
    """The effect cell that gives this layout."""
    rows = ", ".join(str(row + 1) for row in layout.whirlpool_rows)
    columns = ", ".join(_LETTERS[column].upper() for column in layout.whirlpool_columns)
    lines = (("row", rows), ("column", columns))
    whirlpools = [f"whirlpools in {what}{'s' * (len(which) > 1)} {which}" for what, which in lines if which]
    starts = f"start on {', '.join(map(layout.name, layout.starts))}{' by lot' * layout.starts_by_lot}"
    rest = f"river of {layout.river}; {layout.hats} hats; {'' if layout.plus_frogs else 'no '}plus frogs"
    return "; ".join([f"{layout.rows} rows of {layout.columns}", *(whirlpools or ["no whirlpools"]), starts, rest])
