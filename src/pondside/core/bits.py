"""Small sets of small numbers, held as the bits of one number below 2**62."""

from pondside.core.dice import Dice
from pondside.core.native import i64


def lowest(bits: i64) -> i64:
    """The least member of a set that has one."""
    return int(bits & -bits).bit_length() - 1


def how_many(bits: i64) -> i64:
    count: i64 = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


def members(bits: i64, base: i64 = 0) -> list[int]:
    """In ascending order, each with `base` added.

    >>> members(0b1011), members(0b1011, 10)
    ([0, 1, 3], [10, 11, 13])
    """
    found: list[int] = []
    while bits:
        found.append(base + lowest(bits))
        bits &= bits - 1
    return found


def has(bits: i64, number: int) -> bool:
    """Any whole number may be asked about."""
    return 0 <= number < 62 and (bits >> number) & 1 != 0


def any_of(bits: i64, dice: Dice) -> i64:
    """A member, each as likely as the next."""
    if bits & (bits - 1):
        for _ in range(dice.below(how_many(bits))):
            bits &= bits - 1
    return lowest(bits)
