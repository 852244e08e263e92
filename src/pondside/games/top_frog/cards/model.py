"""The cards of a set. Everywhere else a card is its place in one of the set's lists."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from pondside.core.game import Rows
from pondside.core.native import mypyc_attr
from pondside.games.top_frog.cards import effects as forms
from pondside.games.top_frog.cards.effects import Effect, effect_text, with_parts
from pondside.games.top_frog.cards.filters import Filter
from pondside.games.top_frog.cards.scoring import Condition, Term, all_hold
from pondside.games.top_frog.cards.traits import FrogTraits, PowerKind
from pondside.games.top_frog.layout import DIRECTIONS, Direction, Layout

ActionKind = Literal["leap", "rest", "catch", "other", "any"]
"""Only an action card can be "other", and only a bonus card can be for "any" action."""

NO_CARD: Final = -1


@mypyc_attr(serializable=True)
class Power:
    """Two powers are equal if they read the same."""

    def __init__(
        self, kind: PowerKind, effects: tuple[Effect, ...], moment: str = "", other: Filter | None = None
    ) -> None:
        self.kind: PowerKind = kind
        self.effects = effects
        self.moment = moment
        """When a visible power fires, or "hat" for a covered power that waits for one. Otherwise it is empty."""
        self.other = other
        """What the other frog must be: the one caught, the one placed on this, or the one this is placed on."""

    def is_set_off_by_a_frog(self) -> bool:
        """Whether it acts when a frog is placed on this one."""
        return self.kind == "covered" and not self.moment

    def _wording(self) -> tuple[str, ...]:
        other = "" if self.other is None else self.other.text()
        return (self.kind, self.moment, other, *[effect_text(effect) for effect in self.effects])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Power) and self._wording() == other._wording()

    def __hash__(self) -> int:
        return hash(self._wording())


@mypyc_attr(serializable=True)
class Frog(FrogTraits):
    def __init__(self, name: str, colour: str, weight: int, points: int, power: Power, credit: str) -> None:
        effects = {effect.form: effect for effect in power.effects}
        weights = effects[forms.COUNTS_AS].weights if forms.COUNTS_AS in effects else (weight,)
        strength = effects[forms.CARRIES].amount if forms.CARRIES in effects else 0
        super().__init__(name, colour, weight, weights, points, power.kind)
        self.power = power
        self.credit = credit
        self.copies = 0
        self.plus_copies = 0
        """The copies that join the deck with five or six players."""
        self.lightest: int = min(weights)
        self.carries: int = 0 if forms.CARRIES_NOTHING in effects else max(*weights, strength)
        self.carries_any = _filters(power, forms.CARRIES_ANY)
        self.carries_only = _filters(power, forms.CARRIES_ONLY)
        self.sits_on = _filters(power, forms.SITS_ON)
        self.sits_only_on = _filters(power, forms.SITS_ONLY_ON)
        self.slides = forms.SLIDES in effects
        self.label = f"{name} ({colour} {weight})"
        """Frogs may share a name, but not a label."""

    def fits_on(self, below: "Frog") -> bool:
        """A power that forbids it wins over one that allows it."""
        if (
            below.carries == 0
            or (len(below.carries_only) > 0 and not _any_match(below.carries_only, self))
            or (len(self.sits_only_on) > 0 and not _any_match(self.sits_only_on, below))
        ):
            return False
        return self.lightest <= below.carries or _any_match(self.sits_on, below) or _any_match(below.carries_any, self)


def _filters(power: Power, form: str) -> list[Filter]:
    return [effect.frogs for effect in power.effects if effect.form == form]


def _any_match(filters: list[Filter], frog: Frog) -> bool:
    for frogs in filters:  # noqa: SIM110 (compiled, a loop is quicker)
        if frogs.matches(frog):
            return True
    return False


@mypyc_attr(serializable=True)
class Hat:
    def __init__(self, name: str, copies: int, terms: tuple[Term, ...], credit: str) -> None:
        self.name = name
        self.copies = copies
        self.terms = terms
        self.credit = credit

    def score(self, stack: list[Frog]) -> int:
        points = 0
        for term in self.terms:
            points += term.score(stack)
        return points


@mypyc_attr(serializable=True)
class Pad:
    def __init__(self, name: str, copies: int, points: int, objective: tuple[Condition, ...], credit: str) -> None:
        self.name = name
        self.copies = copies
        self.points = points
        self.objective = objective
        self.credit = credit

    def score(self, stack: list[Frog], capped: bool) -> int:
        return self.points if len(stack) > 0 and all_hold(self.objective, stack, capped) else 0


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

    def joins(self, kind: str) -> bool:
        """Whether it is a bonus card for this kind of action."""
        return self.bonus and self.kind in (kind, "any")


BASIC_CARDS: Final = (
    ActionCard("Rest", "rest"),
    ActionCard("Catch", "catch"),
    *[ActionCard(f"Leap {direction}", "leap", (direction,)) for direction in DIRECTIONS],
)
CATCH: Final = 1
"""Its place among them."""


@mypyc_attr(serializable=True)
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
        self.layouts: dict[int, Layout] = {}
        """By player count, in place of ours."""
        self.effects: list[Effect] = []
        """Every effect of the set, so that a view can refer to one by its number."""
        for frog in frogs:
            self._list_effects(frog.power.effects, frog.name)
        for card in purple:
            self._list_effects(card.effects, card.name)
        self.asks = any(effect.asks() for effect in self.effects)

    def _list_effects(self, effects: tuple[Effect, ...], source: str) -> None:
        for effect in with_parts(effects):
            effect.source, effect.number = source, len(self.effects)
            self.effects.append(effect)

    def uses(self, form: str) -> bool:
        return any(effect.form == form for effect in self.effects)

    def stack(self, frogs: Sequence[int]) -> list[Frog]:
        return [self.frogs[frog] for frog in frogs]

    def label(self, card: int) -> str:
        """A deck card's name."""
        return "coupon" if card == self.coupon else self.frogs[card].label
