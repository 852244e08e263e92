"""One learner's game against bots, played from one of its choices to the next without leaving compiled code."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from pondside.core.dice import Dice
from pondside.core.encoding import Encoding
from pondside.core.floats import Numbers
from pondside.core.native import i64, mypyc_attr
from pondside.core.notation import CHANCE
from pondside.core.state import State

if TYPE_CHECKING:
    from pondside.core.game import Game


@mypyc_attr(allow_interpreted_subclasses=True)
class Solo:
    """Nobody is asked who has only one legal action.

    Seats that are due together are asked in an order drawn once for the game.
    """

    def __init__(self, game: Game, encoding: Encoding, seat: int, bots: list[Any], seed: int, max_steps: int) -> None:
        """`bots` begin on the learner's left. Each is a function from a perspective to a move, or None for random."""
        self.state: State = game.new_state()
        self.actions: list[tuple[int, int]] = []
        self.seat = seat
        self.terminated = False
        """Whether the game is over, or the learner is out of it."""
        self.truncated = False
        self._encoding = encoding
        self._bots = bots
        self._dice = Dice(seed)
        self._steps_left: i64 = max_steps
        self._legal: list[int] = []
        self._numbers: list[int] = []
        self._order: list[int] = []
        for other in range(game.players):
            self._order.insert(self._dice.below(other + 1), other)
        self._play_on()

    def step(self, number: int) -> bool:
        """Play the action with this number, or a random one if that is illegal. Gives whether the episode has ended."""
        numbers, self._numbers = self._numbers, []
        if not numbers:
            raise RuntimeError("this game can't go on: call reset()")
        place: int = numbers.index(number) if number in numbers else self._dice.below(len(numbers))
        self._apply(self.seat, self._legal[place])
        self._play_on()
        return self.terminated or self.truncated

    def write(self, row: int, observations: Numbers, masks: bytearray) -> None:
        """Fill in one row of each. After the end every action is allowed, as a policy can't take an empty mask."""
        encoding = self._encoding
        observations.origin = row * encoding.size
        encoding.write(self.state, self.seat, observations)
        start = row * encoding.num_actions
        if self.terminated or self.truncated:
            masks[start : start + encoding.num_actions] = b"\1" * encoding.num_actions
            return
        for number in self._numbers:
            masks[start + number] = 1

    def _play_on(self) -> None:
        state, seat = self.state, self.seat
        while True:
            actor = state.first_due()
            if actor == CHANCE:
                outcome = state.random_outcome(self._dice)
                state.apply_unchecked(CHANCE, outcome, None)
                self.actions.append((CHANCE, outcome))
                continue
            self.terminated = actor < 0 or state.is_eliminated(seat)
            self.truncated = not self.terminated and self._steps_left == 0
            if self.terminated or self.truncated:
                return
            actor = self._next_due()
            if actor != seat:
                self._apply(actor, self._choice_of(actor))
                continue
            self._legal = state.seat_actions(seat)
            if len(self._legal) > 1:
                self._numbers = [self._encoding.number(state, seat, action) for action in self._legal]
                return
            self._apply(seat, self._legal[0])

    def _next_due(self) -> int:
        for seat in self._order:
            if self.state.is_due(seat):
                return seat
        raise AssertionError("a seat is due")

    def _choice_of(self, seat: int) -> int:
        bot = self._bots[(seat - self.seat) % len(self._order) - 1]
        if bot is None:
            return self.state.random_action(seat, self._dice)
        legal = self.state.seat_actions(seat)
        return legal[0] if len(legal) == 1 else int(bot(self.state.perspective(seat)))

    def _apply(self, seat: int, action: int) -> None:
        self.state.apply_unchecked(seat, action, None)
        self.actions.append((seat, action))
        self._steps_left -= 1
