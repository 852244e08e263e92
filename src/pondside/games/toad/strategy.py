"""Sensible Toad: keep the hand that the most cards would finish."""

from collections import Counter
from random import Random
from typing import Final

from pondside.core.bot import Strategy
from pondside.core.perspective import Perspective
from pondside.games.toad.notation import (
    CARDS,
    DISCARD,
    DRAW,
    END,
    FIRST_BLACK,
    KEEP,
    MAXIMUS,
    SKIP,
    SPOTS,
    TAKE,
    TOAD,
)
from pondside.games.toad.spots import TARGET
from pondside.games.toad.view import ToadView

# Here a card is just its spots: positive when red, negative when black.
SIGNED: Final = tuple(spots if card < FIRST_BLACK else -spots for card, spots in enumerate(SPOTS))
NOTHING: Final = 0

TOAD_NOW: Final = 1.5
SHARED_CARD_STAYS: Final = 0.7
"""The chance that a card in the shared row survives one other player's turn."""
PER_SPOT_OFF: Final = 0.004


class ToadStrategy(Strategy):
    def choose(self, seen: Perspective, rng: Random) -> int:
        view: ToadView = seen.view
        legal = seen.legal_actions
        if view["phase"] == "declare":
            if (view["red"], view["black"]) != (TARGET, TARGET):
                return END
            return MAXIMUS if MAXIMUS in legal else TOAD
        outlook = _Outlook(view, seen.seat)
        worth = outlook.take_worth if view["phase"] == "take" else outlook.discard_worth
        return max(legal, key=lambda action: worth(action) + rng.random() / 1e6)


class _Outlook:
    """Values hands by their chance of becoming a toad on the next turn."""

    def __init__(self, view: ToadView, seat: int) -> None:
        self.hand = [SIGNED[CARDS[face]] for face in view["hand"]]
        self.row = [CARDS[face] for face in view["rows"][seat if view["own_rows"] else 0] if face]
        rivals = sum(other["status"] in ("playing", "face_up") for other in view["seats"]) - 1
        self.row_stays = 1.0 if view["own_rows"] else SHARED_CARD_STAYS**rivals
        reserve = view["hidden"][-1]["cards"] if view["reserve"] else view["discards"]
        unseen = Counter(SIGNED[CARDS[face]] for face in reserve if face not in view["hand"])
        self.odds = {card: count / unseen.total() for card, count in unseen.items()}

    def take_worth(self, action: int) -> float:
        row = {SIGNED[card] for card in self.row if TAKE + card != action}
        if action == SKIP:
            # Standing pat can't be better than a draw that is thrown away, so it is a last resort.
            best = self._best_after_discard(self.hand, row)
            return best + 0.01 if best >= TOAD_NOW else best - 0.01
        if action == DRAW:
            return sum(odds * self._best_after_discard([*self.hand, card], row) for card, odds in self.odds.items())
        return self._best_after_discard([*self.hand, SIGNED[action - TAKE]], row)

    def discard_worth(self, action: int) -> float:
        thrown = NOTHING if action == KEEP else SIGNED[action - DISCARD]
        return self._worth(_without(self.hand, thrown), {SIGNED[card] for card in self.row})

    def _best_after_discard(self, hand: list[int], row: set[int]) -> float:
        return max(self._worth(_without(hand, thrown), row) for thrown in {NOTHING, *hand})

    def _worth(self, hand: list[int], row: set[int]) -> float:
        red = sum(card for card in hand if card > 0)
        red_short, black_short = TARGET - red, TARGET - red + sum(hand)
        if not red_short and not black_short:
            return TOAD_NOW
        outs = set()
        for thrown in {NOTHING, *hand}:
            red_wanted, black_wanted = red_short + max(thrown, 0), black_short - min(thrown, 0)
            if not black_wanted and red_wanted >= 0:
                outs.add(red_wanted)
            elif not red_wanted and black_wanted >= 0:
                outs.add(-black_wanted)
        chance = 1.0 if NOTHING in outs else sum(self.odds.get(card, 0.0) for card in outs)
        if not outs.isdisjoint(row):
            chance += (1 - chance) * self.row_stays
        return chance - PER_SPOT_OFF * (abs(red_short) + abs(black_short))


def _without(hand: list[int], thrown: int) -> list[int]:
    rest = hand[:]
    if thrown != NOTHING:
        rest.remove(thrown)
    return rest
