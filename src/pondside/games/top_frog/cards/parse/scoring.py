"""Reads the conditions of lily pads and the scoring terms of hats."""

import re
from typing import Final

from pondside.games.top_frog.cards import scoring
from pondside.games.top_frog.cards.faults import Mistake
from pondside.games.top_frog.cards.measures import Measure
from pondside.games.top_frog.cards.parse.filters import parse_filter
from pondside.games.top_frog.cards.parse.measures import parse_measure
from pondside.games.top_frog.cards.parse.phrases import NUMBER, Forms, Names, number, parted
from pondside.games.top_frog.cards.scoring import Condition, Term
from pondside.games.top_frog.cards.traits import MAX_POINTS

CONDITIONS: Final = Forms(
    "condition",
    {
        scoring.AT_LEAST: rf"at least {NUMBER} (.+)()",
        scoring.AT_MOST: rf"at most {NUMBER} (.+)()",
        scoring.EXACTLY: rf"exactly {NUMBER} (.+)()",
        scoring.NO: r"no ()(.+)()",
        scoring.ODD: r"an odd number of ()(.+)()",
        scoring.EVEN: r"an even number of ()(.+)()",
        scoring.ONE: r"an? ()(.+)()",
        scoring.ONLY: r"only ()(.+)()",
        scoring.MORE: r"more ()(.+?) than (.+)",
        scoring.AS_MANY: r"as many ()(.+?) as (.+)",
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


def parse_condition(text: str, names: Names) -> Condition:
    form, (amount, measure, other) = CONDITIONS.read(text)
    if form == scoring.ONLY:
        return Condition(form, 0, Measure("FROGS", parse_filter(measure, names)))
    count = int(amount) if amount else int(form == scoring.ONE)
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
