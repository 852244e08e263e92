"""What play has shown about the hidden cards of a hand.

Each card in a hand has a clue: the set of kinds that it may be. A clue is a single kind, or else the clues are nested
in each other, because a draw rules kinds out for the whole hand at once. So when a card is played, dropping the
narrowest clue that allows it leaves exactly the hands that are still possible.

>>> from pondside.core.bits import members
>>> hand = gained(gained(NO_CARDS, ANY_CARD), ANY_CARD)
>>> hand = lacks(hand, just(0) | just(4))  # the player has to draw, so holds no 1 and no King Toad
>>> hand = played(gained(hand, ANY_CARD), 2)  # and later plays a 3
>>> [members(clue) for clue in each(hand)]
[[1, 2, 3], [0, 1, 2, 3, 4]]
"""

from typing import Final, TypeAlias

from pondside.core.bits import BitSet, contains, how_many, is_subset, just
from pondside.core.native import i64
from pondside.games.king_toad.notation import ANY_CARD, KINDS

Clues: TypeAlias = int
"""A hand's clues as one number, so that a state is cheap to copy. Each has five bits, and the newest card is lowest."""

NO_CARDS: Final = 0
CONTRADICTED: Final = -1
"""What `lacks`, `showed` and `played` give when no hand could fit."""


# What play shows.


def gained(clues: Clues, clue: BitSet) -> Clues:
    return clues << KINDS | int(clue)


def lacks(clues: Clues, kinds: BitSet) -> Clues:
    """The hand holds none of these kinds."""
    every_card = _one_bit_a_card(clues)
    narrowed = clues & ~(every_card * int(kinds))
    return narrowed if _nonempty(narrowed) & every_card == every_card else CONTRADICTED


def showed(clues: Clues, card: i64) -> Clues:
    """The hand holds this card."""
    place = _narrowest_allowing(clues, card)
    return CONTRADICTED if place < 0 else _replaced(clues, place, just(card))


def played(clues: Clues, card: i64) -> Clues:
    place = _narrowest_allowing(clues, card)
    return CONTRADICTED if place < 0 else _removed(clues, place)


def _narrowest_allowing(clues: Clues, card: i64) -> i64:
    """The place of that clue, counted from the newest card, or -1. Of equals it is the oldest."""
    best: i64 = -1
    narrowest: BitSet = ANY_CARD
    place: i64 = 0
    while clues:
        clue = newest(clues)
        if contains(clue, card) and (is_subset(clue, narrowest) or how_many(clue) <= how_many(narrowest)):
            best, narrowest = place, clue
        clues = without_newest(clues)
        place += 1
    return best


# How the clues are packed.


def newest(clues: Clues) -> BitSet:
    return clues & ANY_CARD


def without_newest(clues: Clues) -> Clues:
    return clues >> KINDS


def each(clues: Clues) -> list[int]:
    """The clues, oldest first."""
    found = [0] * _cards(clues)
    for place in range(len(found) - 1, -1, -1):
        found[place] = newest(clues)
        clues = without_newest(clues)
    return found


def _cards(clues: Clues) -> int:
    return (clues.bit_length() + KINDS - 1) // KINDS


def _one_bit_a_card(clues: Clues) -> int:
    """The lowest bit of each clue."""
    return ((1 << _cards(clues) * KINDS) - 1) // ANY_CARD


def _nonempty(clues: Clues) -> int:
    """A number in which each clue's lowest bit is set if any of its five is."""
    three = clues | clues >> 1 | clues >> 2
    return three | three >> 2


def _replaced(clues: Clues, place: i64, clue: BitSet) -> Clues:
    shift = int(place * KINDS)
    return clues & ~(ANY_CARD << shift) | int(clue) << shift


def _removed(clues: Clues, place: i64) -> Clues:
    shift = int(place * KINDS)
    older, newer = clues >> (shift + KINDS), clues & ((1 << shift) - 1)
    return older << shift | newer
