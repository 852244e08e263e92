"""Text pictures of a table, as lines of inked spans. Whoever shows one decides what an ink looks like."""

from collections.abc import Iterable, Sequence
from typing import Final
from unicodedata import category, east_asian_width

from pondside.core.words import Voice

Span = tuple[str, str]
"""Text and its ink: "" for plain, "bold", "dim", or a colour's name."""

Line = list[Span]

WIDTH: Final = 79
"""The most columns that a picture takes."""
NAME_WIDTH: Final = 12


def plain(lines: Sequence[Line]) -> str:
    """The picture without its inks."""
    return "\n".join("".join(text for text, _ in line).rstrip() for line in lines)


def columns(text: str) -> int:
    """How wide the text is in a terminal.

    >>> columns("Zoe\\u0308"), columns("小蛙")
    (3, 4)
    """
    if text.isascii():
        return len(text)
    return sum(2 if east_asian_width(c) in "WF" else 1 for c in text if category(c) not in ("Mn", "Me", "Cf"))


def length(line: Line) -> int:
    return sum(columns(text) for text, _ in line)


def clipped(text: str, width: int) -> str:
    while text and columns(text) > width:
        text = text[:-1]
    return text


def spaced(spans: Sequence[Span], gap: str = " ") -> Line:
    """The spans with a gap between each two."""
    return [part for span in spans for part in ((gap, ""), span)][1:]


def fitted(line: Line, width: int) -> Line:
    """The line cut or padded to exactly `width` columns."""
    kept: Line = []
    for text, ink in line:
        kept.append((clipped(text, width), ink))
        width -= columns(kept[-1][0])
    return [*kept, (" " * width, "")]


def flowed(lead: Line, items: Iterable[Line], width: int, gap: str = " ") -> list[Line]:
    """The items after the lead, with gaps between them, going on to indented lines where they must."""
    lines, between = [list(lead)], ""
    for item in items:
        if between and length(lines[-1]) + len(between) + length(item) + len(gap.rstrip()) > width:
            lines[-1].append((between.rstrip(), ""))
            lines.append([("    ", ""), *item])
        else:
            lines[-1] += [(between, ""), *item]
        between = gap
    return lines


def paragraph(lead: Line, text: str, width: int, ink: str = "") -> list[Line]:
    return flowed(lead, ([(word, ink)] for word in text.split()), width)


def name_of(voice: Voice, seat: int) -> str:
    """What a picture calls a seat."""
    return "You" if seat == voice.listener else clipped(voice.names[seat], NAME_WIDTH)


def name_tags(voice: Voice, players: int, turn: int | None = None) -> list[Line]:
    """Each seat's name, all equally wide. With a turn, an arrow marks that seat."""
    names = [name_of(voice, seat) for seat in range(players)]
    arrows = ["" if turn is None else "▶ " if seat == turn else "  " for seat in range(len(names))]
    width = max(map(columns, names)) + len(arrows[0]) + 1
    return [fitted([(arrow + name, "bold")], width) for arrow, name in zip(arrows, names, strict=True)]


def cards(faces: Sequence[Span], width: int = WIDTH) -> list[Line]:
    """Small framed cards, side by side."""
    lines: list[Line] = []
    per_row = max(1, (width + 1) // 6)
    for start in range(0, len(faces), per_row):
        row = faces[start : start + per_row]
        lines.append(spaced([("┌───┐", ink) for _, ink in row]))
        lines.append(spaced([(f"│{text:^3}│", ink) for text, ink in row]))
        lines.append(spaced([("└───┘", ink) for _, ink in row]))
    return lines
