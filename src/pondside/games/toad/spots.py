"""Counting spots."""

from typing import Final

from pondside.games.toad.notation import FIRST_BLACK, SPOTS

TARGET: Final = 10


def spots(hand: list[int]) -> tuple[int, int]:
    """The red spots and the black."""
    red = black = 0
    for card in hand:
        if card < FIRST_BLACK:
            red += SPOTS[card]
        else:
            black += SPOTS[card]
    return red, black


def distance(hand: list[int]) -> int:
    """How many spots the hand is from a toad."""
    red, black = spots(hand)
    return abs(red - TARGET) + abs(black - TARGET)


def is_toad(hand: list[int]) -> bool:
    return distance(hand) == 0


def is_maximus(hand: list[int]) -> bool:
    """The only toad of two cards is a red ten with a black ten."""
    return len(hand) == 2 and is_toad(hand)
