"""Finds valid cards that can never have an effect. Every finding is certain, but some such cards are missed."""

from collections.abc import Iterator, Sequence
from typing import Final

from pondside.core.errors import shown
from pondside.core.notation import normalised
from pondside.games.top_frog.cards import conditions as forms
from pondside.games.top_frog.cards import effects, measures
from pondside.games.top_frog.cards.conditions import Condition
from pondside.games.top_frog.cards.effects import Effect, with_parts
from pondside.games.top_frog.cards.faults import Fault
from pondside.games.top_frog.cards.filters import Filter
from pondside.games.top_frog.cards.measures import Measure
from pondside.games.top_frog.cards.model import ActionCard, CardSet, Frog, Hat, Pad
from pondside.games.top_frog.cards.scene import BARE
from pondside.games.top_frog.cards.scoring import Term
from pondside.games.top_frog.cards.traits import WILD
from pondside.games.top_frog.layout import LAYOUTS, Layout
from pondside.games.top_frog.notation import STACKS
from pondside.games.top_frog.text.counting import frogs_text, measure_text, term_text, wanted_text
from pondside.games.top_frog.text.deeds import effect_text

Finding = tuple[str, str, str]
"""A column, a message and a suggestion."""

_RESTS: Final = ("rest", "lone rest", "crowded rest")
_REPEATABLE: Final = ("leap", "blocked leap", "whirlpool", "rest", "lone rest", "other", "any")
_ANY_NUMBER: Final = 1000
"""More than any card can ask for."""
_CATCHES: Final = ("catch", "catch coupon")


def _is_endless(fired: tuple[Effect, ...], moment: str) -> bool:
    """Whether a move that takes nothing from the pond brings gnats, and leaves the player able to make it again."""
    gain = sum(effect.amount for effect in fired if effect.form == effects.GAIN)
    cost = sum(effect.amount for effect in fired if effect.form in (effects.LOSE, effects.PAY))
    return moment in _REPEATABLE and any(effect.form == effects.KEEP for effect in fired) and gain > cost


class _Reviewer:
    def __init__(self, cards: CardSet, layouts: list[Layout]) -> None:
        self._plus = any(layout.plus_frogs for layout in layouts)
        self._frogs = [frog for frog in cards.frogs if self._copies(frog)]
        self._heap = [frog for frog in self._frogs for _ in range(self._copies(frog))]
        self._deck = measures.height(self._heap)
        self._given: set[str] = set()
        self._reachable = [effect for frog in self._frogs for effect in with_parts(frog.power.effects)]
        for effect in self._reachable:  # grows as purple cards turn out to be within reach
            if effect.form == effects.GET and effect.what not in self._given:
                self._given.add(effect.what)
                self._reachable += with_parts(cards.actions[cards.action_named[effect.what]].effects)
        self._whirlpools = any(layout.whirlpool_rows or layout.whirlpool_columns for layout in layouts)

    def _copies(self, frog: Frog) -> int:
        return frog.copies + frog.plus_copies * self._plus

    def _filter(self, frogs: Filter, column: str = "effect") -> Iterator[Finding]:
        if not any(map(frogs.matches, self._frogs)):
            yield column, f"the deck has no {frogs_text(frogs)}", "add one, or describe other frogs"

    def _measure(self, measure: Measure | None) -> Iterator[Finding]:
        for frogs in [] if measure is None else [measure.frogs, *measure.others]:
            yield from self._filter(frogs)

    def _most(self, measure: Measure, capped: bool) -> int:
        """No stack has more of the measure than this."""
        form, here = measure.form, measure.moved(measures.HERE)
        stacks = 1 if not measure.looks_around else STACKS * (max(LAYOUTS) if measure.where == measures.RIVALS else 1)
        if form == measures.GNAT:
            return _ANY_NUMBER
        if form in ("hat", "top FROGS", "bottom FROGS", measures.STACK):
            return int(capped) if form == "hat" and stacks == 1 else stacks
        if form in ("commonest colour", "longest run", "colour pair"):
            is_pair = form == "colour pair"
            pairs_with_wild = is_pair and any(frog.is_wild for frog in self._frogs)
            return self._deck if pairs_with_wild else Measure("commonest colour").of(self._heap, BARE) - is_pair
        if form in ("FROGS", "total weight", "point", "point of FROGS"):
            return sum(max(0, here.of([frog], BARE)) * self._copies(frog) for frog in self._frogs)
        if form in ("colour", "different weight", measures.SET, measures.CARD):
            return here.of(self._heap, BARE)
        return self._deck - (form != measures.TALLEST)

    def _conditions(self, conditions: Sequence[Condition], capped: tuple[bool, ...]) -> Iterator[Finding]:
        """`capped` says whether the stack may be without a hat, with one, or either."""
        bounds: dict[str, tuple[int, int]] = {"frog": (1, self._deck), "hat": (min(capped), max(capped))}
        for condition in conditions:
            for option in condition.options:
                yield from self._conditions([option], capped)
            absent = [finding for measure in condition.measures() for finding in self._measure(measure)]
            yield from absent
            counted = measure_text(condition.measure)
            low, high = bounds.get(counted, (0, self._most(condition.measure, max(capped))))
            if condition.form in (forms.AT_LEAST, forms.ONE, forms.EXACTLY):
                low = max(low, condition.amount)
            if condition.form in (forms.AT_MOST, forms.NO, forms.EXACTLY):
                high = min(high, condition.amount)
            bounds[counted] = low, high
            if low > high and not absent:
                yield "effect", f"no stack can have {wanted_text(tuple(conditions))} here", "ask for less"
                return

    def _terms(self, terms: Sequence[Term], capped: tuple[bool, ...]) -> Iterator[Finding]:
        for term in terms:
            absent = list(self._measure(term.measure))
            yield from absent
            yield from self._conditions(term.conditions, capped)
            counts = term.measure is not None and not term.measure.form.startswith("point")  # these may be negative
            if term.measure and counts and not absent and self._most(term.measure, max(capped)) < term.group:
                yield "effect", f"no stack can score {shown(term_text(term))}", "count smaller groups"

    def _effects(self, fired: tuple[Effect, ...], moment: str) -> Iterator[Finding]:
        if _is_endless(fired, moment):
            message = "this can be repeated every round for free gnats, so a game may never end"
            yield "effect", message, f"leave out {effects.KEEP!r}, or make it cost gnats"
        for effect in with_parts(fired):
            yield from self._filter(effect.frogs)
            yield from self._measure(effect.per.measure if effect.per else None)
            yield from self._conditions(effect.conditions, (False,))
            if reason := self._in_vain(effect, moment):
                yield "effect", f"{shown(effect_text(effect, on_arrival=not moment))} never does anything", reason

    def _in_vain(self, effect: Effect, moment: str) -> str:
        if effect.form in (effects.TAKE_BACK, effects.TAKE_BACK_ONE, effects.TAKE_BACK_ANY) and moment in _RESTS:
            return "a Rest has already taken back every discard"
        if (effect.form == effects.STEAL or effect.what == effects.RIVAL_HERE) and moment == "lone rest":
            return "nobody else is on the space"
        if effect.form in (effects.DROP, effects.COLLECT) and effect.what == "here" and moment in _CATCHES:
            return "the space is empty just after a Catch"
        if effect.form == effects.GATHER and effect.what == "here":
            return "gather from another place"
        if effect.form == effects.HOP and effect.what == "here":
            return "hop to another place"
        if effect.what == "at whirlpools" and not self._whirlpools:
            return "no pond has a whirlpool"
        if effect.per and effect.per.measure and measure_text(effect.per.measure) == "hat":
            return "a stack with a hat sets off no power"
        return ""

    def _partners(self, frog: Frog) -> Iterator[Finding]:
        power = frog.power
        wanted = [other for other in self._frogs if power.other is None or power.other.matches(other)]
        others = [other for other in wanted if other is not frog or self._copies(frog) > 1]
        described = frogs_text(power.other) if power.other else "frog"
        if power.other is not None and not wanted:
            yield from self._filter(power.other, "when")
        elif power.is_set_off_by_a_frog() and not any(other.fits_on(frog) for other in others):
            yield "when", f"no {described} can sit on this frog", "make it heavier"
        elif power.kind == "placed" and power.other and not any(map(frog.fits_on, others)):
            yield "when", f"this frog can sit on no {described}", "make it lighter"

    def frog(self, frog: Frog) -> Iterator[Finding]:
        power = frog.power
        if not self._copies(frog):
            yield "type", "no pond that this set can fill uses plus frogs", "make it a frog, or add more cards"
            return
        if power.effects:
            yield from self._partners(frog)
        yield from self._effects(power.effects, "" if power.kind == "arrival" else power.moment or power.kind)
        yield from self._terms(power.terms, (False, True))
        used = [effect.form for effect in power.effects]
        for form in (effects.COUNTS_AS, effects.SIZE, effects.CARRIES):
            if used.count(form) > 1:
                yield "effect", f"only the last {form!r} counts", "keep one"
        if effects.CARRIES in used and frog.carries <= max(frog.weights):
            yield "effect", "this lets it carry no more than its weight does", "to carry less, use 'carries only'"
        wraps = any(effect.form == effects.WRAP for effect in self._reachable)
        if power.moment == "whirlpool" and not (self._whirlpools or wraps):
            yield "when", "no pond has a whirlpool", "add one, or choose another moment"

    def hat(self, hat: Hat) -> Iterator[Finding]:
        yield from self._terms(hat.terms, (True,))

    def pad(self, pad: Pad) -> Iterator[Finding]:
        yield from self._terms(pad.terms, (False, True))

    def colour(self, name: str) -> Iterator[Finding]:
        if not any(frog.colour == name for frog in self._frogs):
            yield "name", f"no frog in the deck is {name}", "give a frog this colour, or leave the row out"

    def purple(self, card: ActionCard) -> Iterator[Finding]:
        if card.name not in self._given:
            yield "name", f"nobody can ever get {card.name}", f"give a frog the effect {f'get {card.name}'!r}"
        yield from self._effects(card.effects, card.kind)


def review(cards: CardSet, places: Sequence[int], layouts: list[Layout]) -> list[Fault]:
    """`places` numbers the set's rows, and `layouts` are those of the player counts that it supports."""
    reviewer = _Reviewer(cards, layouts)
    frogs = {normalised(frog.label): frog for frog in cards.frogs}
    faults = []
    for place, row in zip(places, cards.rows, strict=True):
        match normalised(row["type"]):
            case "frog" | "plus frog":
                colour = WILD if normalised(row["colour"]) == "any" else row["colour"]
                findings = reviewer.frog(frogs[normalised(f"{row['name']} ({colour} {int(row['weight'])})")])
            case "colour":
                findings = reviewer.colour(normalised(row["name"]))
            case "hat":
                findings = reviewer.hat(next(hat for hat in cards.hats if hat.name == row["name"]))
            case "lily pad":
                findings = reviewer.pad(next(pad for pad in cards.pads if pad.name == row["name"]))
            case "bonus" | "action":
                findings = reviewer.purple(cards.actions[cards.action_named[row["name"]]])
            case _:
                continue
        faults += [Fault(place, *finding) for finding in dict.fromkeys(findings)]
    return faults
