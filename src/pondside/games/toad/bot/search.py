"""Toad for the search: it deals hands that fit the others' play, and plays each deal to the end of the hand."""

from math import pow, sqrt
from random import Random
from typing import Final, cast

from pondside.core.bot import SearchProblem
from pondside.core.dice import Dice
from pondside.core.native import i64
from pondside.core.perspective import Perspective
from pondside.core.state import State
from pondside.games.toad.bot import policy
from pondside.games.toad.bot.hand_value import KINDS, HandEvaluator
from pondside.games.toad.bot.inference import RivalModel
from pondside.games.toad.bot.weights import TUNED
from pondside.games.toad.notation import DISCARD, DRAW, KEEP, TAKE, card_set
from pondside.games.toad.position import Phase
from pondside.games.toad.rules import ToadState

MOST_CANDIDATES: Final = 4
OUT_OF_REACH: Final = 0.35
"""A move whose value is this far below the best isn't searched."""

# Fitted to games between `normal` bots.
STEEPNESS: Final = 1.2
FIRST_TURN: Final = 0.08
"""What moving first in the next hand is worth, in lives."""


def game_chance(lives: list[int], first: int, seat: int, steepness: float, first_turn: float) -> float:
    """The chance of winning the game, between two hands. The more lives are left, the more each one counts."""
    power = steepness * sqrt(sum(lives) / (len(lives) - lives.count(0)))
    total = own = 0.0
    for other, left in enumerate(lives):
        strength = pow(left + (first_turn if other == first else 0.0), power)
        total += strength
        if other == seat:
            own = strength
    return own / total


class ToadProblem(SearchProblem):
    def __init__(self, seen: Perspective, rng: Random) -> None:
        state = cast(ToadState, seen.sample(rng))
        self._evaluator = HandEvaluator(TUNED, policy.drawable(state, seen.seat))
        super().__init__(seen, policy.choose(state, self._evaluator))
        self._me: i64 = seen.seat
        self._evaluators = [self._evaluator for _ in state.lives]
        self._model_rivals(state)

    def _model_rivals(self, state: ToadState) -> None:
        self._state = state
        self._rivals = [RivalModel(state, seat, self._evaluator) for seat in range(state.players) if seat != self._me]

    def budget(self) -> int:
        return 200

    def required_margin(self) -> float:
        return 0.6

    def candidates(self) -> list[int]:
        """The most promising moves, with one of each kind of card from each pile."""
        state, evaluator = self._state, self._evaluator
        if state.phase is Phase.DECLARING:
            return [self.default_action]
        policy.set_hand(evaluator, state, self._me, state.hands[self._me], state.row(self._me))
        values = {action: evaluator.value(action) for action in self.seen.legal_actions}
        most = values[self.default_action]
        if most >= TUNED.toad_now:
            return [self.default_action]
        unlike = {self._effect(self.default_action): self.default_action}
        for action in sorted(values, key=lambda action: -values[action]):
            if values[action] > most - OUT_OF_REACH and len(unlike) < MOST_CANDIDATES:
                unlike.setdefault(self._effect(action), action)
        return list(unlike.values())

    def _effect(self, action: int) -> tuple[int, bool]:
        if action < DRAW:
            return -KINDS[action - TAKE], action - TAKE in self._state.discards
        return -KINDS[action - DISCARD] if DISCARD <= action < KEEP else action, False

    def world(self, rng: Random) -> State:
        if self._state.reshuffles:  # cards that earlier shuffles hid move about too
            self._model_rivals(cast(ToadState, self.seen.sample(rng)))
        state, dice = self._state.clone(), Dice(rng.getrandbits(32))
        for rival in self._rivals:
            state.reserve |= card_set(rival.hidden)
        for rival in self._rivals:
            state.hands[rival.seat] = rival.deal(state.reserve, dice)
            state.reserve &= ~card_set(state.hands[rival.seat])
        return state

    def playout(self, world: State, action: int, luck: int) -> float:
        state = cast(ToadState, world).clone()
        state.apply_unchecked(self._me, action, None)
        policy.finish_hand(state, self._state.hand_number, self._evaluators, luck)
        if state.phase is Phase.OVER:
            return float(state.turn == self._me)
        return game_chance(state.lives, state.turn, self._me, STEEPNESS, FIRST_TURN)
