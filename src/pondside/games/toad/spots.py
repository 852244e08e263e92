"""Counting spots."""

from collections.abc import Sequence
from typing import Final

from pondside.games.toad.notation import FIRST_BLACK, SPOTS

TARGET: Final = 10


def spots(hand: Sequence[int]) -> tuple[int, int]:
    """The red spots and the black."""
    red = black = 0
    for card in hand:
        if card < FIRST_BLACK:
            red += SPOTS[card]
        else:
            black += SPOTS[card]
    return red, black


def distance(hand: Sequence[int]) -> int:
    """How many spots the hand is from a toad."""
    red, black = spots(hand)
    return abs(red - TARGET) + abs(black - TARGET)


def is_toad(hand: Sequence[int]) -> bool:
    return distance(hand) == 0


def is_maximus(hand: Sequence[int]) -> bool:
    """The only toad of two cards is a red ten with a black ten."""
    return len(hand) == 2 and is_toad(hand)
