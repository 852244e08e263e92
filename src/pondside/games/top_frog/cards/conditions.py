"""What a card can ask for: "at least 3 pink", "more gnats than any rival"."""

from typing import Final

from pondside.core.native import mypyc_attr
from pondside.games.top_frog.cards.measures import Measure
from pondside.games.top_frog.cards.scene import BARE, Scene
from pondside.games.top_frog.cards.traits import AnyFrog, FrogTraits

AT_LEAST: Final = "at least N MEASURE"
AT_MOST: Final = "at most N MEASURE"
EXACTLY: Final = "exactly N MEASURE"
NO: Final = "no MEASURE"
ODD: Final = "an odd number of MEASURE"
EVEN: Final = "an even number of MEASURE"
ONE: Final = "a MEASURE"
ONLY: Final = "only FROGS"
MORE: Final = "more MEASURE than MEASURE"
AS_MANY: Final = "as many MEASURE as MEASURE"
MOST: Final = "the most MEASURE"
FEWEST: Final = "the fewest MEASURE"
SAME_COLOUR: Final = "all the same colour"
ALL_COLOURS: Final = "all different colours"
ALL_WEIGHTS: Final = "all different weights"
EITHER: Final = "CONDITION or CONDITION"

OF_EVERY_FROG: Final = (ONLY, SAME_COLOUR, ALL_COLOURS, ALL_WEIGHTS)
"""These hold if their measure comes up to `other`, which counts every frog."""


@mypyc_attr(serializable=True)
class Condition:
    """`other` is what a comparison sets against the measure. A choice has `options`, and the first one's measure."""

    def __init__(
        self,
        form: str,
        amount: int,
        measure: Measure,
        other: Measure | None = None,
        options: tuple["Condition", ...] = (),
    ) -> None:
        self.form = form
        self.amount = amount
        self.measure = measure
        self.other = other
        self.options = options
        self.against_rivals = form in (MOST, FEWEST)

    def measures(self) -> list[Measure]:
        if self.options:
            return [measure for option in self.options for measure in option.measures()]
        return [self.measure] if self.other is None else [self.measure, self.other]

    def is_about_its_stack(self) -> bool:
        return not all(measure.looks_around for measure in self.measures())

    def shortfall(self, stack: list[AnyFrog], scene: Scene) -> int:
        """How many more of the measure are needed; negative when there are too many."""
        form, count = self.form, self.measure.of(stack, scene)
        if form in (AT_LEAST, ONE):
            return max(self.amount - count, 0)
        if form in (AT_MOST, NO):
            return min(self.amount - count, 0)
        if form == EXACTLY:
            return self.amount - count
        if self.other is not None:
            behind = self.other.of(stack, scene) - count
            return max(behind + 1, 0) if form == MORE else abs(behind) if form == AS_MANY else -behind
        if form in (ODD, EVEN):
            return (count + (1 if form == ODD else 0)) % 2
        if form == MOST:
            return max([0, *[theirs + 1 - count for theirs in self._of_rivals(scene)]]) if count else 1
        if form == FEWEST:
            return min([0, *[theirs - 1 - count for theirs in self._of_rivals(scene)]])
        if form == EITHER:
            return min([abs(option.shortfall(stack, scene)) for option in self.options])
        raise NotImplementedError(f"the rules can't judge {form!r}")

    def _of_rivals(self, scene: Scene) -> list[int]:
        """A stack is set against each of the rivals' stacks that has a frog, and a player against each rival."""
        if self.measure.is_here:
            return [self.measure.of(stack, BARE) for rival in scene.rivals for stack in rival.others if stack]
        none: list[FrogTraits] = []
        return [self.measure.of(none, rival) for rival in scene.rivals]


def all_hold(conditions: tuple[Condition, ...], stack: list[AnyFrog], scene: Scene) -> bool:
    for condition in conditions:  # noqa: SIM110 (compiled, a loop is quicker)
        if condition.shortfall(stack, scene) != 0:
            return False
    return True


def one_by_one(conditions: tuple[Condition, ...]) -> list[Condition]:
    """The conditions, with the options of each choice in its place."""
    return [option for condition in conditions for option in condition.options or (condition,)]
