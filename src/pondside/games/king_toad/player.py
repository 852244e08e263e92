"""One seat of King Toad: what it holds, and what everyone has learnt about that."""

from __future__ import annotations

from typing import Final

from pondside.core.native import i64, mypyc_attr
from pondside.games.king_toad import clues
from pondside.games.king_toad.clues import ANY_CARD, CONTRADICTED
from pondside.games.king_toad.notation import KINDS
from pondside.games.king_toad.piles import one

UNANSWERED: Final = -1


@mypyc_attr(serializable=True)
class Player:
    """`clues` are what the rules prove. `hunches` are the same, if the player has never passed up a play."""

    def __init__(self, tokens: i64, surprises: i64) -> None:
        self.tokens = tokens
        self.surprises = surprises
        """How often in this game the hunches have proved wrong."""
        self.hand: i64 = 0
        self.kept: i64 = 0
        """What it has drawn since the last shuffle and kept, which only it knows."""
        self.answer: i64 = UNANSWERED
        self.clues = 0
        self.hunches = 0

    def clone(self) -> Player:
        twin = Player(self.tokens, self.surprises)
        twin.hand, twin.kept, twin.answer = self.hand, self.kept, self.answer
        twin.clues, twin.hunches = self.clues, self.hunches
        return twin

    def gain(self, card: i64) -> None:
        self.hand += one(card)
        self._learn(clues.gained(self.clues, ANY_CARD), clues.gained(self.hunches, ANY_CARD))

    def play(self, card: i64) -> None:
        self.hand -= one(card)
        self._learn(clues.played(self.clues, card), clues.played(self.hunches, card))

    def play_drawn(self, card: i64) -> None:
        self.hand -= one(card)
        self._learn(self.clues >> KINDS, self.hunches >> KINDS)

    def keep_drawn(self, card: i64, fitting: i64) -> None:
        self.kept += one(card)
        self.hunches = clues.gained(self.hunches >> KINDS, ANY_CARD & ~fitting or ANY_CARD)

    def show(self, card: i64) -> None:
        self._learn(clues.showed(self.clues, card), clues.showed(self.hunches, card))

    def lack(self, kinds: i64) -> None:
        self._learn(clues.lacks(self.clues, kinds), clues.lacks(self.hunches, kinds))

    def pass_up(self, card: i64) -> None:
        """It was free to play this number, and didn't."""
        self._learn(self.clues, clues.lacks(self.hunches, 1 << card))

    def _learn(self, proved: int, guessed: int) -> None:
        if proved != CONTRADICTED:  # which only a position that was changed by hand can be
            self.clues = proved
        self.hunches = guessed
        if guessed == CONTRADICTED:
            self.hunches = self.clues
            self.surprises += 1
