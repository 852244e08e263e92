"""The pond's shape, and what else the player count decides. Spaces are numbered in reading order."""

from typing import Final, Literal, NamedTuple

Direction = Literal["north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest"]
DIRECTIONS: Final[tuple[Direction, ...]] = ("north", "east", "south", "west")
DIAGONALS: Final[tuple[Direction, ...]] = ("northeast", "southeast", "southwest", "northwest")

STEPS: Final[dict[Direction, tuple[int, int]]] = {
    "north": (-1, 0),
    "east": (0, 1),
    "south": (1, 0),
    "west": (0, -1),
    "northeast": (-1, 1),
    "southeast": (1, 1),
    "southwest": (1, -1),
    "northwest": (-1, -1),
}

FIXED_PLACES: Final = (
    "here",
    "beside",
    "diagonally",
    "in row",
    "in column",
    "in corners",
    "at whirlpools",
    "everywhere",
)


class Landing(NamedTuple):
    space: int
    blocked: bool
    whirlpool: bool


class Layout(NamedTuple):
    rows: int
    columns: int
    whirlpool_rows: tuple[int, ...]
    whirlpool_columns: tuple[int, ...]
    starts: tuple[int, ...]
    """The pawns take these spaces in turn."""
    starts_by_lot: bool
    river: int
    hats: int
    plus_frogs: bool

    def leap(self, space: int, direction: Direction, steps: int = 1, wraps: bool = False) -> Landing:
        """Single steps until one is blocked. With `wraps`, every edge is a whirlpool."""
        down, across = STEPS[direction]
        row, column = divmod(space, self.columns)
        in_line = row in self.whirlpool_rows if across else column in self.whirlpool_columns
        open_edge = wraps or (in_line and direction not in DIAGONALS)
        whirlpool = False
        for step in range(steps):
            if not (0 <= row + down < self.rows and 0 <= column + across < self.columns):
                if not open_edge:
                    return Landing(row * self.columns + column, step == 0, False)
                whirlpool = True
            row, column = (row + down) % self.rows, (column + across) % self.columns
        return Landing(row * self.columns + column, False, whirlpool)

    def beside(self, space: int) -> list[int]:
        """The spaces orthogonally next to this one, not through whirlpools."""
        row, column = divmod(space, self.columns)
        near = ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column))
        return [r * self.columns + c for r, c in near if 0 <= r < self.rows and 0 <= c < self.columns]

    def around(self, place: str, here: int) -> list[int]:
        """The spaces that a card's place means, for the places that don't depend on what is in the pond."""
        if place == "beside":
            return self.beside(here)
        return [space for space in range(self.rows * self.columns) if self._is_in(place, space, here)]

    def _is_in(self, place: str, space: int, here: int) -> bool:
        row, column = divmod(space, self.columns)
        down, across = abs(row - here // self.columns), abs(column - here % self.columns)
        north_or_south, east_or_west = row in (0, self.rows - 1), column in (0, self.columns - 1)
        return {
            "here": space == here,
            "everywhere": space != here,
            "diagonally": down == across == 1,
            "in row": down == 0 and across > 0,
            "in column": across == 0 and down > 0,
            "in corners": north_or_south and east_or_west,
            "at whirlpools": (east_or_west and row in self.whirlpool_rows)
            or (north_or_south and column in self.whirlpool_columns),
        }[place]

    def name(self, space: int) -> str:
        """A column's letter and a row's number, from A1 in the north-west."""
        row, column = divmod(space, self.columns)
        return f"{chr(ord('A') + column)}{row + 1}"


_SMALL: Final = Layout(2, 3, (), (1,), (1, 4), False, river=3, hats=3, plus_frogs=False)
_USUAL: Final = Layout(3, 3, (1,), (1,), (4,), False, river=3, hats=5, plus_frogs=False)
_LARGE: Final = Layout(3, 4, (1,), (1, 2), (5, 6), True, river=4, hats=8, plus_frogs=True)
LAYOUTS: Final = {2: _SMALL, 3: _USUAL, 4: _USUAL._replace(hats=6), 5: _LARGE, 6: _LARGE._replace(hats=9)}
