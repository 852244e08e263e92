"""Toad's cards and actions."""

from typing import Final

from pondside.core.bits import EMPTY, BitSet, just
from pondside.core.native import i64
from pondside.core.notation import lots

# A card is its place in FACES: hearts and diamonds, which are red, then clubs and spades.
RANKS: Final = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
FACES: Final = tuple(rank + suit for suit in "HDCS" for rank in RANKS)
CARDS: Final = {face: card for card, face in enumerate(FACES)}
PACK: Final = 52
FIRST_BLACK: Final = 26
SPOTS: Final[tuple[int, ...]] = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 2, 2, 2) * 4
NO_CARD: Final = -1
HAND_SIZE: Final = 2
ROW_SIZE: Final = 4

_PAIRS: Final = "10H 10S 5H 5S 5D 5C 6H 6S 4H 4S 7H 7S 3H 3S 8H 8S 2H 2S 9H 9S AH AS"
PACK_ORDER: Final = tuple(dict.fromkeys([*[CARDS[face] for face in _PAIRS.split()], *range(PACK)]))
"""A smaller pack has the first of these cards, which are the ones that make toads most simply."""

# A seat's actions. TAKE and DISCARD are each followed by one action a card.
TAKE: Final = 0
DRAW: Final = 52
SKIP: Final = 53
DISCARD: Final = 54
KEEP: Final = 106
TOAD: Final = 107
MAXIMUS: Final = 108
END: Final = 109
SEAT_ACTIONS: Final[tuple[str, ...]] = (
    *[f"take {face}" for face in FACES],
    *("draw", "skip"),
    *[f"discard {face}" for face in FACES],
    *("keep", "toad", "maximus", "end"),
)

# Chance's outcomes: the cards, then the seats.
LOT: Final = PACK


def chance_outcomes(players: int) -> list[str]:
    return [f"card {face}" for face in FACES] + lots(players)


def faces(cards: list[int]) -> list[str]:
    return [FACES[card] for card in cards]


def card_set(cards: list[int]) -> BitSet:
    found: BitSet = EMPTY
    for card in cards:
        found |= just(card)
    return found


def choice(action: i64) -> BitSet:
    """The set that holds just this action.

    There are too many actions for one bit set, so each step of a turn counts from its own first action. A set of cards
    is then also the set of actions that take them, or that discard them.
    """
    return just(action - (TAKE if action < DISCARD else DISCARD if action < TOAD else TOAD))
