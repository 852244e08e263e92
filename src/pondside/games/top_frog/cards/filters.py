"""Which frogs a phrase is about: "pink", "blue or green weight 1-3", "named Groom"."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Final

from pondside.core.errors import shown
from pondside.core.native import i64, mypyc_attr
from pondside.core.notation import normalised
from pondside.core.words import listed
from pondside.games.top_frog.cards.faults import Mistake, guess
from pondside.games.top_frog.cards.parse.phrases import Names, article, named, number, one_of

if TYPE_CHECKING:
    from pondside.games.top_frog.cards.model import Frog

COLOURS: Final = ("purple", "pink", "blue", "green", "yellow", "orange", "red")
POWERS: Final = ("visible", "covered", "weight", "arrival", "placed")
LIGHTEST: Final = 1
HEAVIEST: Final = 9
MAX_POINTS: Final = 20

_EXAMPLES: Final = "frogs are described as in: pink or blue, weight 1-3, named Groom"
_SPAN: Final = r"\w+(?: ?- ?\w+| or more| or less)?"
_PARTS: Final = re.compile(
    r"(not |non-)?(.*?) ?(?:\bfrogs?)?"
    rf" ?(?:\b(?:of )?(?:weight (?!power)({_SPAN})|(odd|even) weight))?"
    rf" ?(?:\bworth ({_SPAN}))?"
    r" ?(?:\bwith (?:an? )?(\w+) powers?)?"
)


@mypyc_attr(serializable=True)
class Filter:
    """A frog must fit every part that is given. Colours and weights are also kept as bits, for the bots' sake."""

    def __init__(
        self,
        colours: tuple[str, ...] = (),
        low: int = LIGHTEST,
        high: int = HEAVIEST,
        name: str = "",
        *,
        other_colours: bool = False,
        parity: str = "",
        worth: tuple[int, int] = (0, MAX_POINTS),
        power: str = "",
    ) -> None:
        self.colours = colours
        self.other_colours = other_colours
        """Whether `colours` are the ones that a frog must not have."""
        self.low = low
        self.high = high
        self.parity = parity
        self.name = name
        self.least_points: i64 = worth[0]
        self.most_points: i64 = worth[1]
        self.power = power
        allowed = [colour for colour in COLOURS if not colours or (colour in colours) != other_colours]
        self.colour_bits: i64 = sum([colour_bit(colour) for colour in allowed])
        weights = [weight for weight in range(low, high + 1) if not parity or (parity == "odd") == bool(weight % 2)]
        self.weight_bits: i64 = sum([1 << weight for weight in weights])
        self._asks_more = bool(name or power) or worth != (0, MAX_POINTS)

    def matches(self, frog: Frog) -> bool:
        """A frog with several weights matches if any of them does."""
        if not (frog.colour_bit & self.colour_bits and frog.weight_bits & self.weight_bits):
            return False
        if not self._asks_more:
            return True
        if self.name:
            return frog.name == self.name
        return self.least_points <= frog.points <= self.most_points and self.power in ("", frog.power.kind)

    def text(self, plural: bool = False) -> str:
        s = "s" if plural else ""
        if self.name:
            return self.name + s
        colours = ", ".join([f"non-{c}" for c in self.colours]) if self.other_colours else listed(self.colours, "or")
        parts = [colours, f"frog{s}"]
        if self.parity:
            parts.append(f"of {self.parity} weight")
        if (self.low, self.high) != (LIGHTEST, HEAVIEST):
            parts.append(f"of weight {_span_text(self.low, self.high)}")
        if self.least_points > 0 or self.most_points < MAX_POINTS:
            parts.append(f"worth {_span_text(self.least_points, self.most_points)}")
        if self.power:
            parts.append(f"with {article(self.power)} power")
        return " ".join(parts).strip()

    def one(self) -> str:
        """The text with its article."""
        return article(self.text())


def colour_bit(name: str) -> int:
    return 1 << COLOURS.index(name)


ANY_FROG: Final = Filter()


def _span_text(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} or more" if high == MAX_POINTS else f"{low}-{high}"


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
