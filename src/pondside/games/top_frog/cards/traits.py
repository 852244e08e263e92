"""What a card's text can ask about a frog."""

from typing import Final, Literal, TypeVar, get_args

from pondside.core.native import i64, mypyc_attr

ActivePower = Literal["visible", "covered", "weight", "arrival", "placed", "end"]
PowerKind = Literal[ActivePower, "none"]

COLOURS: Final = ("purple", "pink", "blue", "green", "yellow", "orange", "red")
WILD: Final = "wild"
"""A wild frog is every colour at once."""
MAX_OWN_COLOURS: Final = 12
POWERS: Final[tuple[str, ...]] = get_args(ActivePower)
LIGHTEST: Final = 0
HEAVIEST: Final = 20
MAX_POINTS: Final = 20

WILD_BIT: Final = 1
"""Only a wild frog has this colour bit. It has all the others too."""
EVERY_COLOUR: Final = (1 << 30) - 1


def colour_bits(own: list[str]) -> dict[str, int]:
    """A bit for each colour that a set's cards may name."""
    return {name: 1 << place for place, name in enumerate(dict.fromkeys([WILD, *COLOURS, *own]))}


@mypyc_attr(serializable=True)
class FrogTraits:
    """A frog without its power's effects. Those refer to other frogs, so `model.Frog` adds them."""

    def __init__(
        self,
        name: str,
        colour: str,
        colour_bit: int,
        weight: int,
        weights: tuple[int, ...],
        points: int,
        size: int,
        power_kind: PowerKind,
        is_plain: bool,
    ) -> None:
        self.name = name
        self.colour = colour
        self.weight = weight
        """The printed weight."""
        self.weights = weights
        """The weights that it counts as."""
        self.points = points
        self.size: i64 = size
        """How many frogs it counts as."""
        self.power_kind: PowerKind = power_kind
        self.is_plain = is_plain
        """Whether its power does nothing, whatever its kind."""
        self.is_wild = colour == WILD
        self.colour_bits: i64 = EVERY_COLOUR if self.is_wild else colour_bit
        self.printed_bit: i64 = 1 << weight
        self.weight_bits: i64 = sum([1 << each for each in weights])


AnyFrog = TypeVar("AnyFrog", bound=FrogTraits)
