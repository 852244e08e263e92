"""Reads a phrase that describes frogs, such as "blue or green weight 1-3"."""

import re
from typing import Final

from pondside.core.errors import shown
from pondside.core.notation import normalised
from pondside.games.top_frog.cards.faults import Mistake, guess
from pondside.games.top_frog.cards.filters import Filter
from pondside.games.top_frog.cards.parse.phrases import Names, named, number, one_of
from pondside.games.top_frog.cards.traits import COLOURS, HEAVIEST, LIGHTEST, MAX_POINTS, POWERS

_EXAMPLES: Final = "frogs are described as in: pink or blue, weight 1-3, named Groom"
_SPAN: Final = r"\w+(?: ?- ?\w+| or more| or less)?"
_PARTS: Final = re.compile(
    r"(not |non-)?(.*?) ?(?:\bfrogs?)?"
    rf" ?(?:\b(?:of )?(?:weight (?!power)({_SPAN})|(odd|even) weight))?"
    rf" ?(?:\bworth ({_SPAN}))?"
    r" ?(?:\bwith (?:an? )?(\w+) powers?)?"
)


def colour(text: str) -> str:
    return one_of("colour", text, COLOURS)


def weight(text: str) -> int:
    several = re.fullmatch(r"(\d) ?(?:[-/]|or) ?(\d)", text)
    if several is not None:
        effect = f"counts as {several[1]} or {several[2]}"
        raise Mistake("a frog has one printed weight", f"write {several[1]}, with the weight power {effect!r}")
    return number(text, LIGHTEST, HEAVIEST)


def _span(text: str, low: int, high: int) -> tuple[int, int]:
    """Reads "3", "1-3", "3 or more" and "3 or less". With no text it is all of `low` to `high`."""
    first, _, side = text.partition(" or ")
    ends = [number(end.strip(), low, high) for end in first.split("-")] if text else [low, high]
    return (low if side == "less" else min(ends)), (high if side == "more" else max(ends))


def parse_filter(text: str, names: Names) -> Filter:
    text = normalised(text)
    by_name = re.fullmatch("(?:frogs? )?named (.+)", text)
    if by_name is not None:
        return Filter(name=named("frog", by_name[1], names.frogs))
    parts = _PARTS.fullmatch(text)
    assert parts is not None, "every part is optional"
    negation, colour_list, weights, parity, worth, power = parts.groups("")
    words = re.split(",? or |, ", colour_list) if colour_list or negation else []
    for word in words:
        if word.removesuffix("s") not in COLOURS:
            name = names.frogs.get(word) or names.frogs.get(word.removesuffix("s"))
            suggestion = f"did you mean 'named {name}'?" if name else guess(word, COLOURS) or _EXAMPLES
            raise Mistake(f"unknown colour or phrase {shown(word or text)}", suggestion)
    colours = tuple([word.removesuffix("s") for word in words])
    power = power and one_of("power", power, POWERS)
    low, high = _span(weights, LIGHTEST, HEAVIEST)
    points = _span(worth, 0, MAX_POINTS)
    return Filter(colours, low, high, other_colours=bool(negation), parity=parity, worth=points, power=power)
