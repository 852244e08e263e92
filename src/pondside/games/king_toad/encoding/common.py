"""What both of King Toad's encodings read from a state."""

from typing import Final

from pondside.core.bits import more_than_one
from pondside.core.native import i64
from pondside.games.king_toad import clues
from pondside.games.king_toad.clues import Clues
from pondside.games.king_toad.notation import ANY_CARD, COPIES, KINDS
from pondside.games.king_toad.piles import ONE_OF_EACH, only
from pondside.games.king_toad.position import Phase
from pondside.games.king_toad.view import PHASES

PACK: Final = COPIES * KINDS
PHASE_PLACES: Final = {phase: PHASES.index(phase.value) for phase in Phase}
ONE_OF_KINDS: Final[list[int]] = [only(ONE_OF_EACH, kinds) for kinds in range(ANY_CARD + 1)]
"""For a set of kinds, the pile that has one card of each."""


def may_be(hand: Clues) -> i64:
    """As a pile: for each kind, how many of the hand's cards may be of it."""
    pile: i64 = 0
    while hand:
        pile += ONE_OF_KINDS[clues.newest(hand)]
        hand = clues.without_newest(hand)
    return pile


def must_be(hand: Clues) -> i64:
    """As a pile: the hand's cards whose kind is certain."""
    pile: i64 = 0
    while hand:
        if not more_than_one(clues.newest(hand)):
            pile += ONE_OF_KINDS[clues.newest(hand)]
        hand = clues.without_newest(hand)
    return pile
