"""Fits a decision on one screen: what just happened, the table, and the moves."""

from collections.abc import Iterable
from typing import Final

from pondside.cli.screen import Screen
from pondside.core.picture import Line, flowed, length, paragraph
from pondside.core.terminal import Offer

NEWS_ROWS: Final = 4
"""The picture gives up detail to leave this many rows for what just happened."""


def fit(screen: Screen, pictures: Iterable[list[Line]], menu: list[Offer], news_rows: int, below: int) -> list[Line]:
    """The fullest picture and menu that leave `below` rows free, and if they can, some rows for the news.

    The menu's notes are worth more than news, and less than the details that only the last picture leaves out.
    """
    *usual, last = [(picture, screen.rows(picture)) for picture in pictures]
    noted, bare = with_notes(menu, screen.width), _bare(menu, screen.width)
    hidden: list[Line] = [[("Type moves for the list of moves.", "dim")]]
    tries = [(usual, noted, spare) for spare in range(min(news_rows, NEWS_ROWS), -1, -1)]
    tries += [(usual, bare, 0), ([last], noted, 0), ([last], bare, 0)]
    for choices, moves, spare in tries:
        room = screen.height - below - spare - screen.rows(moves)
        for picture, rows in choices:
            if rows <= room:
                gap: list[Line] = [[]] if rows + 1 < room else []
                return picture + gap + moves
    return last[0] + min(bare, hidden, key=len)


def with_notes(menu: list[Offer], width: int) -> list[Line]:
    """In two columns, or in three if that saves a row."""
    return min((_in_columns(menu, width, width // count) for count in (2, 3)), key=len)


def _in_columns(menu: list[Offer], width: int, column: int) -> list[Line]:
    """A long entry takes several of them."""
    lines: list[Line] = []
    for offer in menu:
        entry = _entry(offer)
        used = length(lines[-1]) if lines else width
        start = -(-(used + 2) // column) * column
        if start + length(entry) <= width:
            lines[-1] += [(" " * (start - used), ""), *entry]
        else:
            lines += [entry] if length(entry) <= width else one_a_line([offer], width)
    return lines


def one_a_line(offers: list[Offer], width: int) -> list[Line]:
    return [line for offer in offers for line in paragraph(_entry(offer)[:2], offer.note, width, "dim")]


def _entry(offer: Offer) -> Line:
    return [(offer.label, "bold cyan"), (": " if offer.note else "", ""), (offer.note, "dim")]


def _bare(menu: list[Offer], width: int) -> list[Line]:
    return flowed([], (_entry(offer)[:1] for offer in menu), width, ", ")
