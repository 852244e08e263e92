"""What hats and lily pads look for in a stack: conditions and scoring terms."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Final

from pondside.core.native import i64, mypyc_attr
from pondside.core.words import counted, listed
from pondside.games.top_frog.cards.faults import Mistake
from pondside.games.top_frog.cards.filters import MAX_POINTS as MAX_POINTS
from pondside.games.top_frog.cards.filters import parse_filter
from pondside.games.top_frog.cards.measures import Measure as Measure
from pondside.games.top_frog.cards.measures import parse_measure as parse_measure
from pondside.games.top_frog.cards.parse.phrases import NUMBER, Forms, Names, article, number, parted

if TYPE_CHECKING:
    from pondside.games.top_frog.cards.model import Frog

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

CONDITIONS: Final = Forms(
    "condition",
    {
        AT_LEAST: rf"at least {NUMBER} (.+)()",
        AT_MOST: rf"at most {NUMBER} (.+)()",
        EXACTLY: rf"exactly {NUMBER} (.+)()",
        NO: r"no ()(.+)()",
        ODD: r"an odd number of ()(.+)()",
        EVEN: r"an even number of ()(.+)()",
        ONE: r"an? ()(.+)()",
        ONLY: r"only ()(.+)()",
        MORE: r"more ()(.+?) than (.+)",
        AS_MANY: r"as many ()(.+?) as (.+)",
    },
)
TERMS: Final = Forms(
    "scoring term",
    {
        "N per MEASURE": rf"(lose )?{NUMBER} per (?:{NUMBER} )?(.+)",
        "N if CONDITION": rf"(lose )?{NUMBER} if ()(.+)",
        "N/N/N for MEASURE": r"(lose )?(\d{1,2}(?: ?/ ?\d{1,2})+) for ()(.+)",
        "N points": rf"(lose )?{NUMBER}(?: points?)?()()",
    },
)
_NEXT_CONDITION: Final = r",? and (?=(?:at|exactly|no|an?|only|more|as) )"
"""Any other "and" is part of a set of colours."""
_MOST: Final = 99


@mypyc_attr(serializable=True)
class Condition:
    """`other` is what a comparison sets against the measure."""

    def __init__(self, form: str, amount: int, measure: Measure, other: Measure | None = None) -> None:
        self.form = form
        self.amount = amount
        self.measure = measure
        self.other = other

    def holds(self, stack: list[Frog], capped: bool) -> bool:
        return self.shortfall(stack, capped) == 0

    def shortfall(self, stack: list[Frog], capped: bool) -> int:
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


def all_hold(conditions: tuple[Condition, ...], stack: list[Frog], capped: bool) -> bool:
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

    def score(self, stack: list[Frog]) -> int:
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


def parse_condition(text: str, names: Names) -> Condition:
    form, (amount, measure, other) = CONDITIONS.read(text)
    if form == ONLY:
        return Condition(form, 0, Measure("FROGS", parse_filter(measure, names)))
    count = int(amount) if amount else int(form == ONE)
    return Condition(form, count, parse_measure(measure, names), parse_measure(other, names) if other else None)


def parse_conditions(text: str, names: Names) -> tuple[Condition, ...]:
    first, rest = parted(text, _NEXT_CONDITION, names)
    return (parse_condition(first, names), *(parse_conditions(rest, names) if rest else ()))


def _plain_term(text: str, names: Names) -> Term:
    form, (lose, amount, group, rest) = TERMS.read(text)
    sign = -1 if lose else 1
    if form == "N/N/N for MEASURE":
        ladder = [sign * number(rung.strip(), 0, _MOST) for rung in amount.split("/")]
        return Term(sign * max(1, abs(ladder[-1]) // len(ladder)), parse_measure(rest, names), ladder=ladder)
    points = sign * number(amount, 1, MAX_POINTS)
    if form == "N per MEASURE":
        return Term(points, parse_measure(rest, names), number(group or "1", 1, MAX_POINTS))
    return Term(points, conditions=parse_conditions(rest, names) if rest else ())


def parse_term(text: str, names: Names) -> Term:
    counting, conditions = parted(text, ",? if ", names)
    if not re.search(" (?:per|for) ", counting):
        return _plain_term(text, names)
    counting, limit = parted(counting, ",? up to ", names)
    term = _plain_term(counting, names)
    if limit and term.ladder:
        raise Mistake('only a term with "per" takes "up to"', "leave that part out")
    term.limit = number(re.sub(" points?$", "", limit), 1, _MOST) if limit else 0
    term.conditions = parse_conditions(conditions, names) if conditions else ()
    return term
