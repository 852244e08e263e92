"""One seat of King Toad: what it holds, and what the rules have proved to everyone about that."""

from __future__ import annotations

from typing import Final

from pondside.core.bits import BitSet
from pondside.core.native import i64, mypyc_attr
from pondside.games.king_toad import clues
from pondside.games.king_toad.clues import CONTRADICTED, NO_CARDS, Clues
from pondside.games.king_toad.notation import ANY_CARD
from pondside.games.king_toad.piles import one

UNANSWERED: Final = -1


@mypyc_attr(serializable=True)
class Player:
    def __init__(self, tokens: i64) -> None:
        self.tokens = tokens
        self.hand: i64 = 0
        self.kept: i64 = 0
        """What it has drawn since the last shuffle and kept, which only it knows."""
        self.answer: i64 = UNANSWERED
        self.clues: Clues = NO_CARDS

    def for_new_round(self) -> Player:
        """The same player, with no cards."""
        return Player(self.tokens)

    def clone(self) -> Player:
        twin = self.for_new_round()
        twin.hand, twin.kept, twin.answer, twin.clues = self.hand, self.kept, self.answer, self.clues
        return twin

    def gain(self, card: i64) -> None:
        self.hand += one(card)
        self.clues = clues.gained(self.clues, ANY_CARD)

    def play(self, card: i64) -> None:
        self.hand -= one(card)
        self._prove(clues.played(self.clues, card))

    def play_drawn(self, card: i64) -> None:
        self.hand -= one(card)
        self.clues = clues.without_newest(self.clues)

    def keep_drawn(self, card: i64, fitting: BitSet) -> None:
        """`fitting` are the kinds that it could have played."""
        self.kept += one(card)

    def show(self, card: i64) -> None:
        self._prove(clues.showed(self.clues, card))

    def lack(self, kinds: BitSet) -> None:
        self._prove(clues.lacks(self.clues, kinds))

    def sit_out(self, called: i64) -> None:
        """It didn't race, which proves nothing."""

    def prefer_king(self, needed: i64) -> None:
        """It played a King Toad when this number was needed, which proves nothing."""

    def _prove(self, proved: Clues) -> None:
        if proved != CONTRADICTED:  # only a position that was changed by hand can be contradicted
            self.clues = proved
