"""A yardstick for Toad, which plays as `harness.greedy:Greedy`."""

from pondside import Bot, Perspective
from pondside.games.toad.notation import CARDS, DISCARD, DRAW, END, KEEP, MAXIMUS, SKIP, TAKE, TOAD
from pondside.games.toad.spots import distance


class Greedy(Bot):
    """Takes the face-up card and makes the discard that most shrink |red - 10| + |black - 10|. If none does, it draws."""

    def choose(self, seen: Perspective) -> int:
        hand, legal = [CARDS[face] for face in seen.view["hand"]], seen.legal_actions
        if END in legal:
            return END if distance(hand) else MAXIMUS if MAXIMUS in legal else TOAD
        if KEEP in legal:
            return _best_discard(hand)[1]
        standing = _best_discard(hand)[0]
        takes = [(_best_discard([*hand, action - TAKE])[0], action) for action in legal if action < DRAW]
        closest, take = min(takes, default=(standing, SKIP))
        if closest < standing:
            return take
        return DRAW if standing and DRAW in legal else SKIP


def _best_discard(hand: list[int]) -> tuple[int, int]:
    """The least distance that the discard step can leave, and the action. Of equals it keeps its cards."""
    throws = [(distance([held for held in hand if held != card]), DISCARD + card) for card in hand]
    return min([(distance(hand), KEEP), *throws], key=lambda option: option[0])
