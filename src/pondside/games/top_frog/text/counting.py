"""Words for what a card counts, asks for and scores.

Given the set as `cards`, the names of our own cards and colours are translated with the rest.
"""

from collections.abc import Sequence
from typing import Final, Literal

from pondside.games.top_frog.cards import conditions as forms
from pondside.games.top_frog.cards import measures
from pondside.games.top_frog.cards.conditions import Condition, one_by_one
from pondside.games.top_frog.cards.filters import ANY_WEIGHT, ANY_WORTH, Filter
from pondside.games.top_frog.cards.measures import Measure
from pondside.games.top_frog.cards.model import CardSet
from pondside.games.top_frog.cards.scoring import Term
from pondside.games.top_frog.text.card_names import card_name, colour_name
from pondside.i18n import Argument, Phrase, Words, say

Stack = Literal["stack", "this", "pad"]
"""What a card calls its stack: "the stack", "this stack" or "the stack on it"."""

_WHERES: Final = {
    measures.HERE: "here",
    measures.ALL: "all",
    measures.OTHERS: "others",
    measures.RIVALS: "rivals",
    measures.ABOVE: "above",
    measures.BELOW: "below",
}
_NEEDS: Final = {
    forms.AT_LEAST: "at-least",
    forms.AT_MOST: "at-most",
    forms.EXACTLY: "exactly",
    forms.NO: "no",
    forms.ODD: "odd",
    forms.EVEN: "even",
    forms.ONLY: "only",
    forms.MORE: "more",
    forms.AS_MANY: "as-many",
    forms.MOST: "most",
    forms.FEWEST: "fewest",
    forms.SAME_COLOUR: "same-colour",
    forms.ALL_COLOURS: "all-colours",
    forms.ALL_WEIGHTS: "all-weights",
}


def given(**args: Argument) -> dict[str, Argument]:
    """Those that aren't empty, 0 or false. A phrase's arguments go on the wire."""
    return {name: value for name, value in args.items() if value}


def _one_or_list(items: Sequence[str]) -> Argument:
    return items[0] if len(items) == 1 else items


def _span(span: tuple[int, int], widest: tuple[int, int]) -> Words | int:
    low, high = span
    if low == high:
        return low
    if high == widest[1]:
        return say("card-span-or-more", low=low)
    if low == widest[0]:
        return say("card-span-or-less", high=high)
    return say("card-span-from-minus" if low < 0 else "card-span", low=low, high=high)


def _coloured(colour: str, cards: CardSet | None) -> Words:
    name = colour_name(cards, colour)
    return name if isinstance(name, Phrase) else say("card-own-colour", name=name)


def frogs_text(frogs: Filter, cards: CardSet | None = None) -> Words:
    """As in "pink frog of weight 3"."""
    if frogs.name:
        return say(
            "card-frogs-called" if frogs.name_is_clear else "card-frogs-named", name=card_name(cards, frogs.name)
        )
    traits = [say(f"card-trait-{frogs.parity}")] if frogs.parity else []
    if frogs.weights != ANY_WEIGHT:
        traits.append(say("card-trait-weight", span=_span(frogs.weights, ANY_WEIGHT)))
    if frogs.worth != ANY_WORTH:
        traits.append(say("card-trait-worth", span=_span(frogs.worth, ANY_WORTH)))
    if frogs.power:
        traits.append(say("card-trait-power", power=frogs.power))
    colours = {"barred" if frogs.other_colours else "colours": [_coloured(each, cards) for each in frogs.colours]}
    return say("card-frogs", **given(**colours, traits=traits))


def a_frog(frogs: Filter, cards: CardSet | None = None) -> Words:
    return say("card-a", what=frogs_text(frogs, cards))


def _where(measure: Measure) -> Words:
    """A card's own stack goes without saying."""
    is_said = not measure.is_here and measure.form not in measures.OF_A_PLAYER
    return say(f"card-where-{_WHERES[measure.where]}") if is_said else ""


def _counted(measure: Measure, cards: CardSet | None) -> Words:
    match measure.form:
        case "FROGS":
            return frogs_text(measure.frogs, cards)
        case measures.ON:
            return say("card-count-on", frogs=frogs_text(measure.frogs, cards), below=a_frog(measure.others[0], cards))
        case measures.SET:
            return say("card-count-set", colours=[colour_name(cards, frogs.colours[0]) for frogs in measure.others])
        case measures.TALLEST:
            return say("card-count-tallest")
    name = measure.form.removesuffix(" FROGS").replace(" ", "-")
    return say(f"card-count-{name}", **given(frogs=frogs_text(measure.frogs, cards) if "FROGS" in measure.form else ""))


def measure_text(measure: Measure, cards: CardSet | None = None) -> Words:
    """As in "pink frog in your other stacks"."""
    what, where = _counted(measure, cards), _where(measure)
    return say("card-count-within", what=what, where=where) if where else what


def plural_text(measure: Measure) -> str:
    """In English, for a fault in a card set."""
    return say("card-many", what=measure_text(measure))


def _need(condition: Condition, cards: CardSet | None) -> Words:
    """One that is no choice."""
    form, measure = condition.form, condition.measure
    if form in (forms.SAME_COLOUR, forms.ALL_COLOURS, forms.ALL_WEIGHTS):
        return say(f"card-need-{_NEEDS[form]}", **given(where=_where(measure)))
    args: dict[str, Argument] = {"what": measure_text(measure, cards)}
    if form == forms.ONE:
        return say("card-need-one", **args)
    if form in (forms.AT_LEAST, forms.AT_MOST, forms.EXACTLY):
        args["n"] = condition.amount
    elif condition.against_rivals:
        args |= given(stacks=measure.is_here)
    elif form != forms.ONLY and condition.other is not None:
        args["other"] = measure_text(condition.other, cards)
    return say(f"card-need-{_NEEDS[form]}", **args)


def _needs(conditions: tuple[Condition, ...], cards: CardSet | None) -> Argument:
    choice = "card-need-either" if conditions[1:] else "card-need-any"
    return _one_or_list(
        [
            say(choice, options=[_need(option, cards) for option in each.options])
            if each.options
            else _need(each, cards)
            for each in conditions
        ]
    )


def wanted_text(conditions: tuple[Condition, ...], cards: CardSet | None = None) -> Words:
    """As in "at least 3 frogs and no hat"."""
    return say("card-needs", needs=_needs(conditions, cards))


def _whose(condition: Condition, stack: Stack) -> str:
    return stack if condition.is_about_its_stack() else "seen" if condition.measure.where == measures.RIVALS else "you"


def conditions_text(conditions: tuple[Condition, ...], stack: Stack, cards: CardSet | None = None) -> Words:
    """A clause to follow "if". It says whose each thing is wherever that changes."""
    owners = {_whose(option, stack) for option in one_by_one(conditions)}
    if len(owners) == 1:
        return say("card-has", whose=owners.pop(), needs=_needs(conditions, cards))
    clauses, said = [], ""
    for condition in conditions:
        is_one_of_several = bool(condition.options and conditions[1:])
        options: list[str] = []
        for option in one_by_one((condition,)):
            need, whose = _need(option, cards), _whose(option, stack)
            need = say("card-need-first-option", need=need) if is_one_of_several and not options else need
            options.append(say("card-has", whose=whose, needs=need, **given(again=whose == said)))
            said = whose
        choice = "card-has-either" if is_one_of_several else "card-has-any"
        clauses.append(say(choice, options=options) if condition.options else options[0])
    return say("card-has-all", clauses=clauses) if clauses[1:] else clauses[0]


def rate(term: Term, what: Words) -> dict[str, Argument]:
    """The arguments for "per 2 pink frogs (up to 6)"."""
    return given(what=what, n=term.group if term.group > 1 else 0, limit=term.limit)


def term_text(term: Term, cards: CardSet | None = None) -> Words:
    measure, points = term.measure, f"{term.points:+}"
    if measure is None and term.times:
        score = say("card-score-times-card", times=term.times)
    elif measure is None:
        if not term.conditions:
            return say("card-score-always", points=points)
        if all(condition.is_about_its_stack() for condition in one_by_one(term.conditions)):
            return say("card-score-for", points=points, needs=_needs(term.conditions, cards))
        score = say("card-score", points=points)
    elif term.times:
        frogs = frogs_text(measure.frogs, cards)
        score = say("card-score-times", times=term.times, frogs=frogs, **given(where=_where(measure), limit=term.limit))
    elif term.ladder:
        counts = "/".join(str(count + 1) for count in range(len(term.ladder)))
        rungs = "/".join(f"{rung:+}" for rung in term.ladder)
        score = say("card-score-ladder", points=rungs, counts=counts, what=measure_text(measure, cards))
    else:
        score = say("card-score-per", points=points, **rate(term, measure_text(measure, cards)))
    if not term.conditions:
        return score
    return say("card-score-if", score=score, condition=conditions_text(term.conditions, "stack", cards))


def terms_text(terms: tuple[Term, ...], cards: CardSet | None = None) -> Words:
    texts = [term_text(term, cards) for term in terms]
    return texts[0] if len(texts) == 1 else say("card-scores", scores=texts)
