"""Text pictures of a table, as lines of inked spans. Whoever shows one decides what an ink looks like."""

from collections.abc import Sequence

Span = tuple[str, str]
"""Text and its ink: "" for plain, "bold", "dim", or a colour's name."""

Line = list[Span]


def plain(lines: Sequence[Line]) -> str:
    """The picture without its inks."""
    return "\n".join("".join(text for text, _ in line).rstrip() for line in lines)


def spaced(spans: Sequence[Span], gap: str = " ") -> Line:
    """The spans with a gap between each two."""
    return [part for span in spans for part in ((gap, ""), span)][1:]


def fitted(line: Line, width: int) -> Line:
    """The line cut or padded to exactly `width` characters."""
    kept: Line = []
    for text, ink in line:
        kept.append((text[:width], ink))
        width -= len(kept[-1][0])
    return [*kept, (" " * width, "")]


def cards(faces: Sequence[Span], per_row: int = 13) -> list[Line]:
    """Small framed cards, side by side."""
    lines: list[Line] = []
    for start in range(0, len(faces), per_row):
        row = faces[start : start + per_row]
        lines.append(spaced([("┌───┐", ink) for _, ink in row]))
        lines.append(spaced([(f"│{text:^3}│", ink) for text, ink in row]))
        lines.append(spaced([("└───┘", ink) for _, ink in row]))
    return lines
