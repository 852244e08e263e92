"""The cards of a set. Everywhere else a card is its place in one of the set's lists."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from pondside.core.game import Rows
from pondside.core.native import mypyc_attr
from pondside.games.top_frog.cards import effects as forms
from pondside.games.top_frog.cards.conditions import one_by_one
from pondside.games.top_frog.cards.effects import Effect, with_parts
from pondside.games.top_frog.cards.filters import Filter
from pondside.games.top_frog.cards.measures import GNAT, RIVALS, Measure
from pondside.games.top_frog.cards.scene import Scene
from pondside.games.top_frog.cards.scoring import Term, total_of
from pondside.games.top_frog.cards.traits import FrogTraits, PowerKind
from pondside.games.top_frog.layout import DIRECTIONS, Direction, Layout

ActionKind = Literal["leap", "rest", "catch", "other", "any"]
"""Only an action card can be "other", and only a bonus card can be for "any" action."""

NO_CARD: Final = -1
NO_WEIGHT: Final = -1
"""What a frog carries that carries nothing."""


class Art(NamedTuple):
    """What a card shows that changes no rule. Either may be empty."""

    image: str
    """The name of its picture in the set."""
    flavour: str


NO_ART: Final = Art("", "")


@mypyc_attr(serializable=True)
class Power:
    def __init__(
        self,
        kind: PowerKind,
        effects: tuple[Effect, ...],
        moment: str = "",
        other: Filter | None = None,
        terms: tuple[Term, ...] = (),
    ) -> None:
        self.kind: PowerKind = kind
        self.effects = effects
        self.moment = moment
        """When a visible power fires, or "hat" for a covered power that waits for one. Otherwise it is empty."""
        self.other = other
        """What the other frog must be: the one caught, the one placed on this, or the one this is placed on."""
        self.terms = terms
        """What an end power scores."""
        self.does_nothing = not effects and not terms

    def is_set_off_by_a_frog(self) -> bool:
        """Whether it acts when a frog is placed on this one."""
        return self.kind == "covered" and not self.moment


@mypyc_attr(serializable=True)
class Frog(FrogTraits):
    def __init__(
        self, name: str, colour: str, colour_bit: int, weight: int, points: int, power: Power, credit: str
    ) -> None:
        effects = {effect.form: effect for effect in power.effects}
        weights = effects[forms.COUNTS_AS].weights if forms.COUNTS_AS in effects else (weight,)
        strength = effects[forms.CARRIES].amount if forms.CARRIES in effects else 0
        size = effects[forms.SIZE].amount if forms.SIZE in effects else 1
        super().__init__(name, colour, colour_bit, weight, weights, points, size, power.kind, power.does_nothing)
        self.has_terms = len(power.terms) > 0
        self.power = power
        self.credit = credit
        self.art = NO_ART
        self.copies = 0
        self.plus_copies = 0
        """The copies that join the deck with five or six players."""
        self.lightest: int = min(weights)
        self.carries: int = NO_WEIGHT if forms.CARRIES_NOTHING in effects else max(*weights, strength)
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
            below.carries == NO_WEIGHT
            or (len(below.carries_only) > 0 and not _any_match(below.carries_only, self))
            or (len(self.sits_only_on) > 0 and not _any_match(self.sits_only_on, below))
        ):
            return False
        return self.lightest <= below.carries or _any_match(self.sits_on, below) or _any_match(below.carries_any, self)


def frog_points_at(stack: list[Frog], scene: Scene, place: int) -> int:
    """What one of a stack's frogs scores: its printed points, with its end power."""
    frog = stack[place]
    return total_of(frog.power.terms, stack, scene.at(place), frog.points) if frog.has_terms else frog.points


def frog_points(stack: list[Frog], scene: Scene) -> int:
    points = 0
    for place in range(len(stack)):
        frog = stack[place]
        points += frog_points_at(stack, scene, place) if frog.has_terms else frog.points
    return points


def _filters(power: Power, form: str) -> list[Filter]:
    return [effect.frogs for effect in power.effects if effect.form == form]


def _any_match(filters: list[Filter], frog: Frog) -> bool:
    for frogs in filters:  # noqa: SIM110 (compiled, a loop is quicker)
        if frogs.matches(frog):
            return True
    return False


@mypyc_attr(serializable=True)
class Hat:
    def __init__(self, name: str, copies: int, terms: tuple[Term, ...], credit: str, art: Art = NO_ART) -> None:
        self.name = name
        self.copies = copies
        self.terms = terms
        self.credit = credit
        self.art = art

    def score(self, stack: list[Frog], scene: Scene) -> int:
        """The scene is that of a stack with a hat."""
        return total_of(self.terms, stack, scene)


@mypyc_attr(serializable=True)
class Pad:
    def __init__(self, name: str, copies: int, terms: tuple[Term, ...], credit: str, art: Art = NO_ART) -> None:
        self.name = name
        self.copies = copies
        self.terms = terms
        self.credit = credit
        self.art = art
        is_goal = len(terms) == 1 and terms[0].measure is None and len(terms[0].conditions) > 0
        self.goal = terms[0] if is_goal else None
        """Its one term, if that gives fixed points for meeting some conditions."""

    def score(self, stack: list[Frog], scene: Scene) -> int:
        """A lily pad without a frog scores nothing."""
        return total_of(self.terms, stack, scene) if len(stack) > 0 else 0


def measures_of(terms: Sequence[Term]) -> list[Measure]:
    counted = [term.measure for term in terms if term.measure is not None]
    return counted + [measure for term in terms for condition in term.conditions for measure in condition.measures()]


def _looks_at_rivals(terms: Sequence[Term]) -> bool:
    compares = any(condition.against_rivals for term in terms for condition in one_by_one(term.conditions))
    return compares or any(measure.where == RIVALS for measure in measures_of(terms))


def looks_around(terms: Sequence[Term]) -> bool:
    return _looks_at_rivals(terms) or any(measure.looks_around for measure in measures_of(terms))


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
    art: Art = NO_ART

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
        self.hues: dict[str, str] = {}
        """The colours that the set gives a hue of its own, as "#rrggbb"."""
        self.effects: list[Effect] = []
        """Every effect of the set, so that a view can refer to one by its number."""
        for frog in frogs:
            self._list_effects(frog.power.effects, frog.name)
        for card in purple:
            self._list_effects(card.effects, card.name)
        self.asks = any(effect.asks() for effect in self.effects)
        terms = [term for frog in frogs for term in frog.power.terms]
        terms += [term for hat in hats for term in hat.terms] + [term for pad in pads for term in pad.terms]
        terms += [effect.per for effect in self.effects if effect.per is not None]
        terms += [Term(0, None, effect.conditions) for effect in self.effects]
        self.counts_gnats = any(measure.form == GNAT for measure in measures_of(terms))
        self.looks_at_rivals = _looks_at_rivals(terms)
        self.looks_around = looks_around(terms)
        """Whether any card looks beyond its own stack."""

    def _list_effects(self, effects: tuple[Effect, ...], source: str) -> None:
        for effect in with_parts(effects):
            effect.source, effect.number = source, len(self.effects)
            self.effects.append(effect)

    def uses(self, form: str) -> bool:
        return any(effect.form == form for effect in self.effects)

    def stack(self, frogs: list[int]) -> list[Frog]:
        return [self.frogs[frog] for frog in frogs]

    def label(self, card: int) -> str:
        """A deck card's name."""
        return "coupon" if card == self.coupon else self.frogs[card].label
