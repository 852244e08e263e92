"""The master's two small networks: a policy that scores moves, and a value that judges a position.

The policy reads the position once. It then reads each move beside what it made of the position, so it serves any number
of moves, and any card set. `lab/training/model.py` is the same in PyTorch.
"""

from collections.abc import Callable, Mapping
from math import exp
from typing import Final, final

from pondside.core.layers import BLOCK, MAX_INPUTS, ONE, WEIGHT_ONE, Layer, LongLayer, PairedLayer
from pondside.core.native import i64, is_compiled
from pondside.core.tensors import Tensor

LayerKind = Callable[[list[list[int]], list[int]], Layer]

QUICKEST: Final[LayerKind] = PairedLayer if is_compiled() else LongLayer
UNIT: Final = 1 / (ONE * WEIGHT_ONE)
SUREST: Final = 30.0
"""The log-odds of a win are cut off here."""


@final
class Network:
    """Raises ValueError if the tensors don't make such a network, for so many features."""

    def __init__(
        self, tensors: Mapping[str, Tensor], position_size: int, move_size: int, kind: LayerKind = QUICKEST
    ) -> None:
        self._position = _layer(tensors, "position", position_size, kind)
        self._context = _layer(tensors, "context", self._position.width, kind)
        self._move = _layer(tensors, "move", move_size, kind)
        self._mix = _layer(tensors, "mix", self._move.width, kind)
        self._score = _values(tensors, "score.weight", (1, self._mix.width))
        self._liking: i64 = _values(tensors, "liking.weight", (1, 1))[0]
        self._survey = _layer(tensors, "survey", position_size, kind)
        self._judge = _layer(tensors, "judge", self._survey.width, kind)
        self._win = _values(tensors, "win.weight", (1, self._judge.width))
        self._win_bias: i64 = ONE * _values(tensors, "win.bias", (1,))[0]
        if self._context.width != self._move.width or 2 * self._position.width + move_size > 2 * MAX_INPUTS:
            raise ValueError("its layers don't fit together")

    def scores(self, position: bytes, moves: bytes) -> list[float]:
        """How good each move is. Only the gaps between them mean anything."""
        move, mix, scores = self._move, self._mix, []
        context = self._context.follow(self._position.read(self._position.bias, position, 0))
        first: i64 = 0
        while first < len(moves):
            liking: i64 = moves[first]
            learned = mix.weigh(mix.follow(move.read(context, moves, first)), self._score)
            scores.append(UNIT * float(learned + self._liking * ((liking ^ 128) - 128)))
            first += move.inputs
        return scores

    def chance(self, position: bytes) -> float:
        """Of winning the whole game."""
        verdict = self._judge.follow(self._survey.read(self._survey.bias, position, 0))
        odds = UNIT * float(self._win_bias + self._judge.weigh(verdict, self._win))
        return 1 / (1 + exp(-max(-SUREST, min(odds, SUREST))))


def _values(tensors: Mapping[str, Tensor], name: str, shape: tuple[int, ...]) -> list[int]:
    if name not in tensors or tensors[name].shape != shape:
        raise ValueError(f"it has no {name} of the shape {list(shape)}")
    return tensors[name].values


def _layer(tensors: Mapping[str, Tensor], name: str, inputs: int, kind: LayerKind) -> Layer:
    width = len(tensors[f"{name}.weight"].values) // inputs if f"{name}.weight" in tensors else 0
    weights = _values(tensors, f"{name}.weight", (width, inputs))
    if width % BLOCK or width > MAX_INPUTS:
        raise ValueError(f"{name} has {width} units, which isn't a multiple of {BLOCK} below {MAX_INPUTS}")
    bias = [0] * width if name == "move" else _values(tensors, f"{name}.bias", (width,))
    return kind([weights[first::inputs] for first in range(inputs)], bias)
