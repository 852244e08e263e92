"""Divides a set's tabs into blocks: a header, and the rows under it. Most sets are one block."""

import re
from itertools import zip_longest
from typing import Final, NamedTuple

from pondside.cardsets.grid import FULL_HEADER, FileRow, Omission, Tab, columns_named, header_at, heading
from pondside.cardsets.limits import MAX_HEADERS
from pondside.core.words import counted
from pondside.games.top_frog.cards.faults import Fault, refusal
from pondside.games.top_frog.cards.parse.row import RULE_COLUMNS, TYPES
from pondside.i18n import say

_TITLES: Final = {
    title.replace(" ", "") + ending: kind
    for title, kind in ({kind: kind for kind in TYPES} | {"pad": "lily pad", "color": "colour"}).items()
    for ending in ("", "s", "es")
}
_IDLE_WORDS: Final = re.compile(r"\b(?:cards?|deck|list|my|our|purple(?= [ab])|sheet|table|the)\b")


class Block(NamedTuple):
    header: FileRow
    lines: list[FileRow]
    kind: str
    """The type of card that its title names, or ""."""
    is_main: bool
    """Whether it has its tab's fullest header, or follows that one. A set may have other blocks that are only notes."""

    def headings(self) -> list[str]:
        return list(map(heading, self.header.cells))


def type_named(title: str) -> str:
    """The type of card that a tab or a block with this title holds, or "".

    >>> [type_named(title) for title in ("Hats", "2. Lily-pad cards", "bonuses.csv", "Old hats")]
    ['hat', 'lily pad', 'bonus', '']
    """
    words = re.sub(r"\.(?:[ct]sv|xlsx)$|[\W\d_]+", " ", title[:100].casefold())
    return _TITLES.get(_IDLE_WORDS.sub("", words).replace(" ", ""), "")


def _titled(line: FileRow) -> str:
    filled = [cell for cell in line.cells if not isinstance(cell, str) or cell.strip()]
    return type_named(filled[0]) if len(filled) == 1 and isinstance(filled[0], str) else ""


def _is_header(line: FileRow) -> bool:
    """A frog may be named Power and have a weight power, but then its row has a type too."""
    return columns_named(line) > 0 and not (TYPES.keys() - RULE_COLUMNS).intersection(map(heading, line.cells))


def _repeats(header: FileRow, earlier: FileRow) -> bool:
    pairs = zip_longest(map(heading, header.cells), map(heading, earlier.cells), fillvalue="")
    return all(text in ("", before) for text, before in pairs)


def _blocks(tab: Tab, warnings: list[Fault]) -> list[Block]:
    start, lines = header_at(tab.lines), tab.lines
    assert start is not None
    is_full = columns_named(lines[start]) >= FULL_HEADER
    blocks: list[Block] = []
    rows: list[FileRow] = []
    above = rows
    for place, line in enumerate(lines):
        if place != start and not _is_header(line):
            rows.append(line)
            continue
        kind = _titled(rows[-1]) if rows else ""
        if kind:
            rows.pop()
        if kind or not blocks or place == start or not _repeats(line, blocks[-1].header):
            blocks.append(Block(line, rows := [], kind or type_named(tab.title), is_full and place >= start))
    headings = blocks[0].headings()
    if "type" in headings:
        at = headings.index("type")
        if cards := [line for line in above if line.cells[at + 1 :] and heading(line.cells[at]) in TYPES]:
            message = f"{counted(len(cards), 'card')} above the header went unread"
            warnings.append(Omission(cards[0].number, "", message, "move the header to the top"))
    return blocks


def find_blocks(tabs: list[Tab], warnings: list[Fault]) -> list[Block]:
    """Each tab has a header. A block whose cards have no type is left out with a warning, unless it is all there is."""
    if not tabs:
        raise refusal(
            say("upload-no-header"),
            say("upload-try-header", detail=", ".join(RULE_COLUMNS)),
        )
    blocks = [block for tab in tabs for block in _blocks(tab, warnings)]
    if len(blocks) > MAX_HEADERS:
        raise refusal(say("upload-set-over-headers", most=MAX_HEADERS), say("upload-try-one-header"))
    kept = [block for block in blocks if block.kind or block.is_main or "type" in block.headings()] or blocks
    for block in blocks:
        if block not in kept and block.lines:
            message = f"{counted(len(block.lines), 'row')} under this header went unread, for want of a type"
            advice = "add a type column, or name the sheet after its type of card, as in Hats"
            warnings.append(Omission(block.header.number, "", message, advice))
    return kept
