"""What hats and lily pads look for in a stack: measures, conditions and scoring terms."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Final, NamedTuple

from pondside.core.words import listed
from pondside.games.top_frog.cards.filters import ANY_FROG, Filter, parse_filter
from pondside.games.top_frog.cards.phrases import NUMBER, Forms, Names, number

if TYPE_CHECKING:
    from pondside.games.top_frog.cards.model import Frog

MAX_POINTS: Final = 20

MEASURES: Final = Forms(
    "measure",
    {
        "colour": r"colou?rs?",
        "commonest colour": r"commonest colou?r",
        "colour change": r"colou?r changes?",
        "colour pair": r"colou?r pairs?",
        "weight pair": r"weight pairs?",
        "step": r"steps?",
        "hat": r"hats?",
        "top FROGS": r"top (.+)",
        "bottom FROGS": r"bottom (.+)",
    },
)
CONDITIONS: Final = Forms(
    "condition",
    {
        "at least N MEASURE": rf"at least {NUMBER} (.+)",
        "at most N MEASURE": rf"at most {NUMBER} (.+)",
        "exactly N MEASURE": rf"exactly {NUMBER} (.+)",
        "no MEASURE": r"no ()(.+)",
        "a MEASURE": r"an? ()(.+)",
    },
)
TERMS: Final = Forms(
    "scoring term",
    {
        "N per MEASURE": rf"(lose )?{NUMBER} per (?:{NUMBER} )?(.+)",
        "N if CONDITION": rf"(lose )?{NUMBER} if ()(.+)",
    },
)

_NOUNS: Final = {
    "colour": "different colour{s}",
    "commonest colour": "frog{s} of the commonest colour",
    "colour change": "change{s} of colour from frog to frog",
    "colour pair": "frog{s} sitting on the same colour",
    "weight pair": "frog{s} sitting on the same weight",
    "step": "frog{s} exactly 1 lighter than the one below",
    "hat": "hat{s}",
    "top FROGS": "{frogs} on top",
    "bottom FROGS": "{frogs} at the bottom",
    "FROGS": "{frogs}",
}


class Measure(NamedTuple):
    """Something counted in a stack."""

    form: str
    frogs: Filter = ANY_FROG

    def of(self, stack: Sequence[Frog], capped: bool) -> int:
        match self.form:
            case "FROGS":
                return sum(map(self.frogs.matches, stack))
            case "top FROGS":
                return sum(map(self.frogs.matches, stack[-1:]))
            case "bottom FROGS":
                return sum(map(self.frogs.matches, stack[:1]))
            case "hat":
                return int(capped)
            case "weight pair" | "step":
                gap = int(self.form == "step")
                return sum(any(w + gap in low.weights for w in high.weights) for low, high in pairwise(stack))
        colours = [frog.colour for frog in stack]
        if self.form == "colour":
            return len(set(colours))
        if self.form == "commonest colour":
            return max(map(colours.count, colours), default=0)
        return sum((low == high) == (self.form == "colour pair") for low, high in pairwise(colours))

    def text(self, plural: bool = False) -> str:
        return _NOUNS[self.form].format(s="s" if plural else "", frogs=self.frogs.text(plural))


class Condition(NamedTuple):
    form: str
    amount: int
    measure: Measure

    def holds(self, stack: Sequence[Frog], capped: bool) -> bool:
        return self.shortfall(stack, capped) == 0

    def shortfall(self, stack: Sequence[Frog], capped: bool) -> int:
        """How many more of the measure are needed; negative when there are too many."""
        missing = self.amount - self.measure.of(stack, capped)
        if self.form in ("at least N MEASURE", "a MEASURE"):
            return max(missing, 0)
        return missing if self.form == "exactly N MEASURE" else min(missing, 0)

    def text(self) -> str:
        noun = self.measure.text(plural=self.amount > 1)
        if self.form == "a MEASURE":
            return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"
        return self.form.replace("N", str(self.amount)).replace("MEASURE", noun)


class Term(NamedTuple):
    """Points for each `group` of a measure, or once if all the conditions hold."""

    points: int
    measure: Measure | None = None
    group: int = 1
    conditions: tuple[Condition, ...] = ()

    def score(self, stack: Sequence[Frog]) -> int:
        if self.measure is not None:
            return self.points * (self.measure.of(stack, True) // self.group)
        return self.points if all(condition.holds(stack, True) for condition in self.conditions) else 0

    def text(self) -> str:
        if self.measure is None:
            return f"{self.points:+} for {conditions_text(self.conditions)}"
        group = f"{self.group} " if self.group > 1 else ""
        return f"{self.points:+} per {group}{self.measure.text(plural=self.group > 1)}"


def conditions_text(conditions: Sequence[Condition]) -> str:
    return listed([condition.text() for condition in conditions])


def parse_measure(text: str, names: Names) -> Measure:
    form, parts = MEASURES.find(text) or ("FROGS", (text,))
    return Measure(form, parse_filter(parts[0], names) if parts else ANY_FROG)


def parse_condition(text: str, names: Names) -> Condition:
    form, (amount, measure) = CONDITIONS.read(text)
    return Condition(form, int(amount or form == "a MEASURE"), parse_measure(measure, names))


def parse_conditions(text: str, names: Names) -> tuple[Condition, ...]:
    return tuple(parse_condition(part, names) for part in " ".join(text.lower().split()).split(" and "))


def parse_term(text: str, names: Names) -> Term:
    form, (lose, amount, group, rest) = TERMS.read(text)
    points = number(amount, 1, MAX_POINTS) * (-1 if lose else 1)
    if form == "N if CONDITION":
        return Term(points, conditions=parse_conditions(rest, names))
    return Term(points, parse_measure(rest, names), number(group or "1", 1, 9))
