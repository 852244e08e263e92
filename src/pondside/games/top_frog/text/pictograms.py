"""Each card's text as a few small signs, for where the words don't fit. Both are generated from the card's data."""

from collections.abc import Iterable
from typing import Final, Literal, NamedTuple, NotRequired, TypedDict, cast

from pondside.games.top_frog.cards import conditions as forms
from pondside.games.top_frog.cards import effects, measures
from pondside.games.top_frog.cards.conditions import Condition
from pondside.games.top_frog.cards.effects import Effect
from pondside.games.top_frog.cards.filters import ANY_WEIGHT, ANY_WORTH, Filter
from pondside.games.top_frog.cards.measures import Measure
from pondside.games.top_frog.cards.model import ActionCard, CardSet, Frog, Hat, Pad
from pondside.games.top_frog.cards.scoring import Term
from pondside.games.top_frog.cards.traits import LIGHTEST, ActivePower
from pondside.games.top_frog.text.card_names import card_name
from pondside.i18n import Phrase, Words, say

Icon = Literal[
    ActivePower,
    "leap",
    "rest",
    "catch",
    "whirlpool",
    "blocked",
    "company",
    "coupon",
    "gnat",
    "may",
    "rival",
    "that rival",
    "push",
    "hop",
    "swap",
    "move",
    "win",
    "river",
    "look",
    "draw",
    "hold two",
    "steal",
    "gather",
    "take back",
    "keep",
    "cards",
    "any way",
    "slides",
    "carries",
    "sits on",
    "here",
    "beside",
    "diagonally",
    "in row",
    "in column",
    "in corners",
    "everywhere",
    "frog",
    "namesake",
    "top",
    "bottom",
    "hat",
    "point",
    "colours",
    "commonest colour",
    "longest run",
    "colour change",
    "colour pair",
    "weight pair",
    "different weight",
    "total weight",
    "step",
    "plain",
    "above",
    "below",
    "stacks",
    "other stacks",
    "rivals' stacks",
    "stack count",
    "tallest",
    "most",
    "fewest",
]
Lettering = Literal["words", "points", "weights", "colour", "card"]
"""Signs that are made from a text: as it stands, as a score, as weights, or as the colour or purple card it names."""


class Sign(TypedDict):
    symbol: Literal[Icon, Lettering]
    text: NotRequired[str]
    label: NotRequired[Words]
    """What to show in place of the text, where that is a word or a name that can be translated."""
    crossed: NotRequired[bool]
    """It is crossed out, to say "no" or "not"."""


Pictogram = list[list[Sign]]
"""The signs of each of a card's effects, terms or conditions."""


class _On(NamedTuple):
    """The set that a card is in, and its name if it is a frog."""

    cards: CardSet | None
    frog: str = ""


def _icon(symbol: str) -> Sign:
    return Sign(symbol=cast(Icon, symbol))


def _words(text: object) -> Sign:
    return Sign(symbol="words", text=str(text))


def _labelled(sign: Sign, label: Words) -> Sign:
    return {**sign, "label": label} if isinstance(label, Phrase) else sign


def _word(name: str) -> Sign:
    word = say(f"card-sign-{name}")
    return _labelled(_words(word), word)


def _weights(text: str) -> Sign:
    return Sign(symbol="weights", text=text)


def _points(*points: int) -> Sign:
    return Sign(symbol="points", text="/".join(map(str, points)).replace("-", "\N{MINUS SIGN}"))


def _crossed(sign: Sign) -> Sign:
    return {**sign, "crossed": True}


def _joined(joint: Sign, parts: Iterable[list[Sign]]) -> list[Sign]:
    return [sign for part in parts for sign in (joint, *part)][1:]


def _span(span: tuple[int, int], widest: tuple[int, int]) -> str:
    low, high = span
    if low == high:
        return str(low)
    if high == widest[1]:
        return f"{low}+"
    return f"\N{LESS-THAN OR EQUAL TO}{high}" if low == widest[0] else f"{low}{'..' if low < 0 else '-'}{high}"


_TIMES: Final = "\N{MULTIPLICATION SIGN}"
_GNAT: Final = _icon("gnat")
_MOMENTS: Final = {
    "": [],
    "whirlpool": [_icon("whirlpool")],
    "leap": [_icon("leap")],
    "blocked leap": [_icon("blocked")],
    "crowded leap": [_icon("leap"), _icon("company")],
    "rest": [_icon("rest")],
    "lone rest": [_icon("rest"), _crossed(_icon("company"))],
    "crowded rest": [_icon("rest"), _icon("company")],
    "squander": [_crossed(_icon("catch"))],
    "spend": [_words("\N{MINUS SIGN}"), _GNAT],
    "catch": [_icon("catch")],
    "catch coupon": [_icon("catch"), _icon("coupon")],
    "rival catch": [_icon("rival"), _icon("catch")],
    "hat": [_icon("hat")],
}
_WHERES: Final = {
    measures.HERE: [],
    measures.ALL: [_icon("stacks")],
    measures.OTHERS: [_icon("other stacks")],
    measures.RIVALS: [_icon("rivals' stacks")],
    measures.ABOVE: [_icon("above")],
    measures.BELOW: [_icon("below")],
}


def _frogs(frogs: Filter, on: _On) -> list[Sign]:
    if frogs.name:
        if frogs.name == on.frog:
            return [_icon("namesake")]
        return [_labelled(_words(frogs.name), card_name(on.cards, frogs.name))]
    colours = [Sign(symbol="colour", text=colour) for colour in frogs.colours]
    signs = [_crossed(sign) for sign in colours] if frogs.other_colours else colours
    if frogs.parity:
        signs.append(_labelled(_weights(frogs.parity), say(f"card-sign-{frogs.parity}")))
    if frogs.weights != ANY_WEIGHT:
        signs.append(_weights(_span(frogs.weights, ANY_WEIGHT)))
    if frogs.worth != ANY_WORTH:
        signs += [_icon("point"), _words(_span(frogs.worth, ANY_WORTH))]
    if frogs.power:
        signs.append(_icon("plain") if frogs.power == "none" else _icon(frogs.power))
    return signs or [_icon("frog")]


def _measure(measure: Measure, on: _On) -> list[Sign]:
    frogs = _frogs(measure.frogs, on)
    others = [_frogs(other, on) for other in measure.others]
    signs = {
        "FROGS": frogs,
        measures.ON: _joined(_word("on"), [frogs, *others]),
        "set of COLOURS": _joined(_words("+"), others),
        "top FROGS": [_icon("top"), *frogs],
        "bottom FROGS": [_icon("bottom"), *frogs],
        "colour": [_icon("colours")],
        "point of FROGS": [_icon("point"), _word("of"), *frogs],
        measures.CARD: [_icon("frog"), _icon("cards")],
        measures.STACK: [_icon("stack count")],
        measures.TALLEST: [_icon("tallest")],
    }.get(measure.form, [_icon(measure.form)])
    return signs if measure.form in measures.OF_A_PLAYER else signs + _WHERES[measure.where]


def _condition(condition: Condition, on: _On) -> list[Sign]:
    if condition.options:
        return [
            _words("("),
            *_joined(_word("or"), [_condition(option, on) for option in condition.options]),
            _words(")"),
        ]
    counted, where = _measure(condition.measure, on), _WHERES[condition.measure.where]
    other = [] if condition.other is None else _measure(condition.other, on)
    is_one_sign = len(counted) == 1 and "crossed" not in counted[0] and counted[0]["symbol"] != "words"
    return {
        forms.AT_LEAST: [_words(f"{condition.amount}+"), *counted],
        forms.AT_MOST: [_words(f"\N{LESS-THAN OR EQUAL TO}{condition.amount}"), *counted],
        forms.EXACTLY: [_words(f"={condition.amount}"), *counted],
        forms.NO: [_crossed(counted[0])] if is_one_sign else [_word("no"), *counted],
        forms.ODD: [_word("odd"), *counted],
        forms.EVEN: [_word("even"), *counted],
        forms.ONE: counted,
        forms.ONLY: [_word("only"), *counted],
        forms.MORE: [*counted, _words(">"), *other],
        forms.AS_MANY: [*counted, _words("="), *other],
        forms.MOST: [_icon("most"), *counted],
        forms.FEWEST: [_icon("fewest"), *counted],
        forms.SAME_COLOUR: [_word("all"), _icon("colour pair"), *where],
        forms.ALL_COLOURS: [_word("all"), *counted],
        forms.ALL_WEIGHTS: [_word("all"), *counted],
    }[condition.form]


def _conditions(conditions: tuple[Condition, ...], on: _On) -> list[Sign]:
    return _joined(_words("&"), [_condition(condition, on) for condition in conditions])


def _proviso(conditions: tuple[Condition, ...], on: _On) -> list[Sign]:
    return [_word("if"), *_conditions(conditions, on)] if conditions else []


def _effect(effect: Effect, on: _On, on_arrival: bool = False) -> list[Sign]:
    amount, frogs = effect.amount, _frogs(effect.frogs, on)
    place = {
        "at whirlpools": [_word("at"), _icon("whirlpool")],
        "on coupons": [_word("onto"), _icon("coupon")],
        "on FROGS": [_word("onto"), *frogs],
    }.get(effect.what, [_icon(effect.what)])
    card = Sign(symbol="card", text=effect.what)
    rival = {
        effects.RIVAL_HERE: [_icon("company")],
        effects.THAT_RIVAL: [_icon("that rival")],
    }.get(effect.what, [_icon("rival")])
    parts = _joined(_word("or"), [_effect(part, on) for part in effect.parts])
    signs = {
        effects.STEAL_FROM: [_icon("steal"), _words(amount), _GNAT, *rival],
        effects.PUSH: [_icon("push"), *rival],
        effects.TAKE_FROG: [_icon("steal"), *frogs, *rival],
        effects.SWAP: [_icon("swap"), *rival],
        effects.WIN: [_icon("win")],
        effects.MOVE: [_icon("move")],
        effects.FISH: [_icon("river"), *frogs],
        effects.LOOK: [_icon("look"), _words(amount)],
        effects.DRAW: [_icon("draw"), _words(amount)],
        effects.HOLD_TWO: [_icon("hold two")],
        effects.TAKE_BACK_ANY: [_icon("take back"), _words(1), _icon("cards")],
        effects.HOP: [_icon("hop"), *place],
        effects.CATCH: [_icon("catch"), *place],
        effects.DIAGONAL: [_icon("leap"), _icon("diagonally")],
        effects.CHOOSE: parts,
        effects.PAY: [_words(f"\N{MINUS SIGN}{amount}"), _GNAT, _words(":"), *parts],
        effects.GAIN: [_words(f"+{amount}"), _GNAT],
        effects.STEAL: [_icon("steal"), _words(amount), _GNAT],
        effects.STEAL_AROUND: [_icon("steal"), _words(amount), _GNAT, _icon("everywhere")],
        effects.LOSE: [_words(f"\N{MINUS SIGN}{amount}"), _GNAT],
        effects.DROP: [_words(amount), _GNAT, *([] if on_arrival and effect.what == "here" else place)],
        effects.COLLECT: [_words("+"), _GNAT, *place],
        effects.GATHER: [_icon("gather"), *place],
        effects.GET: [_words("+"), card],
        effects.TAKE_BACK: [_icon("take back"), _icon("cards" if effect.what == "all" else effect.what)],
        effects.TAKE_BACK_ONE: [_icon("take back"), card],
        effects.KEEP: [_icon("keep"), _icon("cards")],
        effects.GO: [_icon("leap"), _words(f"{_TIMES}{amount}")],
        effects.WRAP: [_icon("whirlpool"), _icon("any way")],
        effects.COUNTS_AS: [_weights("/".join(map(str, effect.weights)))],
        effects.SIZE: [_icon("frog"), _words(f"{_TIMES}{amount}")],
        effects.SLIDES: [_icon("slides")],
        effects.CARRIES: [_icon("carries"), _weights(_span((LIGHTEST, amount), ANY_WEIGHT))],
        effects.CARRIES_NOTHING: [_crossed(_icon("carries"))],
        effects.CARRIES_ONLY: [_icon("carries"), *frogs, _words("!")],
        effects.CARRIES_ANY: [_icon("carries"), *frogs],
        effects.SITS_ONLY_ON: [_icon("sits on"), *frogs, _words("!")],
        effects.SITS_ON: [_icon("sits on"), *frogs],
    }[effect.form]
    if effect.per is not None:
        signs = signs + _rate(effect.per, on, _words(effect.per.limit))
    return [_icon("may")] * effect.optional + signs + _proviso(effect.conditions, on)


def _rate(term: Term, on: _On, limit: Sign) -> list[Sign]:
    assert term.measure is not None
    per = f"{_TIMES}{term.times}" if term.times else f"/{term.group}" if term.group > 1 else "/"
    return [
        _word("for") if term.ladder else _words(per),
        *_measure(term.measure, on),
        *([_word("max"), limit] if term.limit else []),
    ]


def _term(term: Term, on: _On) -> list[Sign]:
    """Points come after their conditions, where they can't be read as one number with a condition's count."""
    if term.measure is None:
        return [
            *_conditions(term.conditions, on),
            _words(f"{_TIMES}{term.times}") if term.times else _points(term.points),
        ]
    points = [] if term.times else [_points(*term.ladder or [term.points])]
    return points + _rate(term, on, _points(term.limit)) + _proviso(term.conditions, on)


def frog_trigger(frog: Frog, cards: CardSet | None = None) -> list[Sign]:
    """When its power acts: the power's kind, then any moment and the other frog. A plain frog has no signs."""
    power = frog.power
    if power.does_nothing:
        return []
    other = [] if power.other is None else _frogs(power.other, _On(cards, frog.name))
    return [_icon(power.kind), *_MOMENTS[power.moment], *other]


def frog_pictogram(frog: Frog, cards: CardSet | None = None) -> Pictogram:
    does = [_effect(effect, _On(cards, frog.name), frog.power.kind == "arrival") for effect in frog.power.effects]
    return does + [_term(term, _On(cards, frog.name)) for term in frog.power.terms]


def hat_pictogram(hat: Hat, cards: CardSet | None = None) -> Pictogram:
    return [_term(term, _On(cards)) for term in hat.terms] or [[_points(0)]]


def pad_pictogram(pad: Pad, cards: CardSet | None = None) -> Pictogram:
    return [_term(term, _On(cards)) for term in pad.terms]


def action_pictogram(card: ActionCard, cards: CardSet | None = None) -> Pictogram:
    return [_effect(effect, _On(cards)) for effect in card.effects]
