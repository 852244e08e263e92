"""What can be counted in a stack. Bots count in thousands of stacks a second, so counting allocates nothing."""

from typing import Final

from pondside.core.native import i64, mypyc_attr
from pondside.core.words import listed
from pondside.games.top_frog.cards.filters import ANY_FROG, Filter
from pondside.games.top_frog.cards.traits import AnyFrog, FrogTraits

ON: Final = "FROGS on FROGS"

_NOUNS: Final = {
    "colour": "different colour{s}",
    "commonest colour": "frog{s} of the commonest colour",
    "longest run": "frog{s} in the longest run of one colour",
    "colour change": "change{s} of colour from frog to frog",
    "colour pair": "frog{s} sitting on the same colour",
    "weight pair": "frog{s} sitting on the same weight",
    "step": "frog{s} exactly 1 lighter than the one below",
    "different weight": "different weight{s}",
    "total weight": "unit{s} of weight",
    "point": "printed point{s}",
    "hat": "hat{s}",
    "set of COLOURS": "set{s} of {others}",
    "top FROGS": "{frogs} on top",
    "bottom FROGS": "{frogs} at the bottom",
    ON: "{frogs} sitting on {others}",
    "FROGS": "{frogs}",
}


@mypyc_attr(serializable=True)
class Measure:
    """Something counted in a stack. `others` are a set's colours, or the one filter for the frog below."""

    def __init__(self, form: str, frogs: Filter = ANY_FROG, others: list[Filter] | None = None) -> None:
        self.form = form
        self.frogs = frogs
        self.others = others or []

    def of(self, stack: list[AnyFrog], capped: bool) -> int:
        form = self.form
        if form == "FROGS":
            return _matching(self.frogs, stack)
        if form == "hat":
            return 1 if capped else 0
        if len(stack) == 0:
            return 0
        if form == "top FROGS" or form == "bottom FROGS":
            return 1 if self.frogs.matches(stack[-1 if form == "top FROGS" else 0]) else 0
        if form == "colour" or form == "different weight":
            return _different(stack, form == "colour")
        if form == "commonest colour" or form == "longest run":
            return _most_of_a_colour(stack, form == "longest run")
        if form == "total weight" or form == "point":
            return _total(stack, form == "point")
        if form == "set of COLOURS":
            sets: i64 = len(stack)
            for frogs in self.others:
                sets = min(sets, _matching(frogs, stack))
            return sets
        pairs: i64 = 0
        for place in range(1, len(stack)):
            if self._is_pair(stack[place], stack[place - 1]):
                pairs += 1
        return pairs

    def _is_pair(self, high: FrogTraits, low: FrogTraits) -> bool:
        form = self.form
        if form == "colour pair":
            return high.colour_bit == low.colour_bit
        if form == "colour change":
            return high.colour_bit != low.colour_bit
        if form == "weight pair":
            return high.weight_bits & low.weight_bits != 0
        if form == "step":
            return (high.weight_bits << 1) & low.weight_bits != 0
        return self.frogs.matches(high) and self.others[0].matches(low)

    def text(self, plural: bool = False) -> str:
        others = listed([frogs.one() if self.form == ON else frogs.colours[0] for frogs in self.others])
        return _NOUNS[self.form].format(s="s" if plural else "", frogs=self.frogs.text(plural), others=others)


def _matching(frogs: Filter, stack: list[AnyFrog]) -> i64:
    count: i64 = 0
    for frog in stack:
        if frogs.matches(frog):
            count += 1
    return count


def _different(stack: list[AnyFrog], colours: bool) -> i64:
    count: i64 = 0
    seen: i64 = 0
    for frog in stack:
        bit = frog.colour_bit if colours else frog.printed_bit
        if not seen & bit:
            seen |= bit
            count += 1
    return count


def _most_of_a_colour(stack: list[AnyFrog], unbroken: bool) -> i64:
    most: i64 = 0
    for first in range(len(stack)):
        count: i64 = 0
        for place in range(first, len(stack)):
            if stack[place].colour_bit == stack[first].colour_bit:
                count += 1
            elif unbroken:
                break
        most = max(most, count)
    return most


def _total(stack: list[AnyFrog], points: bool) -> i64:
    total: i64 = 0
    for frog in stack:
        total += frog.points if points else frog.weight
    return total
