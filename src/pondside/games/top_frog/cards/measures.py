"""What can be counted. Bots count in thousands of stacks a second, so counting in one stack allocates nothing."""

from typing import Final

from pondside.core.native import i64, mypyc_attr
from pondside.games.top_frog.cards.filters import ANY_FROG, Filter
from pondside.games.top_frog.cards.scene import Scene
from pondside.games.top_frog.cards.traits import EVERY_COLOUR, AnyFrog, FrogTraits

ON: Final = "FROGS on FROGS"
SET: Final = "set of COLOURS"
CARD: Final = "frog card"
GNAT: Final = "gnat"
STACK: Final = "stack"
TALLEST: Final = "frog in your tallest stack"
OF_A_PLAYER: Final = (GNAT, STACK, TALLEST)
"""These are counted in no one stack."""

# Where a measure is counted.
HERE: Final = "in this stack"
ALL: Final = "in all your stacks"
OTHERS: Final = "in your other stacks"
RIVALS: Final = "in rivals' stacks"
ABOVE: Final = "above this frog"
BELOW: Final = "below this frog"

_POOLED: Final = ("colour", "commonest colour", "different weight", SET)
"""Over several stacks, these take the frogs as one heap. The rest are counted stack by stack."""


@mypyc_attr(serializable=True)
class Measure:
    """Something that is counted. `others` are a set's colours, or the one filter for the frog below."""

    def __init__(
        self, form: str, frogs: Filter = ANY_FROG, others: list[Filter] | None = None, where: str = HERE
    ) -> None:
        self.form = form
        self.frogs = frogs
        self.others = others or []
        self.where = ALL if form in OF_A_PLAYER else where
        self.is_here = self.where == HERE
        self.looks_around = self.where in (ALL, OTHERS, RIVALS)
        """Whether it depends on more than the card's own stack."""

    def key(self) -> tuple[object, ...]:
        """Equal for measures that read the same."""
        return (self.form, self.where, self.frogs.key(), tuple([frogs.key() for frogs in self.others]))

    def moved(self, where: str) -> "Measure":
        return Measure(self.form, self.frogs, self.others, where)

    def of(self, stack: list[AnyFrog], scene: Scene) -> int:
        if self.is_here:
            return self._in_stack(stack, scene.capped)
        if self.form == GNAT:
            return scene.gnats
        own: list[FrogTraits] = [*stack]
        hat = 1 if scene.capped else 0
        if self.where == ALL:
            return self._in_stacks([own, *scene.others], hat + scene.other_hats)
        if self.where == OTHERS:
            return self._in_stacks(scene.others, scene.other_hats)
        if self.where == RIVALS:
            theirs = [frogs for rival in scene.rivals for frogs in rival.others]
            return self._in_stacks(theirs, sum([rival.other_hats for rival in scene.rivals]))
        if self.where == ABOVE:
            return self._in_stack(own[scene.place + 1 :], scene.capped)
        return self._in_stack(own[: scene.place], False)

    def _in_stacks(self, stacks: list[list[FrogTraits]], hats: int) -> int:
        form = self.form
        if form == "hat":
            return hats
        if form == STACK:
            return len([stack for stack in stacks if stack])
        if form == TALLEST:
            return max([height(stack) for stack in stacks])
        if form in _POOLED:
            return self._in_stack([frog for stack in stacks for frog in stack], False)
        counts = [self._in_stack(stack, False) for stack in stacks]
        return max([0, *counts]) if form == "longest run" else sum(counts)

    def _in_stack(self, stack: list[AnyFrog], capped: bool) -> int:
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
        if form == "total weight" or form == "point" or form == "point of FROGS":
            return _total(self.frogs, stack, form != "total weight")
        if form == CARD:
            return len(stack)
        if form == SET:
            return _sets(self.others, stack)
        pairs: i64 = 0
        for place in range(1, len(stack)):
            if self._is_pair(stack[place], stack[place - 1]):
                pairs += 1
        return pairs

    def _is_pair(self, high: FrogTraits, low: FrogTraits) -> bool:
        form = self.form
        if form == "colour pair":
            return high.colour_bits & low.colour_bits != 0
        if form == "colour change":
            return high.colour_bits != low.colour_bits or high.is_wild
        if form == "weight pair":
            return high.weight_bits & low.weight_bits != 0
        if form == "step":
            return (high.weight_bits << 1) & low.weight_bits != 0
        if form == ON:
            return self.frogs.matches(high) and self.others[0].matches(low)
        raise NotImplementedError(f"the rules can't count {form!r}")


def height(stack: list[AnyFrog]) -> int:
    """How many frogs a stack counts as."""
    return _matching(ANY_FROG, stack)


def _matching(frogs: Filter, stack: list[AnyFrog]) -> i64:
    count: i64 = 0
    for frog in stack:
        if frogs.matches(frog):
            count += frog.size
    return count


def _different(stack: list[AnyFrog], colours: bool) -> i64:
    """Each wild frog adds a colour."""
    count: i64 = 0
    seen: i64 = 0
    for frog in stack:
        bit = frog.colour_bits if colours else frog.printed_bit
        if bit == EVERY_COLOUR:
            count += 1
        elif not seen & bit:
            seen |= bit
            count += 1
    return count


def _most_of_a_colour(stack: list[AnyFrog], unbroken: bool) -> i64:
    most: i64 = 0
    wild_below: i64 = 0
    for first in range(len(stack)):
        count = wild_below
        colours: i64 = EVERY_COLOUR
        for place in range(first, len(stack)):
            frog = stack[place]
            if frog.colour_bits & colours:
                colours &= frog.colour_bits
                count += frog.size
            elif unbroken:
                break
        most = max(most, count)
        if stack[first].is_wild and not unbroken:
            wild_below += stack[first].size
    return most


def _total(frogs: Filter, stack: list[AnyFrog], points: bool) -> i64:
    total: i64 = 0
    for frog in stack:
        if frogs.matches(frog):
            total += frog.points if points else frog.weight
    return total


def _sets(colours: list[Filter], stack: list[AnyFrog]) -> int:
    """A wild frog fills one place in one set."""
    wild: i64 = 0
    for frog in stack:
        wild += frog.size if frog.is_wild else 0
    sets: i64 = 0
    while True:
        lacking: i64 = 0
        for frogs in colours:
            lacking += max(0, sets + 1 - (_matching(frogs, stack) - wild))
        if lacking > wild:
            return sets
        sets += 1
