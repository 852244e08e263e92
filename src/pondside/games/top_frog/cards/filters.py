"""Which frogs a phrase is about: "pink", "blue or green weight 1-3", "named Groom"."""

from typing import Final

from pondside.core.native import i64, mypyc_attr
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

    def key(self) -> tuple[object, ...]:
        """Equal for filters that read the same."""
        return (self.colours, self.other_colours, self.weights, self.parity, self.worth, self.power, self.name)

    def is_any_frog(self) -> bool:
        return self.key() == ANY_FROG.key()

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


ANY_FROG: Final = Filter()
