"""Which frogs a phrase is about: "pink", "blue or green weight 1-3", "named Groom"."""

from typing import Final

from pondside.core.native import i64, mypyc_attr
from pondside.core.words import article, listed
from pondside.games.top_frog.cards.traits import COLOURS, HEAVIEST, LIGHTEST, MAX_POINTS, FrogTraits, colour_bit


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

    def matches(self, frog: FrogTraits) -> bool:
        """A frog with several weights matches if any of them does."""
        if not (frog.colour_bit & self.colour_bits and frog.weight_bits & self.weight_bits):
            return False
        if not self._asks_more:
            return True
        if self.name:
            return frog.name == self.name
        return self.least_points <= frog.points <= self.most_points and self.power in ("", frog.power_kind)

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


ANY_FROG: Final = Filter()


def _span_text(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} or more" if high == MAX_POINTS else f"{low}-{high}"
