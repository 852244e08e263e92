"""Works out from a block's header which column holds what, and names those that aren't read."""

import re
from collections import defaultdict
from difflib import get_close_matches
from typing import Final, NamedTuple

from pondside.cardsets.art import art_columns
from pondside.cardsets.blocks import Block
from pondside.cardsets.grid import Omission, heading, plain_number
from pondside.core.errors import shown
from pondside.core.words import listed
from pondside.games.top_frog.cards.faults import Fault
from pondside.games.top_frog.cards.parse.row import MAX_COPIES, RULE_COLUMNS, TYPES

_NEEDED: Final = ("type", "name", "colour", "weight", "points", "power", "effect")
_OF_EVERY_TYPE: Final = ("type", "name", "effect", "credit")
_MISTAKEN_FOR: Final = {"when": ("trigger", "timing")}
"""Were these taken for notes, the set would load and be wrong."""
_NUMBER_SIGN: Final = r"(?:#|n[or]?\.?|n[°º]|№|num\.?|number)"
_COPIES: Final = re.compile(
    rf"(?:{_NUMBER_SIGN} ?)?(?:of )?(?:copies|(?:card )?count|qty\.?|quantity|amount)(?: in (?:the )?deck)?"
)
_PERHAPS_COPIES: Final = re.compile(
    rf"{_NUMBER_SIGN}|(?:{_NUMBER_SIGN} )?(?:(?:of )?cards|in (?:the )?deck)|copy|how many\??|[x\xd7]"
)
"""Such a column may also number the cards, or hold notes."""


class Columns(NamedTuple):
    at: dict[str, int]
    """The place of each column that bears on the rules."""
    art: dict[str, int]
    faults: list[Fault]
    warnings: list[Fault]


def _texts(block: Block, place: int) -> list[str]:
    """A column's cells, as far as they can be read."""
    return [heading(line.cells[place]) if place < len(line.cells) else "" for line in block.lines]


def _letter(place: int) -> str:
    return (_letter(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)


def _numbers(block: Block, place: int) -> list[tuple[str, int]]:
    """For each card with anything in this column, its type and that number, or 0 if it is none."""
    headings = block.headings()
    kinds = _texts(block, headings.index("type")) if "type" in headings else [""] * len(block.lines)
    return [
        (kind or block.kind, int(cell) if cell.isdecimal() else 0)
        for kind, cell in zip(kinds, map(plain_number, _texts(block, place)), strict=True)
        if cell and (kind or block.kind) in TYPES
    ]


def _are_counts(numbers: list[tuple[str, int]]) -> bool:
    """Cards' own numbers are different within a type, but for a slip or two. Counts repeat."""
    possible = [each for each in numbers if 0 < each[1] <= MAX_COPIES]
    return 2 * len(possible) > len(numbers) and 4 * (len(possible) - len(set(possible))) > len(possible)


def _counting(blocks: list[Block]) -> set[str]:
    """The headings such as # that stand over counts. One block may have too few cards to tell by."""
    numbers = defaultdict[str, list[tuple[str, int]]](list)
    for block in blocks:
        for text, place in {text: place for place, text in enumerate(block.headings())}.items():
            if _PERHAPS_COPIES.fullmatch(text):
                numbers[text] += _numbers(block, place)
    return {text for text in numbers if _are_counts(numbers[text])}


def _wanted(block: Block, is_alone: bool) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The columns that the block's cards may use, and those that its header must have."""
    headings = block.headings()
    if is_alone and ("type" in headings or not block.kind):
        return RULE_COLUMNS, _NEEDED
    kinds = {block.kind, *(_texts(block, headings.index("type")) if "type" in headings else [])} & TYPES.keys()
    used = (*_OF_EVERY_TYPE, *(column for kind in kinds for column in TYPES[kind]))
    of_frogs = ("colour", "weight", "points") if "weight" in used else ()
    return used, ("name", *of_frogs, *(["type"] if not block.kind else []), *(["effect"] if kinds - {"colour"} else []))


def _header_faults(block: Block, at: dict[str, int], others: list[str], is_alone: bool) -> list[Fault]:
    headings, row = block.headings(), block.header.number
    used, needed = _wanted(block, is_alone)
    faults = []
    for column in RULE_COLUMNS:
        if headings.count(column) > 1:
            faults.append(Fault(row, column, "the header has this column twice", "rename one of them"))
        elif column not in at and column in used:
            near = get_close_matches(column, others, 1, 0.7)
            if near := near or [text for text in others if text in _MISTAKEN_FOR.get(column, ())]:
                faults.append(Fault(row, column, f"unknown column {shown(near[0])}", f"did you mean {column!r}?"))
            elif column in needed:
                faults.append(Fault(row, column, "the header lacks this column", "add it"))
    return faults


def _columns(block: Block, counting: set[str], is_alone: bool) -> Columns:
    headings, warnings = block.headings(), list[Fault]()
    row = None if is_alone else block.header.number
    at: dict[str, int] = {column: headings.index(column) for column in RULE_COLUMNS if column in headings}
    counts = [*filter(_COPIES.fullmatch, headings), *(text for text in headings if text in counting)]
    if "copies" not in at and counts:
        at["copies"] = headings.index(counts[0])
        if counts[0] in counting:
            message = f"the column {shown(counts[0])} was read as the number of copies"
            warnings.append(Fault(row, "", message, "if it isn't, rename it"))
    art = art_columns(headings)
    unread = {
        place: shown(text) if text else _letter(place)
        for place, text in enumerate(headings)
        if place not in (at | art).values() and (text or any(_texts(block, place)))
    }
    if notes := [name if headings[place] else f"column {name}" for place, name in unread.items()]:
        warnings.append(Fault(row, "", f"taken as notes, and not read: {listed(notes)}"))
    for place, name in unread.items():
        if "copies" not in at and (_PERHAPS_COPIES.fullmatch(headings[place]) or _are_counts(_numbers(block, place))):
            message = f"each card has one copy, since the column {name} wasn't taken for the number of copies"
            warnings.append(Omission(row, "", message, "if it is, give it the heading 'copies'"))
    others = [headings[place] for place in unread if headings[place]]
    return Columns(at, art, _header_faults(block, at, others, is_alone), warnings)


def find_columns(blocks: list[Block]) -> list[Columns]:
    counting = _counting(blocks)
    return [_columns(block, counting, len(blocks) == 1) for block in blocks]
