"""Yardsticks for Toad, which shrink |red - 10| + |black - 10|. They play as `harness.greedy:Greedy` and so on."""

from pondside import Bot, Perspective
from pondside.games.toad.notation import CARDS, DISCARD, DRAW, END, KEEP, MAXIMUS, SKIP, TAKE, TOAD
from pondside.games.toad.spots import distance


class Greedy(Bot):
    """At each step it does what shrinks the distance most. If no face-up card does, it draws."""

    def choose(self, seen: Perspective) -> int:
        hand, legal = [CARDS[face] for face in seen.view["hand"]], seen.legal_actions
        if END in legal:
            return END if distance(hand) else MAXIMUS if MAXIMUS in legal else TOAD
        if KEEP in legal:
            return _best_discard(hand)[1]
        standing = self.distance(hand)
        takes = [(self.distance([*hand, action - TAKE]), action) for action in legal if action < DRAW]
        closest, take = min(takes, default=(standing, SKIP))
        if closest < standing:
            return take
        return DRAW if standing and DRAW in legal else SKIP

    def distance(self, hand: list[int]) -> int:
        """By which it judges a take."""
        return distance(hand)


class Swapper(Greedy):
    """Greedy over a whole turn: it judges a take together with the best discard, so it sees every swap."""

    def distance(self, hand: list[int]) -> int:
        return _best_discard(hand)[0]


def _best_discard(hand: list[int]) -> tuple[int, int]:
    """The least distance that the discard step can leave, and the action. Of equals it keeps its cards."""
    throws = [(distance([held for held in hand if held != card]), DISCARD + card) for card in hand]
    return min([(distance(hand), KEEP), *throws], key=lambda option: option[0])
