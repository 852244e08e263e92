"""What play has shown about the hidden cards of a round."""

from __future__ import annotations

from typing import Final

from pondside.games.king_toad.notation import COPIES, KINDS

ANY_CARD: Final = (1 << KINDS) - 1


class Clues:
    """For each card in each hand, the kinds it may be, as a bit set that everyone could work out.

    A hand's sets are single kinds or nested in each other, because a draw rules kinds out for the whole
    hand at once. So when a card is played, dropping the narrowest set that allows it leaves exactly the
    hands that are still possible.
    """

    def __init__(self, hands: list[list[int]], stock: list[int], kept: list[list[int]]) -> None:
        self.hands = hands
        self.stock = stock
        """The draw pile as it was last shuffled, less the drawn cards that were played at once."""
        self.kept = kept
        """What each seat has drawn from that stock and kept, which only it knows."""

    @staticmethod
    def before_deal(players: int) -> Clues:
        return Clues([[] for _ in range(players)], [COPIES] * KINDS, [[0] * KINDS for _ in range(players)])

    def clone(self) -> Clues:
        return Clues([hand[:] for hand in self.hands], self.stock[:], [kept[:] for kept in self.kept])

    def gained(self, seat: int) -> None:
        self.hands[seat].append(ANY_CARD)

    def lacks(self, seat: int, kinds: int) -> None:
        self.hands[seat] = [maybe & ~kinds for maybe in self.hands[seat]]

    def showed(self, seat: int, card: int) -> None:
        self.hands[seat][self._narrowest(seat, card)] = 1 << card

    def played(self, seat: int, card: int) -> None:
        del self.hands[seat][self._narrowest(seat, card)]

    def played_drawn(self, seat: int, card: int) -> None:
        self.hands[seat].pop()
        self.stock[card] -= 1

    def kept_drawn(self, seat: int, card: int) -> None:
        self.kept[seat][card] += 1

    def reshuffled(self, pile: list[int]) -> None:
        self.stock = pile[:]
        self.kept = [[0] * KINDS for _ in self.kept]

    def _narrowest(self, seat: int, card: int) -> int:
        best, narrowest = -1, KINDS + 1
        for place, maybe in enumerate(self.hands[seat]):
            if maybe >> card & 1 and maybe.bit_count() < narrowest:
                best, narrowest = place, maybe.bit_count()
        return best
