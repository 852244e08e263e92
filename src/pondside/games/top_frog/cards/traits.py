"""What a card's text can ask about a frog."""

from typing import Final, Literal, TypeVar, get_args

from pondside.core.native import i64, mypyc_attr

PowerKind = Literal["visible", "covered", "weight", "arrival", "placed"]

COLOURS: Final = ("purple", "pink", "blue", "green", "yellow", "orange", "red")
POWERS: Final[tuple[str, ...]] = get_args(PowerKind)
LIGHTEST: Final = 1
HEAVIEST: Final = 9
MAX_POINTS: Final = 20


def colour_bit(name: str) -> int:
    return 1 << COLOURS.index(name)


@mypyc_attr(serializable=True)
class FrogTraits:
    """A frog without its power's effects. Those refer to other frogs, so `model.Frog` adds them."""

    def __init__(
        self, name: str, colour: str, weight: int, weights: tuple[int, ...], points: int, power_kind: PowerKind
    ) -> None:
        self.name = name
        self.colour = colour
        self.weight = weight
        """The printed weight."""
        self.weights = weights
        """The weights that it counts as."""
        self.points = points
        self.power_kind: PowerKind = power_kind
        self.colour_bit: i64 = colour_bit(colour)
        self.printed_bit: i64 = 1 << weight
        self.weight_bits: i64 = sum([1 << each for each in weights])


AnyFrog = TypeVar("AnyFrog", bound=FrogTraits)
