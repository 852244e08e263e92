"""From a file, its bytes or a folder to a checked set."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from pondside.cardsets import naming
from pondside.cardsets.blocks import Block, find_blocks
from pondside.cardsets.grid import Omission, has_full_header, located, numbered_apart
from pondside.cardsets.pictures import UNREADABLE, Encoder, Picture, Unusable, take_pictures
from pondside.cardsets.review import review
from pondside.cardsets.sources import Opened, Source, open_set
from pondside.cardsets.table import CardRows, find_cards
from pondside.core.game import Rows
from pondside.core.notation import normalised
from pondside.games.top_frog.cards.faults import BadCardSet, Fault
from pondside.games.top_frog.cards.model import CardSet
from pondside.games.top_frog.cards.parse.phrases import clauses, tidied
from pondside.games.top_frog.cards.parse.row import ART_COLUMNS, COLUMNS, MAX_CELL
from pondside.games.top_frog.cards.parse.rows import from_rows
from pondside.games.top_frog.layout import LAYOUTS
from pondside.games.top_frog.rules.config import shortages, supported
from pondside.names import cleaned


class Report(NamedTuple):
    """What `check` finds in a set that can be played."""

    rows: Rows
    """Normalised: files that differ only in how they were typed or saved give equal rows."""
    players: list[int]
    """The player counts that the set has enough cards for."""
    warnings: list[Fault]
    """Why the other counts are missing, cards that can never work, and parts of the file that weren't read."""


def holds_cards(source: Source) -> bool:
    """Whether a file has a card set's header, whatever faults its cards may have."""
    try:
        return any(has_full_header(tab.lines) for tab in open_set(source).tabs)
    except BadCardSet:
        return False


def _cards(table: CardRows) -> CardSet:
    """The file's faults and the cards' own come together, without those that only follow from the file's."""
    faults = list(table.faults)
    if "name" in table.missing:  # then every mention of a card would be a fault too
        raise BadCardSet(faults)
    try:
        cards = from_rows(table.rows, table.places)
    except BadCardSet as error:
        told = {(fault.row, fault.column) for fault in faults}
        faults += [
            fault
            for fault in error.faults
            if fault.column not in table.missing and not told & {(fault.row, fault.column), (fault.row, "")}
        ]
    if faults:
        raise BadCardSet(sorted(faults, key=lambda fault: (fault.row or 0, ("", *COLUMNS).index(fault.column))))
    return cards


def _normalised_rows(cards: CardSet) -> Rows:
    """Lower case and one spelling, except that cards' names stay as their rows have them."""
    purple = {normalised(card.name): card.name for card in cards.actions if card.copies}
    names = {
        "named": {normalised(frog.name): frog.name for frog in cards.frogs},
        "get": purple,
        "back": {key: name for key, name in purple.items() if not re.fullmatch("all|leaps?|rests?|catch(?:es)?", key)},
    }
    rows = []
    for row in cards.rows:
        cells = dict(row) if normalised(row["type"]) in ("pond", "colour") else {"copies": "1", **row}
        if normalised(row["type"]).endswith("frog"):
            cells["name"] = names["named"][normalised(row["name"])]
        for column in ("type", "colour", "power", "when", "effect"):
            text = "; ".join(_phrase(clause, names) for clause in clauses(row.get(column, "")))
            cells[column] = text if len(text) <= MAX_CELL else row[column]
        if cells["type"] == "pond":
            cells["effect"] = re.sub(r"\b[a-e]\d?\b", lambda space: space[0].upper(), cells["effect"])
        rows.append({column: cells[column] for column in COLUMNS if cells.get(column)})
    return rows


def _phrase(clause: str, names: dict[str, dict[str, str]]) -> str:
    mentions = [
        rf"{word} (?:{'|'.join(map(re.escape, sorted(known, key=len, reverse=True)))})(?!\w)"
        for word, known in names.items()
        if known
    ]

    def spelt(found: re.Match[str]) -> str:
        word, _, name = found[0].partition(" ")
        return f"{word} {names[word][name]}" if word in names else "colour" if word == "color" else "-"

    return re.sub("|".join([*mentions, r"\bcolor", r"(?<=\d) ?- ?(?=\d)"]), spelt, tidied(normalised(clause)))


def _repeated_art(table: CardRows) -> list[Fault]:
    """Rows that describe one frog share its picture and its flavour."""
    first: dict[tuple[str, ...], tuple[int, str]] = {}
    warnings = []
    for place, row in zip(table.places, table.rows, strict=True):
        for column in ART_COLUMNS:
            if row.get(column) and row.get("weight"):
                frog = (normalised(row[trait]) for trait in ("name", "colour", "weight"))
                earlier, text = first.setdefault((column, *frog), (place, row[column]))
                if text != row[column]:
                    message = f"this is the frog of row {earlier}, whose {column} is used"
                    warnings.append(Fault(place, column, message, "rename the frog to give it its own"))
    return warnings


def _sound(blocks: list[Block], has_pictures: bool, tidy: Callable[[str], str]) -> CardRows:
    table = find_cards(blocks, has_pictures, tidy)
    supported(_cards(table))
    return table


def _table(blocks: list[Block], has_pictures: bool) -> CardRows:
    """A file that is sound in its main block, or with its names as they were typed, opens with a warning."""
    needs_marks, has_marks = naming.needs_marks(blocks), naming.has_marks(blocks)
    tidy = naming.as_typed if needs_marks else cleaned
    main = [block for block in blocks if block.is_main]
    readings = [(blocks, naming.as_typed)] if has_marks and not needs_marks else []
    if len(main) == 1 < len(blocks):
        readings += [(main, tidy), *((main, other) for _, other in readings)]
    if readings:
        try:
            return _sound(blocks, has_pictures, tidy)
        except BadCardSet as error:
            for some, other in readings:
                with suppress(BadCardSet):
                    table = _sound(some, has_pictures, other)
                    for fault in error.faults if some is main else []:
                        message = f"{fault.message}, so only the set's main table was read"
                        table.warnings.append(Omission(fault.row, fault.column, message, fault.suggestion))
                    return table
    return find_cards(blocks, has_pictures, tidy)


def _examined(opened: Opened, encoder: Callable[[], Encoder]) -> tuple[Report, dict[str, Picture]]:
    tabs, warnings, members, home = opened
    table = _table(find_blocks(tabs, warnings), has_pictures=members is not None)
    pictures = {} if members is None else take_pictures(table, members, home, encoder())
    cards = _cards(table)
    warnings = warnings + table.warnings + naming.lookalikes(table) + _repeated_art(table)
    layouts = supported(cards)
    warnings += [fault for players in LAYOUTS for fault in shortages(cards, players)]
    warnings += review(cards, table.places, list(layouts.values()))
    return Report(_normalised_rows(cards), list(layouts), located(warnings, tabs)), pictures


def examine(source: Source, encoder: Callable[[], Encoder]) -> tuple[Report, dict[str, Picture]]:
    """`encoder` is called only for a folder or a zip archive."""
    opened = open_set(source)
    try:
        return _examined(opened._replace(tabs=numbered_apart(opened.tabs)), encoder)
    except BadCardSet as error:
        # A sheet that went unread may be why there are too few cards.
        unread = [warning for warning in opened.warnings if isinstance(warning, Omission)]
        raise BadCardSet(located(error.faults + unread, opened.tabs)) from None


def for_screens() -> Encoder:
    from pondside.cardsets import imaging

    return Encoder(imaging.pixels, imaging.for_screens)


def as_they_are() -> Encoder:
    """For a browser's Python, which has no Pillow. Its page encodes each picture, and empties one that it can't."""

    def taken(data: bytes) -> Picture:
        for start, kind in ((b"\xff\xd8\xff", "jpeg"), (b"\x89PNG", "png"), (b"RIFF", "webp")):
            if data.startswith(start):
                return Picture(data, f"image/{kind}")
        raise Unusable(UNREADABLE)

    return Encoder(lambda _: 0, taken)


def _for_print() -> Encoder:
    from pondside.cardsets import imaging

    return Encoder(imaging.pixels, imaging.for_print)


def check(source: Source) -> Report:
    """Read a set and review it. Raises `BadCardSet`, with every fault, unless some number of players can use it."""
    return examine(source, for_screens)[0]


def check_with_pictures(source: Source) -> tuple[Report, dict[str, Picture]]:
    """As `check`, and the pictures by the names in the rows' `image` cells.

    Each is a JPEG file, or a PNG file if any of it is transparent, and is big enough to print.
    """
    return examine(source, _for_print)


def read(source: Source) -> Rows:
    """The rows of a set, for `pondside.load("top_frog", cards=rows)`. Raises `BadCardSet`."""
    return check(source).rows
