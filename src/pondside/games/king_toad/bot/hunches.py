"""Guesses about a hand, on the assumption that its player never passes up a play.

The guesses rest on the whole round's play, and a state keeps no history. So the game seats players that update them as
they go, and the view passes them on. Like the clues, they depend only on what everyone has seen.
"""

from __future__ import annotations

from typing import cast

from pondside.core.bits import BitSet, just
from pondside.core.native import i64, mypyc_attr
from pondside.games.king_toad import clues
from pondside.games.king_toad.clues import CONTRADICTED, NO_CARDS, Clues
from pondside.games.king_toad.notation import ANY_CARD
from pondside.games.king_toad.piles import size
from pondside.games.king_toad.player import Player


@mypyc_attr(serializable=True)
class WatchedPlayer(Player):
    def __init__(self, tokens: i64, surprises: i64) -> None:
        super().__init__(tokens)
        self.hunches: Clues = NO_CARDS
        self.surprises = surprises
        """How often in this game the hunches have proved wrong."""

    def for_new_round(self) -> Player:
        return WatchedPlayer(self.tokens, self.surprises)

    def clone(self) -> Player:
        twin = watched(super().clone())
        twin.hunches = self.hunches
        return twin

    def gain(self, card: i64) -> None:
        super().gain(card)
        self.hunches = clues.gained(self.hunches, ANY_CARD)

    def play(self, card: i64) -> None:
        agreed = self.hunches == self.clues
        super().play(card)
        self._guess(self.clues if agreed else clues.played(self.hunches, card))

    def play_drawn(self, card: i64) -> None:
        super().play_drawn(card)
        self.hunches = clues.without_newest(self.hunches)

    def keep_drawn(self, card: i64, fitting: BitSet) -> None:
        super().keep_drawn(card, fitting)
        unplayable = ANY_CARD & ~fitting
        self.hunches = clues.gained(clues.without_newest(self.hunches), unplayable or ANY_CARD)

    def show(self, card: i64) -> None:
        agreed = self.hunches == self.clues
        super().show(card)
        self._guess(self.clues if agreed else clues.showed(self.hunches, card))

    def lack(self, kinds: BitSet) -> None:
        super().lack(kinds)
        self._guess(clues.lacks(self.hunches, kinds))

    def sit_out(self, called: i64) -> None:
        self._guess(clues.lacks(self.hunches, just(called)))

    def prefer_king(self, needed: i64) -> None:
        if size(self.hand) > 1:  # otherwise it had to play the King Toad now, or be left with it
            self._guess(clues.lacks(self.hunches, just(needed)))

    def _guess(self, hunches: Clues) -> None:
        self.hunches = hunches
        if hunches == CONTRADICTED:
            self.hunches = self.clues
            self.surprises += 1


def watched_players(count: int) -> list[Player]:
    return [WatchedPlayer(0, 0) for _ in range(count)]


def watched(player: Player) -> WatchedPlayer:
    """One of the `watched_players`, with its own type."""
    return cast(WatchedPlayer, player)
