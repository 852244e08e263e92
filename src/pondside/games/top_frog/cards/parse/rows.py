"""Turns a card set's rows into cards, listing every fault at once."""

import csv
import io
from collections import Counter
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Final, cast

from pondside.core.errors import shown
from pondside.core.game import Rows
from pondside.core.notation import normalised
from pondside.games.top_frog.cards.effects import DIAGONAL, QUESTIONS, THAT_RIVAL, Effect, with_parts
from pondside.games.top_frog.cards.faults import BadCardSet as BadCardSet
from pondside.games.top_frog.cards.faults import Fault as Fault
from pondside.games.top_frog.cards.faults import Mistake, refusal, unknown
from pondside.games.top_frog.cards.model import BASIC_CARDS, ActionCard, ActionKind, CardSet, Frog, Hat, Pad, Power
from pondside.games.top_frog.cards.parse import filters
from pondside.games.top_frog.cards.parse.effects import ALWAYS, AT_A_MOMENT, EFFECTS, parse_effect
from pondside.games.top_frog.cards.parse.phrases import Names, one_of
from pondside.games.top_frog.cards.parse.ponds import layouts
from pondside.games.top_frog.cards.parse.row import COLUMNS as COLUMNS
from pondside.games.top_frog.cards.parse.row import MAX_CELL as MAX_CELL
from pondside.games.top_frog.cards.parse.row import MAX_COPIES as MAX_COPIES
from pondside.games.top_frog.cards.parse.row import MAX_NAME as MAX_NAME
from pondside.games.top_frog.cards.parse.row import TYPES as TYPES
from pondside.games.top_frog.cards.parse.row import ParseContext, Row
from pondside.games.top_frog.cards.parse.scoring import parse_conditions, parse_term
from pondside.games.top_frog.cards.traits import POWERS, PowerKind
from pondside.games.top_frog.layout import DIAGONALS, DIRECTIONS, LAYOUTS
from pondside.games.top_frog.notation import Actions
from pondside.games.top_frog.text.card_text import MOMENTS

MAX_ROWS: Final = 300
# These two keep `num_actions` small: each set of bonus cards that can join an action is an action.
MAX_PURPLE: Final = 12
MAX_BONUSES: Final = 3


def _effects(row: Row, setting: str, example: str) -> tuple[Effect, ...]:
    if row.does_nothing():
        return ()
    return row.each_clause(lambda clause, names: parse_effect(clause, setting, names), example)


def _moment(text: str) -> str:
    for moment, wording in MOMENTS.items():
        if normalised(text).removeprefix("when ") == wording.lower().removeprefix("when "):
            raise Mistake(f"unknown moment {shown(text)}", f"did you mean {moment!r}?")
    return one_of("moment", text, tuple(MOMENTS))


def _power(row: Row) -> Power:
    if row.does_nothing() and not row.cells["power"]:
        row.fault("power", "even a plain frog has a kind of power", "write placed")
        return Power("placed", ())
    kind = cast(PowerKind, row.word("power", POWERS))
    if not kind:
        if not row.does_nothing():
            row.each_clause(lambda clause, _: EFFECTS.read(clause.partition(" if ")[0]))
        return Power("placed", ())
    if kind in ("weight", "arrival"):
        row.must_be_empty("when", f"a power of the kind {kind} has no moment")
        if kind == "weight":
            return Power(kind, _effects(row, "a weight power", "counts as 3 or 6"))
        return Power(kind, _effects(row, "an arrival power", "drop 1 gnat here"))
    when, moment = normalised(row.cells["when"]), ""
    if kind == "visible" and not when:
        return Power(kind, _effects(row, ALWAYS, "wrap at every edge"))
    catching = next((start for start in ("catch", "rival catch") if when.startswith(f"{start} ")), "")
    if kind == "visible" and catching and when not in (*MOMENTS, "catch a coupon"):
        moment, when = catching, when.removeprefix(f"{catching} ")
    elif kind == "visible":
        moment, when = row.read("when", _moment, ""), ""
    elif kind == "covered" and when in ("hat", "a hat"):
        moment, when = "hat", ""
    other = row.phrase("when", when, filters.parse_filter) if when else None
    effects = _effects(row, AT_A_MOMENT, "gain 1 gnat")
    _check_moment(row, effects, moment)
    return Power(kind, effects, moment, other)


def _check_moment(row: Row, effects: tuple[Effect, ...], moment: str) -> None:
    for effect in with_parts(effects):
        if effect.what == THAT_RIVAL and effect.form in QUESTIONS and moment != "rival catch":
            row.fault("effect", f"{THAT_RIVAL!r} needs the moment 'rival catch'", "write 'a rival'")


def _frog(row: Row, names: Names) -> Frog:
    colour, weight = row.read("colour", filters.colour, "green"), row.read("weight", filters.weight, 0)
    frog = Frog(names.frogs[normalised(row.name)], colour, weight, row.points(), _power(row), row.credit)
    if weight and weight not in frog.weights:
        row.fault("weight", f"{weight} isn't a weight that the frog counts as", f"did you mean {frog.lightest}?")
    return frog


def _purple(row: Row) -> ActionCard:
    bonus = row.type == "bonus"
    kinds = ("leap", "rest", "catch", "any" if bonus else "other")
    kind = cast(ActionKind, row.read("when", lambda text: one_of("action", text, kinds), "leap"))
    settings = {"leap": "a bonus for a leap" if bonus else "a purple leap", "catch": "a purple card for a catch"}
    example = "gain 1 gnat" if bonus or kind == "other" else ""
    effects = _effects(row, settings.get(kind, "any other purple card"), example)
    _check_moment(row, effects, kind)
    diagonal = any(effect.form == DIAGONAL for effect in effects)
    directions = () if kind != "leap" or bonus else DIAGONALS if diagonal else DIRECTIONS
    return ActionCard(row.name, kind, directions, bonus, effects, row.copies(), row.credit)


def _frogs(rows: list[Row], names: Names) -> list[Frog]:
    """Rows that describe the same frog add their copies."""
    frogs: dict[str, Frog] = {}
    firsts: dict[str, Row] = {}
    for row in rows:
        new = _frog(row, names)
        frog, first = frogs.setdefault(new.label, new), firsts.setdefault(new.label, row)
        if row.sound and first.sound and (frog.points != new.points or frog.power != new.power):
            row.fault("name", f"the different frog in row {first.place} is also {frog.label}", "rename one of them")
        if row.type == "frog":
            frog.copies += row.copies()
        else:
            frog.plus_copies += row.copies()
    return list(frogs.values())


def _hat(row: Row) -> Hat:
    terms = () if row.does_nothing() else row.each_clause(parse_term, "2 per pink")
    return Hat(row.name, row.copies(), terms, row.credit)


def _pad(row: Row) -> Pad:
    groups = row.each_clause(parse_conditions, "at least 3 pink")
    objective = tuple(condition for group in groups for condition in group)
    return Pad(row.name, row.copies(), row.points(), objective, row.credit)


def _unique(rows: list[Row], taken: tuple[str, ...] = ()) -> list[Row]:
    seen = set(map(normalised, taken))
    for row in rows:
        if row.name and normalised(row.name) in seen:
            row.fault("name", f"the name {shown(row.name)} is taken", "rename the card")
        seen.add(normalised(row.name))
    return rows


def _check_purple_limits(rows: list[Row], cards: list[ActionCard]) -> None:
    for place, (row, card) in enumerate(zip(rows, cards, strict=True)):
        if place == MAX_PURPLE:
            row.fault("type", f"a set has at most {MAX_PURPLE} kinds of purple card", "leave some out")
        for kind in ("leap", "rest", "catch"):
            if row.sound and card.joins(kind) and sum(other.joins(kind) for other in cards[:place]) == MAX_BONUSES:
                row.fault("when", f"at most {MAX_BONUSES} kinds of bonus card may join a {kind}", "leave one out")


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


def _check_move_names(rows: list[Row], cards: CardSet) -> None:
    """A purple Leap named "Leap" would be played as "leap north", like the basic card."""
    actions = Actions(cards, LAYOUTS[max(LAYOUTS)], max(LAYOUTS))
    uses = Counter(map(normalised, actions.names))
    for row, selections in zip(rows, actions.selections[len(BASIC_CARDS) :], strict=True):
        clashes = [actions.names[action] for action in selections if uses[normalised(actions.names[action])] > 1]
        if clashes and row.sound:
            row.fault("name", f"two moves would both be named {shown(clashes[0])}", "rename the card")


def from_rows(table: object, places: Sequence[int] = range(2, MAX_ROWS + 2)) -> CardSet:
    """The set that the rows describe. `places` numbers them for `BadCardSet`, which lists the faults."""
    context = ParseContext()
    rows = [Row(place, cells, context) for place, cells in zip(places, _checked_table(table), strict=False)]
    shaped = [row for row in rows if row.check_shape()]

    def of(*types: str) -> list[Row]:
        return [row for row in shaped if row.type in types]

    frog_rows = of("frog", "plus frog")
    purple_rows = _unique(of("bonus", "action"), (*(card.name for card in BASIC_CARDS), "frog", "hold", "release"))
    unread = [row for row in rows if row not in shaped and len(row.name) <= MAX_NAME]  # others may still name them
    context.names = Names(
        *({normalised(row.name): row.name for row in unread + kind} for kind in (frog_rows, purple_rows))
    )
    filled = [{column: text for column, text in row.cells.items() if text} for row in rows]
    frogs = _frogs(frog_rows, context.names)
    hats, pads = list(map(_hat, _unique(of("hat")))), list(map(_pad, _unique(of("lily pad"))))
    purple = list(map(_purple, purple_rows))
    cards = CardSet(filled, frogs, hats, pads, purple)
    cards.layouts = layouts(of("pond"))
    _check_purple_limits(purple_rows, purple)
    if len(purple) <= MAX_PURPLE and all(
        sum(card.joins(kind) for card in purple) <= 3 * MAX_BONUSES for kind in ("leap", "rest", "catch")
    ):
        _check_move_names(purple_rows, cards)
    if context.faults:
        raise BadCardSet(sorted(context.faults, key=lambda fault: (fault.row, COLUMNS.index(fault.column))))
    return cards


@cache
def shipped() -> CardSet:
    """The set that comes with Pondside."""
    text = files("pondside.games.top_frog.cards").joinpath("pondside.csv").read_text(encoding="utf-8")
    return from_rows(list(csv.DictReader(io.StringIO(text))))
