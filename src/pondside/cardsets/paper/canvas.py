"""What a card, a token or a page of rules is drawn on. All lengths are in millimetres."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from pondside.cardsets.paper import art, lettering
from pondside.cardsets.pictures import Picture

INK: Final = art.paint("ink")
WHITE: Final = "#ffffff"
POINT: Final = 25.4 / 72
_LEADING: Final = 1.22


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def attributes(self) -> str:
        return f'x="{self.x:g}" y="{self.y:g}" width="{self.width:g}" height="{self.height:g}"'


class Paragraph(NamedTuple):
    text: str
    size: float
    """In points."""
    bold: bool = False
    colour: str = INK
    centred: bool = True
    marker: str = ""
    """A list's number, which hangs before the text."""
    gap: float = 0.3
    """The space above it, in ems."""


class Line(NamedTuple):
    """Users' text is only ever here, and never among a canvas's shapes."""

    text: str
    x: float
    baseline: float
    room: float
    """How wide it may be."""
    size: float
    bold: bool
    colour: str
    centred: bool
    right_to_left: bool


def _set(paragraphs: Sequence[Paragraph], x: float, room: float, scale: float) -> tuple[list[Line], float]:
    """The lines from a top of 0, and their height."""
    lines: list[Line] = []
    y = 0.0
    for text, points, bold, colour, centred, marker, gap in paragraphs:
        size = points * POINT * scale
        indent = 1.7 * size if marker else 0
        y += gap * size if lines else 0
        style = (size, bold, colour, centred, lettering.is_right_to_left(text))
        if marker:
            lines.append(Line(marker, x, y + 0.95 * size, indent, *style))
        for words in lettering.wrapped(text, (room - indent) / size, bold):
            lines.append(Line(words, x + indent, y + 0.95 * size, room - indent, *style))
            y += _LEADING * size
    return lines, y


def height_of(paragraphs: Sequence[Paragraph], room: float) -> float:
    return _set([each for each in paragraphs if each.text], 0, room, 1)[1]


@dataclass(eq=False)
class Canvas:
    """Shapes, then a picture, then text."""

    width: float
    height: float
    background: str = WHITE
    """It also fills the bleed."""
    shapes: list[str] = field(default_factory=list)
    picture: tuple[Picture, Box] | None = None
    lines: list[Line] = field(default_factory=list)

    def rectangle(self, box: Box, fill: str, radius: float = 0, stroke: str = "none", line: float = 0.4) -> None:
        paint = f'fill="{fill}" stroke="{stroke}" stroke-width="{line:g}"'
        self.shapes.append(f'<rect {box.attributes()} rx="{radius:g}" {paint}/>')

    def draw(self, shapes: str, view: Box, box: Box) -> None:
        """Fit the part `view` of some SVG into the middle of `box`."""
        scale = min(box.width / view.width, box.height / view.height)
        x = box.x + box.width / 2 - scale * (view.x + view.width / 2)
        y = box.y + box.height / 2 - scale * (view.y + view.height / 2)
        self.shapes.append(f'<g transform="translate({x:.3f} {y:.3f}) scale({scale:.4f})">{shapes}</g>')

    def icon(self, drawing: art.Drawing, box: Box, turn: int = 0, line: float = 2) -> None:
        self.draw(art.svg(drawing, f"rotate({turn} 20 20)", line), Box(0, 0, 40, 40), box)

    def emblem(self, coat: art.Coat, box: Box) -> None:
        shapes = art.svg([[coat.emblem, "none"], [coat.emblem, coat.skin, "none"]], line=2.4) + coat.pattern
        self.draw(shapes, Box(-10, -10, 20, 20), box)

    def write(self, paragraphs: Sequence[Paragraph], box: Box, from_top: bool = False) -> float:
        """The text is made as much smaller as it must be to fit. Gives the share of its size that it kept."""
        paragraphs, scale = [each for each in paragraphs if each.text], 1.0
        while True:
            lines, height = _set(paragraphs, box.x, box.width, scale)
            if height <= box.height + 1e-6:
                break
            scale *= 0.96
        top = box.y if from_top else box.y + (box.height - height) / 2
        self.lines += [line._replace(baseline=top + line.baseline) for line in lines]
        return scale

    def label(self, text: str, size: float, box: Box, colour: str = INK, bold: bool = True) -> None:
        """One line in the middle of the box, made smaller if it must be."""
        size = min(size, 0.99 * box.width / (lettering.width(text, bold) or 1) / POINT)
        self.write([Paragraph(text, size, bold, colour)], box)

    def svg(self) -> str:
        """The background and the shapes."""
        return f'<rect width="{self.width:g}" height="{self.height:g}" fill="{self.background}"/>{"".join(self.shapes)}'
