"""Each card's text as a few small signs, for where the words don't fit. Both are generated from the card's data."""

from collections.abc import Iterable
from typing import Final, Literal, NotRequired, TypedDict, cast

from pondside.games.top_frog.cards import effects, measures, scoring
from pondside.games.top_frog.cards.effects import Effect
from pondside.games.top_frog.cards.filters import Filter
from pondside.games.top_frog.cards.measures import Measure
from pondside.games.top_frog.cards.model import ActionCard, Frog, Hat, Pad
from pondside.games.top_frog.cards.scoring import Condition, Term
from pondside.games.top_frog.cards.traits import HEAVIEST, LIGHTEST, MAX_POINTS, PowerKind

Icon = Literal[
    PowerKind,
    "leap",
    "rest",
    "catch",
    "whirlpool",
    "blocked",
    "company",
    "coupon",
    "gnat",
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
]
Lettering = Literal["words", "points", "weights", "colour", "card"]
"""Signs that are made from a text: as it stands, as a score, as weights, or as the colour or purple card it names."""


class Sign(TypedDict):
    symbol: Literal[Icon, Lettering]
    text: NotRequired[str]
    crossed: NotRequired[bool]
    """It is crossed out, to say "no" or "not"."""


Pictogram = list[list[Sign]]
"""The signs of each of a card's effects, terms or conditions."""


def _icon(symbol: str) -> Sign:
    return Sign(symbol=cast(Icon, symbol))


def _words(text: object) -> Sign:
    return Sign(symbol="words", text=str(text))


def _weights(text: str) -> Sign:
    return Sign(symbol="weights", text=text)


def _points(*points: int) -> Sign:
    return Sign(symbol="points", text="/".join(map(str, points)).replace("-", "\N{MINUS SIGN}"))


def _crossed(sign: Sign) -> Sign:
    return {**sign, "crossed": True}


def _joined(word: str, parts: Iterable[list[Sign]]) -> list[Sign]:
    return [sign for part in parts for sign in (_words(word), *part)][1:]


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}+" if high == MAX_POINTS else f"{low}-{high}"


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
    "rival catch": [_icon("company"), _icon("catch")],
    "hat": [_icon("hat")],
}


def _frogs(frogs: Filter, own_name: str) -> list[Sign]:
    if frogs.name:
        return [_icon("namesake") if frogs.name == own_name else _words(frogs.name)]
    colours = [Sign(symbol="colour", text=colour) for colour in frogs.colours]
    signs = [_crossed(sign) for sign in colours] if frogs.other_colours else colours
    if frogs.parity:
        signs.append(_weights(frogs.parity))
    if (frogs.low, frogs.high) != (LIGHTEST, HEAVIEST):
        signs.append(_weights(_span(frogs.low, frogs.high)))
    if (frogs.least_points, frogs.most_points) != (0, MAX_POINTS):
        signs += [_icon("point"), _words(_span(frogs.least_points, frogs.most_points))]
    if frogs.power:
        signs.append(_icon(frogs.power))
    return signs or [_icon("frog")]


def _measure(measure: Measure, own_name: str) -> list[Sign]:
    frogs = _frogs(measure.frogs, own_name)
    others = [_frogs(other, own_name) for other in measure.others]
    return {
        "FROGS": frogs,
        measures.ON: _joined("on", [frogs, *others]),
        "set of COLOURS": _joined("+", others),
        "top FROGS": [_icon("top"), *frogs],
        "bottom FROGS": [_icon("bottom"), *frogs],
        "colour": [_icon("colours")],
    }.get(measure.form, [_icon(measure.form)])


def _condition(condition: Condition, own_name: str) -> list[Sign]:
    counted = _measure(condition.measure, own_name)
    other = [] if condition.other is None else _measure(condition.other, own_name)
    is_one_sign = len(counted) == 1 and counted[0].keys() <= {"symbol", "text"} and counted[0]["symbol"] != "words"
    return {
        scoring.AT_LEAST: [_words(f"{condition.amount}+"), *counted],
        scoring.AT_MOST: [_words(f"\N{LESS-THAN OR EQUAL TO}{condition.amount}"), *counted],
        scoring.EXACTLY: [_words(f"={condition.amount}"), *counted],
        scoring.NO: [_crossed(counted[0])] if is_one_sign else [_words("no"), *counted],
        scoring.ODD: [_words("odd"), *counted],
        scoring.EVEN: [_words("even"), *counted],
        scoring.ONE: counted,
        scoring.ONLY: [_words("only"), *counted],
        scoring.MORE: [*counted, _words(">"), *other],
        scoring.AS_MANY: [*counted, _words("="), *other],
    }[condition.form]


def _conditions(conditions: tuple[Condition, ...], own_name: str = "") -> list[Sign]:
    return _joined("&", [_condition(condition, own_name) for condition in conditions])


def _proviso(conditions: tuple[Condition, ...], own_name: str = "") -> list[Sign]:
    return [_words("if"), *_conditions(conditions, own_name)] if conditions else []


def _effect(effect: Effect, own_name: str = "", on_arrival: bool = False) -> list[Sign]:
    amount, frogs = effect.amount, _frogs(effect.frogs, own_name)
    place = {
        "at whirlpools": [_words("at"), _icon("whirlpool")],
        "on coupons": [_words("on"), _icon("coupon")],
        "on FROGS": [_words("on"), *frogs],
    }.get(effect.what, [_icon(effect.what)])
    card = Sign(symbol="card", text=effect.what)
    per = [] if effect.per is None else _measure(effect.per, own_name)
    rival = {
        effects.RIVAL_HERE: [_icon("company"), _icon("here")],
        effects.THAT_RIVAL: [_words("that"), _icon("company")],
    }.get(effect.what, [_icon("company")])
    parts = _joined("or", [_effect(part, own_name) for part in effect.parts])
    signs = {
        effects.STEAL_FROM: [_icon("steal"), _words(amount), _GNAT, *rival],
        effects.PUSH: [_words("push"), *rival],
        effects.TAKE_FROG: [_icon("steal"), *frogs, *rival],
        effects.SWAP: [_words("swap"), _icon("frog"), *rival],
        effects.WIN: [_words("win"), _crossed(_icon("catch"))],
        effects.MOVE: [_words("move"), _icon("frog")],
        effects.FISH: [_words("river"), *frogs],
        effects.LOOK: [_words(f"see {amount}"), _icon("cards")],
        effects.DRAW: [_words(f"1 of {amount}"), _icon("cards")],
        effects.HOLD_TWO: [_words("hold 2"), _icon("frog")],
        effects.TAKE_BACK_ANY: [_icon("take back"), _words(1), _icon("cards")],
        effects.HOP: [_icon("leap"), *place],
        effects.CATCH: [_icon("catch"), *place],
        effects.DIAGONAL: [_icon("leap"), _icon("diagonally")],
        effects.CHOOSE: parts,
        effects.PAY: [_words(f"\N{MINUS SIGN}{amount}"), _GNAT, _words(":"), *parts],
        effects.GAIN: [_words(f"+{amount}"), _GNAT],
        effects.GAIN_PER: [_words(f"+{amount}"), _GNAT, _words("/"), *per],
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
        effects.GO: [_icon("leap"), _words(f"\N{MULTIPLICATION SIGN}{amount}")],
        effects.WRAP: [_icon("whirlpool"), _icon("any way")],
        effects.COUNTS_AS: [_weights("/".join(map(str, effect.weights)))],
        effects.SLIDES: [_icon("slides")],
        effects.CARRIES: [_icon("carries"), _weights(_span(LIGHTEST, amount))],
        effects.CARRIES_NOTHING: [_crossed(_icon("carries"))],
        effects.CARRIES_ONLY: [_icon("carries"), *frogs, _words("!")],
        effects.CARRIES_ANY: [_icon("carries"), *frogs],
        effects.SITS_ONLY_ON: [_icon("sits on"), *frogs, _words("!")],
        effects.SITS_ON: [_icon("sits on"), *frogs],
    }[effect.form]
    return signs + [_words("?")] * effect.optional + _proviso(effect.conditions, own_name)


def _term(term: Term) -> list[Sign]:
    """Points come after their conditions, where they can't be read as one number with a condition's count."""
    if term.measure is None:
        return [*_conditions(term.conditions), _points(term.points)]
    if term.ladder:
        signs = [_points(*term.ladder), _words("for")]
    else:
        signs = [_points(term.points), _words(f"/{term.group}" if term.group > 1 else "/")]
    limit = [_words("max"), _points(term.limit)] if term.limit else []
    return signs + _measure(term.measure, "") + limit + _proviso(term.conditions)


def frog_trigger(frog: Frog) -> list[Sign]:
    """When its power acts: the power's kind, then any moment and the other frog. A plain frog has no signs."""
    power = frog.power
    if not power.effects:
        return []
    other = [] if power.other is None else _frogs(power.other, frog.name)
    return [_icon(power.kind), *_MOMENTS[power.moment], *other]


def frog_pictogram(frog: Frog) -> Pictogram:
    return [_effect(effect, frog.name, frog.power.kind == "arrival") for effect in frog.power.effects]


def hat_pictogram(hat: Hat) -> Pictogram:
    return [_term(term) for term in hat.terms] or [[_points(0)]]


def pad_pictogram(pad: Pad) -> Pictogram:
    return [[*_conditions(pad.objective), _points(pad.points)]]


def action_pictogram(card: ActionCard) -> Pictogram:
    return [_effect(effect) for effect in card.effects]
