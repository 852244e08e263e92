"""Describes each card of a set by what it does, as numbers from -1 to 1. No card's name or row matters.

A card's clauses are pooled: its features say which things it does, counts and asks for, and by how much, but not
which belongs to which clause. The tuples below name the features in order.

>>> from pondside.games.top_frog.cards.parse.shipped import shipped
>>> features = CardFeatures(shipped())
>>> features.colours
['purple', 'pink', 'blue', 'green']
>>> sailor = features.hats[3]  # +2 per blue frog, +1 per green frog
>>> {name: round(value, 2) for name, value in zip(HAT, sailor) if value}
{'frogs': 1.0, 'this stack': 1.0, 'points each': 0.5, 'each colour 3': 0.5, 'each colour 4': 0.33}
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Final

from pondside.core.scaled import squashed
from pondside.games.top_frog.cards import effects as forms
from pondside.games.top_frog.cards.conditions import Condition
from pondside.games.top_frog.cards.effects import Effect, with_parts
from pondside.games.top_frog.cards.filters import ANY_FROG, ANY_WEIGHT, ANY_WORTH, Filter
from pondside.games.top_frog.cards.measures import SET, Measure
from pondside.games.top_frog.cards.model import BASIC_CARDS, ActionCard, CardSet, Frog
from pondside.games.top_frog.cards.scoring import Term
from pondside.games.top_frog.cards.traits import POWERS, WILD
from pondside.games.top_frog.encoding import limits
from pondside.games.top_frog.encoding.vocabulary import CONDITIONS, EFFECTS, MEASURES, MOMENTS, TARGETS, WHERES, Aspects

Halves = dict[str, float]
"""For each feature, the count that is `squashed` to a half. With 0 it is a flag or a share, and is cut off at 1."""

_COLOURS: Final = [f"colour {slot + 1}" for slot in range(limits.COLOURS)]
_FILTERS: Final = ("first", "second")


def _flags(*tables: Aspects) -> Halves:
    return {aspect: 0 for table in tables for aspects in table.values() for aspect in aspects}


def _by_colour(prefix: str, half: float) -> Halves:
    return {f"{prefix} {colour}": half for colour in [*_COLOURS, WILD]}


_TRAITS: Final[Halves] = {
    **dict.fromkeys(["frog", "coupon", *_COLOURS, *POWERS], 0),
    **{"weight": 6, "lightest": 6, "heaviest": 6, "carries up to": 6, "points": 3, "size": 2},
}
_PURPLE: Final[Halves] = dict.fromkeys(["bonus", "is leap", "is rest", "is catch", "is other"], 0)
_DEEDS: Final[Halves] = {
    **_flags(EFFECTS, TARGETS),
    **{"gnats won": 2, "gnats lost": 2, "amount": 2},
    **{f"purple {slot + 1}": 0 for slot in range(limits.PURPLE)},
    **_by_colour("about", 0),
}
_COUNTING: Final[Halves] = {
    **_flags(MEASURES, WHERES, CONDITIONS),
    **{"flat points": 4, "points if": 4, "points each": 3, "group": 2, "cap": 5, "times": 2, "ladder": 6, "needed": 3},
    **_by_colour("each", 2),
    **_by_colour("needs", 2),
    **{f"with {kind}": 0 for kind in [*POWERS, "none"]},
    **{f"{nth} {name}": half for nth in _FILTERS for name, half in (("from weight", 6), ("to weight", 6))},
    **{f"{nth} {name}": 3 for nth in _FILTERS for name in ("from points", "to points")},
    **{f"{nth} {name}": 0 for nth in _FILTERS for name in ("odd", "share", "itself")},
}
_HALVES: Final = _TRAITS | _PURPLE | _flags(MOMENTS) | _DEEDS | _COUNTING

TRAITS: Final = tuple(_TRAITS)
"""What other cards can ask about a frog. These begin a frog's features."""
FROG: Final = (*TRAITS, *_flags(MOMENTS), *_DEEDS, *_COUNTING)
HAT: Final = tuple(_COUNTING)
"""For lily pads too."""
EFFECT: Final = (*_DEEDS, *_COUNTING)
PURPLE: Final = (*_PURPLE, *EFFECT)


class CardFeatures:
    """The features of a set's cards, in lists that match the set's own. Raises ValueError for a set past the limits.

    Colours and purple cards have slots, by which other cards refer to them.
    """

    def __init__(self, cards: CardSet) -> None:
        limits.check_cards(cards)
        self.cards = cards
        coloured = sorted([frog for frog in cards.frogs if not frog.is_wild], key=lambda frog: frog.colour_bits)
        self.colours = list(dict.fromkeys([frog.colour for frog in coloured]))
        """The colour in each slot."""
        self.slots: list[int] = list(range(len(BASIC_CARDS)))
        """The action card in each slot: the basic ones, and then the purple ones, sorted by what they do."""
        purple = range(len(BASIC_CARDS), len(cards.actions))
        self.slots += sorted(purple, key=lambda card: self._action(cards.actions[card]))
        self.deck = [self._frog(frog) for frog in cards.frogs] + [[float(name == "coupon") for name in FROG]]
        """The frogs, and then the coupon."""
        self.hats = [_Description(self).terms(hat.terms).values(HAT) for hat in cards.hats]
        self.pads = [_Description(self).terms(pad.terms).values(HAT) for pad in cards.pads]
        self.actions = [self._action(card) for card in cards.actions]
        self.effects = [_Description(self).effects((effect,)).values(EFFECT) for effect in cards.effects]

    def _frog(self, frog: Frog) -> list[float]:
        power, found = frog.power, _Description(self, frog)
        colours = _COLOURS[: len(self.colours)] if frog.is_wild else [_COLOURS[self.colours.index(frog.colour)]]
        found.flag("frog", *colours, *([] if frog.is_plain else [power.kind]))
        found.sums.update({"weight": frog.weight, "lightest": frog.lightest, "heaviest": max(frog.weights)})
        found.sums.update({"carries up to": frog.carries, "points": frog.points, "size": int(frog.size)})
        if power.moment:
            found.flag(*MOMENTS[power.moment])
        found.about(power.other or ANY_FROG)
        return found.effects(power.effects).terms(power.terms).values(FROG)

    def _action(self, card: ActionCard) -> list[float]:
        found = _Description(self)
        found.flag(*[f"is {kind}" for kind in ("leap", "rest", "catch", "other") if card.kind in (kind, "any")])
        found.sums["bonus"] = card.bonus
        return found.effects(card.effects).values(PURPLE)


class _Description:
    """One card's features, while its clauses are being added up."""

    def __init__(self, features: CardFeatures, own: Frog | None = None) -> None:
        self._features, self._frogs, self._own = features, features.cards.frogs, own
        self._filters = 0
        self.sums: defaultdict[str, float] = defaultdict(float)

    def values(self, names: Sequence[str]) -> list[float]:
        return [squashed(self.sums[n], _HALVES[n]) if _HALVES[n] else min(float(self.sums[n]), 1.0) for n in names]

    def flag(self, *names: str) -> None:
        self.sums.update(dict.fromkeys(names, 1))

    def effects(self, effects: tuple[Effect, ...]) -> "_Description":
        for effect in with_parts(effects):
            aspects = EFFECTS[effect.form]
            self.flag(*aspects, *(["may"] if effect.optional else []))
            amount = "gnats won" if "gains" in aspects else "gnats lost" if "loses" in aspects else "amount"
            self.sums[amount] += effect.amount
            if effect.form in (forms.GET, forms.TAKE_BACK_ONE):
                self._purple_card(self._features.cards.action_named[effect.what])
            elif effect.what:
                self.flag(*TARGETS[effect.what])
            self.about(effect.frogs)
            self.terms([] if effect.per is None else [effect.per])
            self._conditions(effect.conditions)
        return self

    def _purple_card(self, card: int) -> None:
        self.flag(*TARGETS.get(self._features.cards.actions[card].kind, ()))
        if card in self._features.slots[len(BASIC_CARDS) :]:  # it has no slot yet while the purple cards are sorted
            self.flag(f"purple {self._features.slots.index(card) - len(BASIC_CARDS) + 1}")

    def terms(self, terms: Sequence[Term]) -> "_Description":
        for term in terms:
            self.sums["times"] += term.times
            self.sums["cap"] += term.limit
            self._conditions(term.conditions)
            if term.measure is None:
                self.sums["points if" if term.conditions else "flat points"] += term.points
                continue
            rate = term.ladder[-1] / len(term.ladder) if term.ladder else term.points / term.group
            self.sums["points each"] += rate
            self.sums["group"] += term.group - 1
            self.sums["ladder"] += sum(term.ladder)
            self._measure(term.measure, "each", rate)
        return self

    def _conditions(self, conditions: tuple[Condition, ...]) -> None:
        for condition in conditions:
            aspects = CONDITIONS[condition.form]
            self.flag(*aspects)
            if condition.options:
                self._conditions(condition.options)
                continue
            self.sums["needed"] += condition.amount
            unwanted = "few" in aspects and "enough" not in aspects
            self._measure(condition.measure, "needs", -1 if unwanted else max(condition.amount, 1))
            if condition.other is not None and "compared" in aspects:
                self._measure(condition.other, "needs", -1)

    def _measure(self, measure: Measure, prefix: str, amount: float) -> None:
        """The frog below, in "pink on blue", counts half, so that it can be told from the one above."""
        self.flag(*MEASURES[measure.form], *WHERES[measure.where])
        self._filter(measure.frogs, prefix, amount)
        for frogs in measure.others:
            self._filter(frogs, prefix, amount if measure.form == SET else amount / 2)

    def about(self, frogs: Filter) -> None:
        self._filter(frogs, "about", 1)

    def _filter(self, wanted: Filter, prefix: str, amount: float) -> None:
        """A filter is described by the set's frogs that it matches, so one that goes by a name needs no name here."""
        if wanted.is_any_frog():
            return
        for name, colour in [*zip(_COLOURS, self._features.colours, strict=False), (WILD, WILD)]:
            self.sums[f"{prefix} {name}"] += amount * _share(self._having(colour), wanted.matches)
        if wanted.name or wanted.power or wanted.parity or (wanted.weights, wanted.worth) != (ANY_WEIGHT, ANY_WORTH):
            self._beyond_colour(wanted)

    def _having(self, colour: str) -> list[Frog]:
        return [frog for frog in self._frogs if frog.colour == colour]

    def _beyond_colour(self, wanted: Filter) -> None:
        """Only a card's first two such filters are described in this detail."""
        matched = [frog for frog in self._frogs if wanted.matches(frog)]
        if wanted.name or wanted.power:
            self.flag(*[f"with {'none' if frog.is_plain else frog.power_kind}" for frog in matched])
        if not matched or self._filters == len(_FILTERS):
            return
        weights, points = [frog.weight for frog in matched], [frog.points for frog in matched]
        low, high = wanted.weights
        facts = {
            "from weight": max(low, min(weights)),
            "to weight": min(high, max(weights)),
            "from points": min(points),
            "to points": max(points),
            "odd": _share(matched, lambda frog: frog.weight % 2 == 1),
            "share": _share(self._frogs, wanted.matches),
            "itself": self._own in matched,
        }
        self.sums.update({f"{_FILTERS[self._filters]} {name}": value for name, value in facts.items()})
        self._filters += 1


def _share(frogs: list[Frog], holds: Callable[[Frog], bool]) -> float:
    return sum(map(holds, frogs)) / max(len(frogs), 1)
