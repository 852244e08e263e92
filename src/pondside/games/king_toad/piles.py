"""A hand or a pile is one number, with six bits for the count of each kind of card. So piles add and subtract."""

from typing import Final

from pondside.core.bits import EMPTY, BitSet, contains, just
from pondside.core.native import i64
from pondside.games.king_toad.notation import KINDS

BITS: Final = 6
MOST: Final = 63
ONE_OF_EACH: Final = 0o0101010101


def one(card: i64) -> i64:
    return 1 << BITS * card


def count(pile: i64, card: i64) -> i64:
    return pile >> BITS * card & MOST


def size(pile: i64) -> i64:
    """
    >>> size(pile_of([12, 0, 3, 0, 1]))
    16
    """
    return count(pile * ONE_OF_EACH, KINDS - 1)  # the product holds the running totals


def holds(pile: i64, card: i64) -> bool:
    return count(pile, card) > 0


def kinds_in(pile: i64) -> BitSet:
    kinds: BitSet = EMPTY
    for card in range(i64(KINDS)):
        if holds(pile, card):
            kinds |= just(card)
    return kinds


def only(pile: i64, kinds: BitSet) -> i64:
    """Its cards of these kinds."""
    for card in range(i64(KINDS)):
        if not contains(kinds, card):
            pile &= ~(MOST * one(card))
    return pile


def card_at(pile: i64, place: i64) -> i64:
    """Counting from 0 through the sorted pile."""
    card: i64 = 0
    while place >= count(pile, card):
        place -= count(pile, card)
        card += 1
    return card


def counts(pile: i64) -> list[int]:
    return [count(pile, 0), count(pile, 1), count(pile, 2), count(pile, 3), count(pile, 4)]


def pile_of(numbers: list[int]) -> i64:
    """The inverse of `counts`."""
    pile: i64 = 0
    for card, number in enumerate(numbers):
        pile += number * one(card)
    return pile
