"""What hats and lily pads look for in a stack: conditions and scoring terms."""

import re
from typing import Final

from pondside.core.native import i64, mypyc_attr
from pondside.core.words import article, counted, listed
from pondside.games.top_frog.cards.measures import Measure
from pondside.games.top_frog.cards.traits import AnyFrog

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


@mypyc_attr(serializable=True)
class Condition:
    """`other` is what a comparison sets against the measure."""

    def __init__(self, form: str, amount: int, measure: Measure, other: Measure | None = None) -> None:
        self.form = form
        self.amount = amount
        self.measure = measure
        self.other = other

    def holds(self, stack: list[AnyFrog], capped: bool) -> bool:
        return self.shortfall(stack, capped) == 0

    def shortfall(self, stack: list[AnyFrog], capped: bool) -> int:
        """How many more of the measure are needed; negative when there are too many."""
        form, count = self.form, self.measure.of(stack, capped)
        if form in (AT_LEAST, ONE):
            return max(self.amount - count, 0)
        if form in (AT_MOST, NO):
            return min(self.amount - count, 0)
        if form == EXACTLY:
            return self.amount - count
        if self.other is not None:
            behind = self.other.of(stack, capped) - count
            return max(behind + 1, 0) if form == MORE else abs(behind)
        if form == ONLY:
            return count - len(stack)
        return (count + (1 if form == ODD else 0)) % 2

    def text(self) -> str:
        if self.form == ONE:
            return article(self.measure.text())
        nouns = [self.measure.text(self.amount > 1 or self.form not in (AT_LEAST, AT_MOST, EXACTLY, NO))]
        if self.other is not None:
            nouns.append(self.other.text(True))
        wording = f"exactly {AS_MANY}" if self.form == AS_MANY else self.form.replace("N", str(self.amount))
        return re.sub("MEASURE|FROGS", "{}", wording).format(*nouns)


def all_hold(conditions: tuple[Condition, ...], stack: list[AnyFrog], capped: bool) -> bool:
    for condition in conditions:  # noqa: SIM110 (compiled, a loop is quicker)
        if condition.shortfall(stack, capped) != 0:
            return False
    return True


@mypyc_attr(serializable=True)
class Term:
    """Points if all the conditions hold: once, or for each `group` of a measure, or by a ladder of its counts."""

    def __init__(
        self,
        points: int,
        measure: Measure | None = None,
        group: int = 1,
        conditions: tuple[Condition, ...] = (),
        ladder: list[int] | None = None,
    ) -> None:
        self.points = points
        """For a ladder, about what one rung gives."""
        self.measure = measure
        self.group = group
        self.conditions = conditions
        self.ladder = ladder or []
        """The points for a count of 1, of 2 and so on. The last is also for any higher count."""
        self.limit = 0
        """The most that the term can add or take away; 0 for no limit."""

    def score(self, stack: list[AnyFrog]) -> int:
        if not all_hold(self.conditions, stack, True):
            return 0
        if self.measure is None:
            return self.points
        count: i64 = self.measure.of(stack, True)
        if len(self.ladder) > 0:
            return self.ladder[min(count, len(self.ladder)) - 1] if count else 0
        points = self.points * (count // self.group)
        return max(-self.limit, min(points, self.limit)) if self.limit else points

    def text(self) -> str:
        conditions = conditions_text(self.conditions)
        if self.measure is None:
            return f"{self.points:+} for {conditions}" if conditions else f"{self.points:+} for any stack"
        if self.ladder:
            counts = "/".join([str(count + 1) for count in range(len(self.ladder))])
            rungs = "/".join([f"{points:+}" for points in self.ladder])
            text = f"{rungs} for {counts} or more {self.measure.text(True)}"
        else:
            group = f"{self.group} " if self.group > 1 else ""
            text = f"{self.points:+} per {group}{self.measure.text(plural=self.group > 1)}"
        if self.limit:
            text += f" (up to {counted(self.limit, 'point')})"
        return f"{text} if the stack has {conditions}" if conditions else text


def conditions_text(conditions: tuple[Condition, ...]) -> str:
    return listed([condition.text() for condition in conditions])
