"""Which frogs a phrase is about: "pink", "blue or green weight 1-3", "named Groom"."""

from typing import Final

from pondside.core.native import i64, mypyc_attr
from pondside.core.words import article, listed
from pondside.games.top_frog.cards.traits import EVERY_COLOUR, HEAVIEST, LIGHTEST, MAX_POINTS, FrogTraits

ANY_WEIGHT: Final = (LIGHTEST, HEAVIEST)
ANY_WORTH: Final = (-MAX_POINTS, MAX_POINTS)


@mypyc_attr(serializable=True)
class Filter:
    """A frog must fit every part that is given. Colours and weights are also kept as bits, for the bots' sake."""

    def __init__(
        self,
        colours: dict[str, int] | None = None,
        *,
        other_colours: bool = False,
        weights: tuple[int, int] = ANY_WEIGHT,
        parity: str = "",
        worth: tuple[int, int] = ANY_WORTH,
        power: str = "",
        name: str = "",
        name_is_clear: bool = True,
    ) -> None:
        self.colours = tuple(colours or {})
        self.other_colours = other_colours
        """Whether `colours` are the ones that a frog must not have."""
        self.weights = weights
        self.parity = parity
        self.worth = worth
        self.power = power
        self.name = name
        self.name_is_clear = name_is_clear
        """Whether the name can stand alone in a sentence, as "Groom" can and "Top Dog" can't."""
        bits = sum((colours or {}).values())
        self.colour_bits: i64 = bits if bits and not other_colours else EVERY_COLOUR
        self.barred_bits: i64 = bits if other_colours else 0
        span = range(weights[0], weights[1] + 1)
        self.weight_bits: i64 = sum([1 << n for n in span if not parity or (parity == "odd") == bool(n % 2)])
        self._asks_more = bool(name or power) or other_colours or worth != ANY_WORTH

    def matches(self, frog: FrogTraits) -> bool:
        """A frog with several weights matches if any of them does."""
        if not (frog.colour_bits & self.colour_bits and frog.weight_bits & self.weight_bits):
            return False
        if not self._asks_more:
            return True
        if self.name:
            return frog.name == self.name
        if frog.colour_bits & self.barred_bits or not self.worth[0] <= frog.points <= self.worth[1]:
            return False
        return frog.is_plain if self.power == "none" else self.power in ("", frog.power_kind)

    def text(self, plural: bool = False) -> str:
        s = "s" if plural else ""
        if self.name:
            return self.name + s if self.name_is_clear else f"frog{s} named {self.name}"
        colours = ", ".join([f"non-{c}" for c in self.colours]) if self.other_colours else listed(self.colours, "or")
        parts = [colours, f"frog{s}"]
        if self.parity:
            parts.append(f"of {self.parity} weight")
        if self.weights != ANY_WEIGHT:
            parts.append(f"of weight {_span_text(self.weights, ANY_WEIGHT)}")
        if self.worth != ANY_WORTH:
            parts.append(f"worth {_span_text(self.worth, ANY_WORTH)}")
        if self.power:
            parts.append("with no power" if self.power == "none" else f"with {article(self.power)} power")
        return " ".join(parts).strip()

    def one(self) -> str:
        """The text with its article."""
        return article(self.text())


ANY_FROG: Final = Filter()


def _span_text(span: tuple[int, int], widest: tuple[int, int]) -> str:
    low, high = span
    if low == high:
        return str(low)
    if high == widest[1]:
        return f"{low} or more"
    if low == widest[0]:
        return f"{high} or less"
    return f"{low} to {high}" if low < 0 else f"{low}-{high}"
