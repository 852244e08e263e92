"""A game as each seat met it, in the steps of the Gymnasium adapter: from one of its choices to the next."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

from pondside.core.encoding import Encoding
from pondside.core.match import Match
from pondside.core.notation import CHANCE
from pondside.core.state import State


class Episode(NamedTuple):
    """Its observations and masks have a row more than its actions. They are deflated, as they are mostly zeros."""

    seat: int
    player: str
    observations: bytes
    masks: bytes
    actions: list[int]
    reward: float
    """For the last step. The others have none."""
    terminated: bool
    """False if the game was cut short."""


class _Deflater:
    """Rows are deflated as they come, since a long game's would fill the memory."""

    def __init__(self) -> None:
        self._stream = zlib.compressobj()
        self._deflated = bytearray()

    def add(self, row: bytes) -> None:
        self._deflated += self._stream.compress(row)

    def end(self) -> bytes:
        return bytes(self._deflated + self._stream.flush())


class _Recorder:
    def __init__(self, encoding: Encoding, seat: int, player: str) -> None:
        self._encoding = encoding
        self._seat = seat
        self._player = player
        self._observations, self._masks = _Deflater(), _Deflater()
        self._actions: list[int] = []

    def _observe(self, state: State, numbers: Sequence[int]) -> None:
        mask = bytearray(self._encoding.num_actions)
        for number in numbers:
            mask[number] = 1
        self._observations.add(self._encoding.observe(state, self._seat).tobytes())
        self._masks.add(bytes(mask))

    def before(self, state: State, action: int) -> None:
        if len(numbers := self._encoding.legal(state, self._seat)) > 1:
            self._observe(state, numbers)
            self._actions.append(self._encoding.number(state, self._seat, action))

    def end(self, state: State, terminated: bool) -> Episode:
        self._observe(state, range(self._encoding.num_actions))  # a policy can't take an empty mask
        observations, masks = self._observations.end(), self._masks.end()
        reward = state.returns()[self._seat]
        return Episode(self._seat, self._player, observations, masks, self._actions, reward, terminated)


def episodes(match: Match, encoding: Encoding, players: dict[int, str]) -> list[Episode]:
    """For these seats, except any that never had a choice. A seat's episode ends as soon as it is out of the game."""
    state, ended = match.game.new_state(), {}
    playing = {seat: _Recorder(encoding, seat, player) for seat, player in players.items()}
    for actor, action in match.actions:
        if actor != CHANCE:
            for seat in playing.keys() & match.game.eliminated(state):
                ended[seat] = playing.pop(seat).end(state, terminated=True)
            if actor in playing:
                playing[actor].before(state, action)
        state.apply_unchecked(actor, action)
    for seat, recorder in playing.items():
        ended[seat] = recorder.end(state, state.is_over() or seat in match.game.eliminated(state))
    return [ended[seat] for seat in sorted(ended) if ended[seat].actions]
