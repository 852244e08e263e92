"""An encoding as Gymnasium's spaces, and the state for a central critic."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from pondside.adapters.shared import needs_extra
from pondside.core.encoding import Encoding
from pondside.core.floats import Numbers
from pondside.core.state import State

with needs_extra("rl"):
    from gymnasium.spaces import Box


def observation_box(encoding: Encoding) -> Box:
    low, high = np.zeros((2, encoding.size), np.float32)
    for part in encoding.parts:
        low[part.start : part.end], high[part.start : part.end] = part.low, part.high
    return Box(low, high)


class FullState:
    """One seat's observation, and then the private parts of each other seat's, going left. It holds every secret."""

    def __init__(self, encoding: Encoding) -> None:
        self._encoding = encoding
        private = [part for part in encoding.parts if part.name in encoding.private] or encoding.parts
        places = np.concatenate([np.arange(part.start, part.end) for part in private])
        others = [place * encoding.size + places for place in range(1, encoding.players)]
        self._places = np.concatenate([np.arange(encoding.size), *others])

    def box(self) -> Box:
        each, places = observation_box(self._encoding), self._places % self._encoding.size
        return Box(each.low[places], each.high[places])

    def of(self, state: State, seat: int) -> NDArray[Any]:
        encoding = self._encoding
        numbers = Numbers(encoding.players * encoding.size)
        for place in range(encoding.players):
            numbers.origin = place * encoding.size
            encoding.write(state, (seat + place) % encoding.players, numbers)
        return np.take(np.frombuffer(numbers.data, np.float32), self._places)
