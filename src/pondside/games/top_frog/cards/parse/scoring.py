"""Reads what hats, lily pads and end powers score."""

from itertools import pairwise
from typing import Final

from pondside.games.top_frog.cards import measures
from pondside.games.top_frog.cards.conditions import Condition
from pondside.games.top_frog.cards.faults import Mistake
from pondside.games.top_frog.cards.filters import ANY_FROG
from pondside.games.top_frog.cards.measures import Measure
from pondside.games.top_frog.cards.parse.counting import MOST, placed
from pondside.games.top_frog.cards.parse.grammar import GRAMMAR
from pondside.games.top_frog.cards.parse.matcher import Parts
from pondside.games.top_frog.cards.parse.phrases import Names, number
from pondside.games.top_frog.cards.scoring import Term
from pondside.games.top_frog.cards.traits import MAX_POINTS
from pondside.games.top_frog.text.counting import measure_text

_FACTORS: Final = {"double": 2, "triple": 3}


def _signed(sign: str, points: int) -> int:
    return -points if sign == "minus" else points


@GRAMMAR.meaning_of("POINTS")
def _points(_: str, parts: Parts) -> int:
    return _signed(parts.get("SIGN"), number(parts["N"], 0, MAX_POINTS))


@GRAMMAR.meaning_of("RUNG")
def _rung(_: str, parts: Parts) -> tuple[str, int]:
    return parts.get("SIGN", ""), parts["N"]


@GRAMMAR.meaning_of("COUNTS")
def _counts(_: str, parts: Parts) -> list[int]:
    return [number(count, 1, MOST) for count in parts.every("N")]


def rate(points: int, parts: Parts) -> Term:
    """So many points, or gnats, for each group of what the phrase counts."""
    group = 2 if parts.get("PAIR") else number(parts.get("N", 1), 1, MAX_POINTS)
    return Term(points, parts["MEASURE"], parts.get("PROVISO", ()), group=group, limit=parts.get("CAP", 0))


@GRAMMAR.meaning_of("RATE")
def _rate(_: str, parts: Parts) -> Term:
    number(abs(parts["POINTS"]), 1, MAX_POINTS)
    return rate(parts["POINTS"], parts)


def _ladder(parts: Parts) -> Term:
    """A rung without a sign has the first one's."""
    first = parts.get("SIGN", "")
    rungs = [_signed(sign or first, number(n, 0, MOST)) for sign, n in [(first, parts["N"]), *parts.every("RUNG")]]
    counts = parts.get("COUNTS", range(1, len(rungs) + 1))
    if len(counts) != len(rungs) or any(low >= high for low, high in pairwise(counts)):
        raise Mistake("each score needs its own count, in rising order", "write it as in: 2/5/9 for 2/4/6 pink")
    reached = [sum(count <= held for count in counts) for held in range(1, counts[-1] + 1)]
    ladder = [rungs[rung - 1] if rung else 0 for rung in reached]
    return Term(0, parts["MEASURE"], parts.get("PROVISO", ()), ladder=ladder)


@GRAMMAR.meaning_of("TERM")
def _term(form: str, parts: Parts) -> Term:
    conditions, limit = parts.get("PROVISO", ()), parts.get("CAP", 0)
    times = _FACTORS[parts.get("TIMES", "double")]
    match form:
        case "N per MEASURE":
            found: Term = parts["RATE"]
            return found
        case "N/N/N for MEASURE":
            return _ladder(parts)
        case "double this card":
            return Term(0, None, conditions, times=times)
        case "double FROGS":
            printed = placed(Measure("point of FROGS", parts.get("FROGS", ANY_FROG)), parts)
            return Term(times - 1, printed, conditions, limit=limit, times=times)
        case "*double gnats":
            return Term(times - 1, Measure(measures.GNAT), conditions, limit=limit)
        case "*double what":
            word = parts["TIMES"]
            message = "this could mean the frogs' points or this card's"
            raise Mistake(message, f"write '{word} frogs' or '{word} this card'")
        case "*for what":
            points, counted = parts["POINTS"], measure_text(parts["MEASURE"])
            message = '"for" could mean for each of them, or for having any'
            raise Mistake(message, f"write '{points} per {counted}' or '{points} if at least 1 {counted}'")
    return Term(parts["POINTS"], None, parts.get("CONDITIONS", ()))


@GRAMMAR.meaning_of("TERMS")
def _terms(_: str, parts: Parts) -> list[Term]:
    return parts.every("TERM", "RATE")


@GRAMMAR.meaning_of("LILY_PAD")
def _lily_pad(form: str, parts: Parts) -> list[Condition | Term]:
    return list(parts["CONDITIONS" if form == "goal" else "TERMS"])


def parse_terms(text: str, names: Names) -> list[Term]:
    terms: list[Term] = GRAMMAR.read("TERMS", text, names, "scoring term", "TERM")
    return terms


def parse_pad(text: str, names: Names) -> list[Condition | Term]:
    """Either conditions, for the points in the lily pad's own column, or terms like a hat's."""
    found: list[Condition | Term] = GRAMMAR.read("LILY_PAD", text, names, "condition", "CONDITION")
    return found
