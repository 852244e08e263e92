"""The cards of a set. Everywhere else a card is its place in one of the set's lists."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from pondside.core.game import Rows
from pondside.games.top_frog.cards.effects import CARRIES, COUNTS_AS, SITS_ON, SLIDES, Effect
from pondside.games.top_frog.cards.filters import Filter
from pondside.games.top_frog.cards.scoring import Condition, Term

PowerKind = Literal["visible", "covered", "weight", "arrival", "placed"]
ActionKind = Literal["leap", "rest", "catch"]
Direction = Literal["north", "east", "south", "west"]
DIRECTIONS: Final[tuple[Direction, ...]] = ("north", "east", "south", "west")

NO_CARD: Final = -1


class Power(NamedTuple):
    kind: PowerKind
    effects: tuple[Effect, ...]
    moment: str = ""
    """When a visible power fires; "" for one that is simply in force."""
    other: Filter | None = None
    """What the other frog must be: the one caught, the one placed on this, or the one this is placed on."""


class Frog:
    def __init__(self, name: str, colour: str, weight: int, points: int, power: Power, credit: str) -> None:
        self.name = name
        self.colour = colour
        self.weight = weight
        self.points = points
        self.power = power
        self.credit = credit
        self.copies = 0
        self.plus_copies = 0
        """The copies that join the deck with five or six players."""
        effects = {effect.form: effect for effect in power.effects}
        self.weights = effects[COUNTS_AS].weights if COUNTS_AS in effects else (weight,)
        self.carries = max(*self.weights, effects[CARRIES].amount if CARRIES in effects else 0)
        self.sits_on = [effect.frogs for effect in power.effects if effect.form == SITS_ON]
        self.slides = SLIDES in effects
        self.label = f"{name} ({colour} {weight})"
        """Frogs may share a name, but not a label."""

    def fits_on(self, below: "Frog") -> bool:
        return self.weights[0] <= below.carries or any(frogs.matches(below) for frogs in self.sits_on)


class Hat(NamedTuple):
    name: str
    copies: int
    terms: tuple[Term, ...]
    credit: str

    def score(self, stack: Sequence[Frog]) -> int:
        return sum(term.score(stack) for term in self.terms)


class Pad(NamedTuple):
    name: str
    copies: int
    points: int
    objective: tuple[Condition, ...]
    credit: str

    def score(self, stack: Sequence[Frog], capped: bool) -> int:
        met = bool(stack) and all(condition.holds(stack, capped) for condition in self.objective)
        return self.points if met else 0


class ActionCard(NamedTuple):
    """A card that passes between hand and discard pile. A bonus card's `kind` is the action that it joins."""

    name: str
    kind: ActionKind
    directions: tuple[Direction, ...] = ()
    bonus: bool = False
    effects: tuple[Effect, ...] = ()
    copies: int = 0
    """How many the supply starts with. Only purple cards have any."""
    credit: str = ""


BASIC_CARDS: Final = (
    ActionCard("Rest", "rest"),
    ActionCard("Catch", "catch"),
    *(ActionCard(f"Leap {direction}", "leap", (direction,)) for direction in DIRECTIONS),
)
REST: Final = 0
CATCH: Final = 1


class CardSet:
    def __init__(
        self, rows: Rows, frogs: list[Frog], hats: list[Hat], pads: list[Pad], purple: list[ActionCard]
    ) -> None:
        self.rows = rows
        self.frogs = frogs
        self.coupon = len(frogs)
        """The deck's cards are the frogs and then the coupon."""
        self.hats = hats
        self.pads = pads
        self.actions = [*BASIC_CARDS, *purple]
        self.action_named = {card.name: number for number, card in enumerate(self.actions)}

    def stack(self, frogs: Sequence[int]) -> list[Frog]:
        return [self.frogs[frog] for frog in frogs]

    def label(self, card: int) -> str:
        """A deck card's name."""
        return "coupon" if card == self.coupon else self.frogs[card].label
