"""The meanings of the phrases that describe frogs, count things and set conditions."""

from typing import Any, Final

from pondside.core.errors import shown
from pondside.games.top_frog.cards import conditions as forms
from pondside.games.top_frog.cards import measures
from pondside.games.top_frog.cards.conditions import Condition
from pondside.games.top_frog.cards.faults import Mistake
from pondside.games.top_frog.cards.filters import ANY_FROG, ANY_WEIGHT, ANY_WORTH, Filter
from pondside.games.top_frog.cards.measures import ALL, HERE, Measure
from pondside.games.top_frog.cards.parse.grammar import GRAMMAR
from pondside.games.top_frog.cards.parse.matcher import Parts
from pondside.games.top_frog.cards.parse.phrases import number
from pondside.games.top_frog.cards.traits import WILD
from pondside.games.top_frog.text.counting import measure_text, plural_text

MOST: Final = 99
"""The highest count, cap or rung of a ladder."""
_OF_EVERY_FROG: Final = {
    forms.SAME_COLOUR: "commonest colour",
    forms.ALL_COLOURS: "colour",
    forms.ALL_WEIGHTS: "different weight",
}


@GRAMMAR.meaning_of("INTEGER")
def _integer(form: str, parts: Parts) -> int:
    return -int(parts["N"]) if form == "minus" else int(parts["N"])


@GRAMMAR.meaning_of("CAP")
def _cap(_: str, parts: Parts) -> int:
    return number(parts["N"], 1, MOST)


@GRAMMAR.meaning_of("COLOURS")
@GRAMMAR.meaning_of("WEIGHT")
@GRAMMAR.meaning_of("SPAN")
@GRAMMAR.meaning_of("WORTH")
def _as_found(form: str, parts: Parts) -> tuple[str, list[Any]]:
    return form, parts.every("COLOUR", "SPAN", "INTEGER")


def _span(found: list[tuple[str, list[int]]], widest: tuple[int, int]) -> tuple[int, int]:
    if not found:
        return widest
    [(form, given)] = found
    ends = [number(end, *widest) for end in given]
    return (widest[0] if form == "or less" else min(ends)), (widest[1] if form == "or more" else max(ends))


@GRAMMAR.meaning_of("FROGS")
def _frogs(form: str, parts: Parts) -> Filter:
    if form == "named":
        [name] = parts.every("FROG_NAME", "BARE_NAME")
        return Filter(name=name, name_is_clear=name in parts.names.bare.values())
    (negation, colours), (weight, weights) = parts.get("COLOURS", ("", [])), parts.get("WEIGHT", ("span", []))
    return Filter(
        {colour: parts.names.colours[colour] for colour in colours},
        other_colours=negation == "not",
        weights=_span(weights, ANY_WEIGHT),
        parity="" if weight == "span" else weight,
        worth=_span(parts.get("WORTH", ("", []))[1], ANY_WORTH),
        power=parts.get("POWER", ""),
    )


@GRAMMAR.meaning_of("POWER")
def _power(form: str, parts: Parts) -> str:
    return form or parts["KIND"]


@GRAMMAR.meaning_of("COUNTED")
def _counted(form: str, parts: Parts) -> Measure:
    if form != measures.SET:
        frogs = parts.every("FROGS") or [ANY_FROG]
        return Measure(form, frogs[0], frogs[1:])
    colours = parts.every("COLOUR")
    if len(set(colours)) != len(colours) or len(colours) < 2 or WILD in colours:
        raise Mistake("a set is of two or more different colours", "write it as in: set of pink and blue")
    return Measure(form, others=[Filter({colour: parts.names.colours[colour]}) for colour in colours])


def placed(measure: Measure, parts: Parts) -> Measure:
    """The measure, counted where the phrase says."""
    wheres = parts.names.wheres
    where = parts.get("WHERE", wheres[0])
    if where not in wheres:
        raise Mistake(f"this card can't count {where}", f"leave that out, or choose from {', '.join(wheres)}")
    if measure.form in measures.OF_A_PLAYER and parts.get("WHERE", ALL) != ALL:
        raise Mistake(f"{plural_text(measure)} can't be counted {where}", "leave that out")
    return measure.moved(where)


@GRAMMAR.meaning_of("MEASURE")
def _measure(_: str, parts: Parts) -> Measure:
    return placed(parts["COUNTED"], parts)


@GRAMMAR.meaning_of("CONDITION")
def _condition(form: str, parts: Parts) -> Condition:
    if form == forms.ONLY or form in _OF_EVERY_FROG:
        measure = Measure(_OF_EVERY_FROG.get(form, "FROGS"), parts.get("FROGS", ANY_FROG))
        every = Measure("FROGS" if form in (forms.ONLY, forms.SAME_COLOUR) else measures.CARD)
        return Condition(form, 0, placed(measure, parts), placed(every, parts))
    if form == "*same weight":
        return Condition(forms.EXACTLY, 1, placed(Measure("different weight"), parts))
    if form in ("*tallest", "*your tallest", "*shortest"):
        if form == "*shortest":
            return Condition(forms.FEWEST, 0, Measure("FROGS").moved(_own_stack(parts)))
        has_stack = form == "*tallest" and HERE in parts.names.wheres
        return Condition(forms.MOST, 0, Measure("FROGS" if has_stack else measures.TALLEST))
    measure, *other = parts.every("MEASURE")
    count = number(parts.get("N", int(form == forms.ONE)), 0, MOST)
    match form:
        case forms.MOST | forms.FEWEST:
            return Condition(form, 0, _against_rivals(measure, parts.get("ANY_RIVAL", "")))
        case "*more than N":
            return Condition(forms.AT_LEAST, number(count + 1, 1, MOST), measure)
        case "*fewer than N":
            return Condition(forms.AT_MOST, number(count, 1, MOST) - 1, measure)
        case "*fewer":
            return Condition(forms.MORE, 0, other[0], measure)
        case "*bare number":
            counted = f"{count} {measure_text(measure) if count == 1 else plural_text(measure)}"
            raise Mistake(
                f"{shown(counted)} could mean just so many, or more", f"write 'at least {count}' or 'exactly {count}'"
            )
    return Condition(form, count, measure, *other)


def _own_stack(parts: Parts) -> str:
    if HERE not in parts.names.wheres:
        raise Mistake("a purple card is in no stack", "write 'the fewest frogs'")
    return HERE


def _against_rivals(measure: Measure, rival: str) -> Measure:
    if measure.where not in (HERE, ALL) or (rival == "stack" and not measure.is_here):
        raise Mistake(f"{plural_text(measure)} can't be compared so", f"compare what is {HERE} or {ALL}")
    return measure.moved(ALL) if rival == "rival" or measure.form == "hat" else measure


def _said_of(parts: Parts, condition: Condition) -> Condition:
    if parts.get("SUBJECT") == "you" and forms.one_by_one((condition,))[0].is_about_its_stack():
        message = '"you have" could mean this stack or all of yours'
        raise Mistake(message, f"write 'the stack has', or add {ALL!r} to what is counted")
    return condition


@GRAMMAR.meaning_of("STATEMENT")
@GRAMMAR.meaning_of("GROUP")
@GRAMMAR.meaning_of("EITHER")
def _statement(_: str, parts: Parts) -> Condition:
    return _said_of(parts, parts.every("CONDITION", "OPTIONS")[0])


@GRAMMAR.meaning_of("OPTIONS")
def _options(_: str, parts: Parts) -> Condition:
    options = tuple(parts.every("STATEMENT"))
    return Condition(forms.EITHER, 0, options[0].measure, options=options)


@GRAMMAR.meaning_of("CONDITIONS")
def _conditions(form: str, parts: Parts) -> tuple[Condition, ...]:
    if form == "*mixed":
        example = "a hat and (a pink or a blue)"
        raise Mistake('conditions joined by both "and" and "or" can be read in two ways', f"use brackets: {example}")
    return in_order(parts.every("STATEMENT", "GROUP", "EITHER", "OPTIONS"))


def in_order(conditions: list[Condition]) -> tuple[Condition, ...]:
    """Choices go last, where the card's text can't be misread."""
    return tuple(sorted(conditions, key=lambda condition: condition.form == forms.EITHER))
