"""Guesses at a rival's hidden cards in Toad, from what it took, passed over and threw on its latest turn."""

from math import exp
from typing import Final

from pondside.core import bits
from pondside.core.dice import Dice
from pondside.core.native import i64
from pondside.games.toad.bot import policy
from pondside.games.toad.bot.hand_value import KINDS, HandEvaluator
from pondside.games.toad.notation import DISCARD, DRAW, KEEP, NO_CARD, PACK, SKIP, TAKE, card_set, choice
from pondside.games.toad.rules import ToadState
from pondside.games.toad.spots import is_toad
from pondside.games.toad.turns import Turn

SLIP: Final = 0.08
"""A turn that gives up this much value is e times less likely than the best one."""
BLUNDER: Final = 0.02
"""The likelihood of the worst turn, relative to the best. It is above zero, so that no hand is ruled out."""


class RivalModel:
    """One rival, in a sampled state. Only the cards that the latest shuffle hid are dealt afresh."""

    def __init__(self, state: ToadState, seat: int, evaluator: HandEvaluator) -> None:
        self.seat = seat
        self._state = state
        self._evaluator = evaluator
        self._row = state.row(seat)
        self._fixed = [card for card in state.hands[seat] if state.last_shuffled[card] != state.reshuffles]
        self.hidden = [card for card in state.hands[seat] if card not in self._fixed]
        self._likelihoods: dict[int, float] = {}

    def deal(self, unseen: bits.BitSet, dice: Dice) -> list[int]:
        """A hand whose hidden cards are among these. Hands that explain the rival's play are dealt more often."""
        while True:
            hand, left, kinds = self._fixed.copy(), unseen, 0
            while len(hand) < len(self._fixed) + len(self.hidden):
                card = dice.below(PACK)
                if bits.contains(left, card):
                    left = bits.without(left, card)
                    hand.append(card)
                    kinds += 1 << 2 * KINDS[card]
            if kinds not in self._likelihoods:
                self._likelihoods[kinds] = self.likelihood(hand)
            if dice.fraction() < self._likelihoods[kinds]:
                return hand

    def likelihood(self, hand: list[int]) -> float:
        """How well this hand explains the latest turn. It is 1 if a sensible player would have done the same."""
        turn = self._state.last_turns[self.seat]
        if turn is None or not self._state.is_in_hand(self.seat):
            return 1.0
        if is_toad(hand):
            return BLUNDER
        full = hand if turn.threw == NO_CARD else [*hand, turn.threw]
        discard = KEEP if turn.threw == NO_CARD else DISCARD + turn.threw
        policy.set_hand(self._evaluator, self._state, self.seat, full, self._row)
        throwing = self._fit(discard, card_set(full) | choice(KEEP), DISCARD)
        return BLUNDER + (1 - BLUNDER) * throwing * self._taking(turn, full)

    def _taking(self, turn: Turn, full: list[int]) -> float:
        """A drawn card may be any that was hidden, or the one that was thrown."""
        taken: list[int] = [NO_CARD if turn.take == SKIP else turn.take - TAKE]
        if turn.take == DRAW:
            taken = full[len(self._fixed) :] or taken
        total = 0.0
        for card in taken:
            before = [held for held in full if held != card]
            policy.set_hand(self._evaluator, self._state, self.seat, before, bits.members(turn.offered))
            total += self._fit(turn.take, turn.offered | choice(DRAW) | choice(SKIP), TAKE)
        return total / len(taken)

    def _fit(self, action: i64, choices: i64, first_action: i64) -> float:
        best = self._evaluator.best(choices, first_action)
        return (
            1.0 if best == action else exp(min(0.0, self._evaluator.value(action) - self._evaluator.value(best)) / SLIP)
        )
