"""What can be counted in a stack. Bots count in thousands of stacks a second, so counting allocates nothing."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Final

from pondside.core.native import i64, mypyc_attr
from pondside.core.words import listed
from pondside.games.top_frog.cards.faults import Mistake
from pondside.games.top_frog.cards.filters import ANY_FROG, Filter, colour, parse_filter
from pondside.games.top_frog.cards.parse.phrases import Forms, Names, parted

if TYPE_CHECKING:
    from pondside.games.top_frog.cards.model import Frog

MEASURES: Final = Forms(
    "measure",
    {
        "colour": r"colou?rs?",
        "commonest colour": r"commonest colou?r",
        "longest run": r"longest run",
        "colour change": r"colou?r changes?",
        "colour pair": r"colou?r pairs?",
        "weight pair": r"weight pairs?",
        "step": r"steps?",
        "different weight": r"different weights?",
        "total weight": r"total weight",
        "point": r"points?",
        "hat": r"hats?",
        "set of COLOURS": r"sets? of (.+)",
        "top FROGS": r"top (.+)",
        "bottom FROGS": r"bottom (.+)",
    },
)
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

    def of(self, stack: list[Frog], capped: bool) -> int:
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

    def _is_pair(self, high: Frog, low: Frog) -> bool:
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


def _matching(frogs: Filter, stack: list[Frog]) -> i64:
    count: i64 = 0
    for frog in stack:
        if frogs.matches(frog):
            count += 1
    return count


def _different(stack: list[Frog], colours: bool) -> i64:
    count: i64 = 0
    seen: i64 = 0
    for frog in stack:
        bit = frog.colour_bit if colours else frog.printed_bit
        if not seen & bit:
            seen |= bit
            count += 1
    return count


def _most_of_a_colour(stack: list[Frog], unbroken: bool) -> i64:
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


def _total(stack: list[Frog], points: bool) -> i64:
    total: i64 = 0
    for frog in stack:
        total += frog.points if points else frog.weight
    return total


def parse_measure(text: str, names: Names) -> Measure:
    found = MEASURES.find(text)
    if found is None:
        high, low = parted(text, " on ", names)
        frogs = parse_filter(high, names)
        return Measure(ON, frogs, [parse_filter(low, names)]) if low else Measure("FROGS", frogs)
    form, parts = found
    if form == "set of COLOURS":
        colours = [colour(word) for word in re.split(",? and |, ", parts[0])]
        if len(set(colours)) != len(colours) or len(colours) < 2:
            raise Mistake("a set is of two or more different colours", "write it as in: set of pink and blue")
        return Measure(form, others=[Filter((word,)) for word in colours])
    return Measure(form, parse_filter(parts[0], names) if parts else ANY_FROG)
