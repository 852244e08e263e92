"""Lays the guide, the cards and the tokens out on pages, with cut marks, bleed and backs."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from pondside.cardsets.paper.canvas import Box, Canvas
from pondside.cardsets.paper.components import Components
from pondside.cardsets.paper.faces import CARD, TOKEN, Face

Size = tuple[float, float]

_MARGIN: Final = 5
"""What a printer may fail to reach."""
_MARK: Final = 4
_BACK_SLACK: Final = 2
"""How far the backs' background reaches past the cut at least, since no printer lines up two sides exactly."""
_FEWEST_GNATS: Final = {1: 30, 5: 8}


class Placed(NamedTuple):
    canvas: Canvas
    x: float
    y: float
    """Of its middle."""
    turn: int = 0
    """Clockwise, in degrees."""
    kind: str = ""
    face: Face | None = None


class Page(NamedTuple):
    size: Size
    ground: str
    """SVG for the bleed and the cut marks."""
    placed: list[Placed]


class _Grid(NamedTuple):
    """Cells in the middle of a page. It is its own mirror image, so both sides of a sheet share it."""

    size: Size
    piece: Size
    """As it lies on the page."""
    bleed: float
    turn: int

    @property
    def shape(self) -> list[int]:
        """Columns and rows."""
        return [int((self.size[way] - 2 * _MARGIN) / (self.piece[way] + 2 * self.bleed)) for way in (0, 1)]

    @property
    def cells(self) -> int:
        return self.shape[0] * self.shape[1]

    def middles(self, way: int) -> list[float]:
        count, step = self.shape[way], self.piece[way] + 2 * self.bleed
        return [self.size[way] / 2 + (place - (count - 1) / 2) * step for place in range(count)]

    def _marks(self) -> str:
        xs, ys = (
            sorted({round(at + side * self.piece[way] / 2, 3) for at in self.middles(way) for side in (-1, 1)})
            for way in (0, 1)
        )
        clear = min(self.bleed, 1) + 0.5
        path = "".join(f"M{x:g} {ys[0] - clear:g}v-{_MARK}M{x:g} {ys[-1] + clear:g}v{_MARK}" for x in xs)
        path += "".join(f"M{xs[0] - clear:g} {y:g}h-{_MARK}M{xs[-1] + clear:g} {y:g}h{_MARK}" for y in ys)
        return f'<path d="{path}" fill="none" stroke="#000" stroke-width=".2"/>'

    def _page(self, placed: list[Placed], reach: float) -> Page:
        ground, (width, height) = Canvas(*self.size), self.piece
        for each in placed:
            box = Box(each.x - width / 2, each.y - height / 2, width, height)
            ground.rectangle(box.grown(reach), each.canvas.background)
        return Page(self.size, "".join(ground.shapes) + self._marks(), placed)

    def sheets(self, pieces: Sequence[tuple[str, Face, Canvas | None]]) -> Iterator[tuple[Page, Page]]:
        """Each front with its back, for a sheet that is turned over on its long edge."""
        spots = [(x, y) for y in self.middles(1) for x in self.middles(0)]
        for start in range(0, len(pieces), self.cells):
            fronts, backs = [], []
            for (kind, face, back), (x, y) in zip(pieces[start : start + self.cells], spots, strict=False):
                fronts.append(Placed(face.canvas, x, y, self.turn, kind, face))
                backs += [Placed(back, self.size[0] - x, y, -self.turn)] if back else []
            reverse = self._page(backs, max(self.bleed, _BACK_SLACK)) if backs else Page(self.size, "", [])
            yield self._page(fronts, self.bleed), reverse


def _tokens(parts: Components, on_a_page: int) -> list[tuple[str, Face, None]]:
    """More gnats fill the last page."""
    kinds = {
        "pawn": parts.pawns,
        "whirlpool": parts.whirlpools,
        "tongue": parts.tongues,
        "direction": [face for ways in parts.directions for face in ways],
    }
    spare = -(sum(map(len, kinds.values())) + sum(_FEWEST_GNATS.values())) % on_a_page
    kinds["gnats"] = [parts.gnats[5]] * (_FEWEST_GNATS[5] + spare // 4)
    kinds["gnats"] += [parts.gnats[1]] * (_FEWEST_GNATS[1] + spare - spare // 4)
    return [(kind, face, None) for kind, faces in kinds.items() for face in faces]


def pages(parts: Components, size: Size, bleed: float = 0, backs: bool = False) -> list[Page]:
    """With `backs`, the odd pages are the fronts of sheets. Cards lie on their sides if more fit that way."""
    grid = max(_Grid(size, CARD, bleed, 0), _Grid(size, (CARD[1], CARD[0]), bleed, 90), key=lambda each: each.cells)
    small = _Grid(size, (TOKEN, TOKEN), 0, 0)
    sheets = [
        *grid.sheets([(pile.kind, face, pile.back) for pile in parts.piles for face in pile.cards]),
        *small.sheets(_tokens(parts, small.cells)),
    ]
    found = [Page(size, "", [Placed(side, size[0] / 2, size[1] / 2, kind="guide")]) for side in parts.guide]
    found += [page for sheet in sheets for page in sheet[: 1 + backs]]
    return found if found[-1].placed else found[:-1]
