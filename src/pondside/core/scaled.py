"""Encodings whose values all lie between -1 and 1."""

from __future__ import annotations

from abc import abstractmethod
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Final, final

from pondside.core.encoding import Encoding
from pondside.core.floats import Numbers, packed
from pondside.core.native import i64, mypyc_attr

if TYPE_CHECKING:
    from pondside.core.game import Game

MOST: Final = 255
"""A count that the rules don't bound is cut off here."""
GUESSES: Final = Random(0)
"""Makes up the secrets of a sampled state. No observation depends on them."""


def squashed(count: float, half: float) -> float:
    """A count brought between -1 and 1, so that small ones stay well apart and large ones still differ.

    >>> [squashed(count, half=3) for count in (-1, 0, 1, 3, 9)]
    [-0.25, 0.0, 0.25, 0.5, 0.75]
    """
    return count / (abs(count) + half)


@final
class Scale:
    """Writes whole numbers into one part. `values` are what the numbers from `low` upwards become."""

    def __init__(self, start: i64, low: i64, values: list[float]) -> None:
        self._start = start
        self._low = low
        self._high: i64 = low + len(values) - 1
        self._floats = packed(values)

    def put(self, out: Numbers, place: i64, number: i64) -> None:
        if number:
            out.copy(self._start + place, self._floats, max(self._low, min(number, self._high)) - self._low)


@mypyc_attr(allow_interpreted_subclasses=True)
class ScaledEncoding(Encoding):
    """A game supplies only `_write_state`. A view is encoded through a state that is sampled from it."""

    version: ClassVar[int] = 2

    def __init__(self, game: Game, num_actions: int) -> None:
        super().__init__(game.players, num_actions)
        self._game = game

    def share(self, name: str, shape: tuple[int, ...], meaning: str, whole: int) -> Scale:
        """Make room for numbers from 0 to `whole`, each divided by that."""
        start = self.add(name, shape, f"{meaning}: n/{whole}")
        return Scale(start, 0, [number / whole for number in range(whole + 1)])

    def count(self, name: str, shape: tuple[int, ...], meaning: str, half: int, signed: bool = False) -> Scale:
        """Make room for counts that are `squashed`."""
        start = self.add(name, shape, f"{meaning}: n/({'|n|' if signed else 'n'}+{half})", 1, -1 if signed else 0)
        low = -MOST if signed else 0
        return Scale(start, low, [squashed(number, half) for number in range(low, MOST + 1)])

    def _write(self, view: Any, own: int, out: Numbers) -> None:
        self._write_state(self._game.sample(view, GUESSES), own, out)

    @abstractmethod
    def _write_state(self, state: Any, own: int, out: Numbers) -> None:
        """Fill in the game's parts, reading only what the seat may know."""

    def __reduce__(self) -> tuple[Any, ...]:
        return self._game.encoding, (self.version,)

    def __deepcopy__(self, memo: dict[int, Any]) -> ScaledEncoding:
        return self
