"""Small sets of small numbers, each held as the bits of one number below 2**62.

As with Python's sets, `|` is the union, `&` is the intersection, and an empty set is false.

>>> odd = just(1) | just(3)
>>> members(odd), members(odd & first(3)), members(without(odd, 1)), members(shifted(odd, 10))
([1, 3], [1], [3], [11, 13])
"""

from typing import Final, TypeAlias

from pondside.core.dice import Dice
from pondside.core.native import i64

BitSet: TypeAlias = i64

EMPTY: Final = 0


def just(member: i64) -> BitSet:
    return 1 << member


def first(count: i64) -> BitSet:
    """The numbers from 0 to `count` - 1."""
    return just(count) - 1


def without(bits: BitSet, member: i64) -> BitSet:
    return bits & ~just(member)


def shifted(bits: BitSet, amount: i64) -> BitSet:
    """The set with `amount` added to each member."""
    return bits << amount


def contains(bits: BitSet, member: i64) -> bool:
    return bits & just(member) != 0


def contains_checked(bits: BitSet, number: int) -> bool:
    """`contains` for any whole number, such as one that a user gave."""
    return 0 <= number < 62 and contains(bits, number)


def is_subset(bits: BitSet, of: BitSet) -> bool:
    return bits & of == bits


def lowest(bits: BitSet) -> i64:
    """The least member of a set that isn't empty."""
    return int(bits & -bits).bit_length() - 1


def without_lowest(bits: BitSet) -> BitSet:
    return bits & (bits - 1)


def more_than_one(bits: BitSet) -> bool:
    return without_lowest(bits) != EMPTY


def how_many(bits: BitSet) -> i64:
    count: i64 = 0
    while bits:
        bits = without_lowest(bits)
        count += 1
    return count


def members(bits: BitSet, base: i64 = 0) -> list[int]:
    """In ascending order, each with `base` added."""
    found: list[int] = []
    while bits:
        found.append(base + lowest(bits))
        bits = without_lowest(bits)
    return found


def any_of(bits: BitSet, dice: Dice) -> i64:
    """A member, each as likely as the next."""
    if more_than_one(bits):
        for _ in range(dice.below(how_many(bits))):
            bits = without_lowest(bits)
    return lowest(bits)
