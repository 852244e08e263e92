"""Top Frog's pond drawn in text, as a grid."""

from enum import Enum
from typing import Final

from pondside.core.picture import Line, Span, columns, fitted, length, name_of
from pondside.core.words import Voice
from pondside.games.top_frog.cards.model import CardSet, Frog
from pondside.games.top_frog.rules.config import Config
from pondside.games.top_frog.view import TopFrogView

WIDEST_CELL: Final = 24
WHIRLPOOL: Final = "@"


class Grid(Enum):
    ROOMY = "three lines a space, with rules between the rows"
    RULED = "two lines a space, with rules"
    CLOSE = "two lines a space"
    FLAT = "one line a space, without the frogs' names"


def ink(cards: CardSet, frog: Frog) -> str:
    return "bold" if frog.is_wild else cards.hues.get(frog.colour, frog.colour)


def swarm(gnats: int) -> str:
    return "*" * gnats if gnats < 3 else f"{gnats}*"


def draw_pond(config: Config, view: TopFrogView, voice: Voice, width: int, grid: Grid) -> list[Line]:
    layout = config.layout
    size = max(8, min(WIDEST_CELL, (width - 3) // layout.columns - 1))
    pools = [f" {WHIRLPOOL} " * (column in layout.whirlpool_columns) for column in range(layout.columns)]
    letters = [f" {layout.name(column)[0]}{pool or ' '}" for column, pool in enumerate(pools)]

    def rule(ends: str, marks: list[str]) -> Line:
        return [("  " + ends[0] + ends[1].join(mark.center(size, "─") for mark in marks) + ends[2], "blue")]

    lines = [rule("┌┬┐", letters)]
    for row in range(layout.rows):
        if row and grid in (Grid.ROOMY, Grid.RULED):
            lines.append(rule("├┼┤", [""] * layout.columns))
        cells = [_cell(config.cards, view, voice, row * layout.columns + c, size, grid) for c in range(layout.columns)]
        for number, parts in enumerate(zip(*cells, strict=True)):
            edge = WHIRLPOOL if number == 0 and row in layout.whirlpool_rows else "│"
            line: Line = [("  " if number else f"{row + 1} ", "blue")]
            for column, part in enumerate(parts):
                line += [("│" if column else edge, "blue"), *part]
            lines.append([*line, (edge, "blue")])
    return [*lines, rule("└┴┘", pools)]


def _cell(cards: CardSet, view: TopFrogView, voice: Voice, space: int, size: int, grid: Grid) -> list[Line]:
    card, gnats = view["pond"][space]["card"], [(swarm(view["pond"][space]["gnats"]), "yellow")]
    name: Span = ("Hat coupon" if card == cards.coupon else "", "yellow")
    facts = ["coupon" if card == cards.coupon and grid is Grid.FLAT else ""]
    if card is not None and card != cards.coupon:
        frog = cards.frogs[card]
        weights = "/".join(map(str, frog.weights))
        name = (frog.name, ink(cards, frog))
        facts = [f"{colour} {weights}{points}" for points in (f", {frog.points}pt", "") for colour in _short(frog)]

    def beside(texts: list[str], right: Line) -> Line:
        """The first of the texts that fits, on the left."""
        room = size - 1 - length(right)
        text = next((text for text in texts if columns(text) < room), texts[-1])
        return fitted([(" ", ""), *fitted([(text, name[1])], max(0, room)), *right], size)

    room = size - 2 if grid is Grid.ROOMY else size - 2 - columns(facts[0])
    pawns = _pawns(view, voice, space, room)
    if grid is Grid.FLAT:
        return [beside(facts, gnats + pawns)]
    if grid is Grid.ROOMY:
        return [beside([name[0]], gnats), beside(facts, []), fitted([(" ", ""), *pawns], size)]
    return [beside([name[0]], gnats), beside(facts, pawns)]


def _short(frog: Frog) -> tuple[str, str]:
    return frog.colour, frog.colour[:3]


def _pawns(view: TopFrogView, voice: Voice, space: int, room: int) -> Line:
    """Names in brackets, or where they don't fit, initials. A name such as "Seat 2" gives its number."""
    names = [name_of(voice, seat) for seat, player in enumerate(view["seats"]) if player["space"] == space]
    text = " ".join(names)
    if columns(text) + 2 > room:
        text = "".join(name[-1] if name[-1].isdigit() else name[0] for name in names)
    return [(f"[{text}]", "bold reverse" if "You" in names else "bold")] if names else []
