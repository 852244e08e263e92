"""Turns a card set's rows into cards, listing every fault at once."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Final

from pondside.core.errors import shown
from pondside.core.game import Rows
from pondside.core.notation import normalised
from pondside.games.top_frog.cards.conditions import Condition
from pondside.games.top_frog.cards.faults import BadCardSet as BadCardSet
from pondside.games.top_frog.cards.faults import Fault as Fault
from pondside.games.top_frog.cards.faults import Mistake, refusal, unknown
from pondside.games.top_frog.cards.model import BASIC_CARDS, ActionCard, Art, CardSet, Frog, Hat, Pad
from pondside.games.top_frog.cards.parse.colours import colour_of, read_hues
from pondside.games.top_frog.cards.parse.counting import in_order
from pondside.games.top_frog.cards.parse.grammar import GRAMMAR
from pondside.games.top_frog.cards.parse.phrases import WORD, Names, number
from pondside.games.top_frog.cards.parse.ponds import layouts
from pondside.games.top_frog.cards.parse.powers import read_power, read_purple, says_nothing, terms_of
from pondside.games.top_frog.cards.parse.row import COLUMNS as COLUMNS
from pondside.games.top_frog.cards.parse.row import MAX_CELL as MAX_CELL
from pondside.games.top_frog.cards.parse.row import MAX_COPIES as MAX_COPIES
from pondside.games.top_frog.cards.parse.row import MAX_NAME as MAX_NAME
from pondside.games.top_frog.cards.parse.row import TYPES as TYPES
from pondside.games.top_frog.cards.parse.row import ParseContext, Row
from pondside.games.top_frog.cards.parse.scoring import parse_pad, parse_terms
from pondside.games.top_frog.cards.scoring import Term
from pondside.games.top_frog.cards.traits import HEAVIEST, LIGHTEST, MAX_POINTS, colour_bits
from pondside.games.top_frog.layout import LAYOUTS
from pondside.games.top_frog.notation import Actions
from pondside.games.top_frog.text.card_text import power_text

MAX_ROWS: Final = 300
MAX_EFFECTS: Final = 60_000
"""The characters of all the effect cells together, which bounds the time that reading takes."""
# These two keep `num_actions` small: each set of bonus cards that can join an action is an action.
MAX_PURPLE: Final = 12
MAX_BONUSES: Final = 3


def names_of(frogs: list[str], purple: list[str], own_colours: list[str]) -> Names:
    """What the phrases of a set with such cards may mention."""
    colours, spelt = colour_bits(own_colours), {normalised(name): name for name in frogs}
    colour_words = {colour + s: colour for s in ("s", "") for colour in colours}
    starts = tuple(f"{word.split()[0]} " for word in colour_words)
    bare: dict[str, str] = {}
    for key, name in spelt.items():
        is_like_words = (
            GRAMMAR.knows(key) or GRAMMAR.knows(key + "s") or re.sub(r"\W|\d|$", " ", key).startswith(starts)
        )
        if not is_like_words and key + "s" not in spelt:
            bare |= {key: name, key + "s": name}
    cards = {normalised(name): name for name in purple}
    longest = max(len(WORD.findall(key)) for key in (*spelt, *bare, *cards, *colour_words))
    return Names(spelt, bare, cards, colours, colour_words, longest)


def _weight(text: str) -> int:
    several = re.fullmatch(r"(\d+) ?(?:[-/]|or) ?(\d+)", text)
    if several is not None:
        effect = f"counts as {several[1]} or {several[2]}"
        raise Mistake("a frog has one printed weight", f"write {several[1]}, with the weight power {effect!r}")
    return number(text, LIGHTEST, HEAVIEST)


def _frog(row: Row) -> Frog:
    names = row.names
    colour, weight = row.read("colour", lambda text: colour_of(text, names), "green"), row.read("weight", _weight, None)
    points = row.read("points", lambda text: number(text, -MAX_POINTS, MAX_POINTS), 0)
    name, power = names.frogs[normalised(row.name)], read_power(row, colour)
    frog = Frog(name, colour, names.colours[colour], weight or 0, points, power, row.credit)
    if weight is not None and weight not in frog.weights:
        row.fault("weight", f"{weight} isn't a weight that the frog counts as", f"did you mean {frog.lightest}?")
    return frog


def _differ(one: Frog, other: Frog) -> bool:
    """In their points, or in how their powers read."""
    return len({(frog.points, frog.power.kind, power_text(frog.power)) for frog in (one, other)}) > 1


def _frogs(rows: list[Row]) -> list[Frog]:
    """Rows that describe the same frog add their copies."""
    frogs: dict[str, Frog] = {}
    firsts: dict[str, Row] = {}
    for row in rows:
        new = _frog(row)
        frog, first = frogs.setdefault(new.label, new), firsts.setdefault(new.label, row)
        if row is not first and row.sound and first.sound and _differ(frog, new):
            row.fault("name", f"the different frog in row {first.place} is also {frog.label}", "rename one of them")
        frog.art = Art(frog.art.image or row.art.image, frog.art.flavour or row.art.flavour)
        if row.type == "frog":
            frog.copies += row.copies()
        else:
            frog.plus_copies += row.copies()
    return list(frogs.values())


def _hat(row: Row) -> Hat:
    text = row.cells["effect"]
    found = () if says_nothing(text) else row.each_clause(text, parse_terms, "2 per pink")
    return Hat(row.name, row.copies(), terms_of(row, [term for terms in found for term in terms]), row.credit, row.art)


def _pad(row: Row) -> Pad:
    """Its points are in their column, or else in its effect."""
    text, cell = row.cells["effect"], row.cells["points"]
    if cell and re.match(r"(?:per|for each|for every) ", normalised(text)):
        text = f"{row.read('points', lambda text: number(text, 1, MAX_POINTS), 1)} {text}"
    found = [part for parts in row.each_clause(text, parse_pad, "at least 3 pink") for part in parts]
    conditions, terms = [p for p in found if isinstance(p, Condition)], [p for p in found if isinstance(p, Term)]
    if conditions and terms:
        row.fault("effect", "some clauses have points of their own, and some have none", "write each as in: 3 if a hat")
    elif not terms and (conditions or cell):
        terms = [Term(row.read("points", lambda text: number(text, 0, MAX_POINTS), 0), None, in_order(conditions))]
    elif (
        cell
        and row.sound
        and row.read("points", lambda text: number(text, 0, MAX_POINTS), None) not in (None, terms[0].points)
    ):
        row.fault("points", f"the effect has its own points, which aren't {shown(cell)}", "clear the cell")
    return Pad(row.name, row.copies(), terms_of(row, terms), row.credit, row.art)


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
    if sum(len(row.cells["effect"]) for row in shaped) > MAX_EFFECTS:
        raise refusal(f"a set's effects have at most {MAX_EFFECTS:,} characters in all", "shorten some")

    def of(*types: str) -> list[Row]:
        return [row for row in shaped if row.type in types]

    frog_rows = of("frog", "plus frog")
    purple_rows = _unique(of("bonus", "action"), (*(card.name for card in BASIC_CARDS), "frog", "hold", "release"))
    unread = [row for row in rows if row not in shaped and len(row.name) <= MAX_NAME]  # others may still name them
    hues = read_hues(of("colour"))
    names = names_of([row.name for row in unread + frog_rows], [row.name for row in unread + purple_rows], list(hues))
    for row in shaped:
        row.names = names
    filled = [{column: text for column, text in row.cells.items() if text} for row in rows]
    frogs = _frogs(frog_rows)
    hats, pads = list(map(_hat, _unique(of("hat")))), list(map(_pad, _unique(of("lily pad"))))
    purple = list(map(read_purple, purple_rows))
    cards = CardSet(filled, frogs, hats, pads, purple)
    cards.layouts, cards.hues = layouts(of("pond")), hues
    _check_purple_limits(purple_rows, purple)
    if len(purple) <= MAX_PURPLE and all(
        sum(card.joins(kind) for card in purple) <= 3 * MAX_BONUSES for kind in ("leap", "rest", "catch")
    ):
        _check_move_names(purple_rows, cards)
    if context.faults:
        raise BadCardSet(sorted(context.faults, key=lambda fault: (fault.row, COLUMNS.index(fault.column))))
    return cards
