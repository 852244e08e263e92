"""What frogs' powers and purple cards can do, and where each effect makes sense."""

from typing import Final, NamedTuple

from pondside.core.errors import shown
from pondside.core.words import counted, listed
from pondside.games.top_frog.cards.faults import Mistake
from pondside.games.top_frog.cards.filters import ANY_FROG, Filter, parse_filter, weight
from pondside.games.top_frog.cards.phrases import NUMBER, Forms, Names, named, number
from pondside.games.top_frog.cards.scoring import Measure, parse_measure

GAIN: Final = "gain N gnats"
GAIN_PER: Final = "gain N gnats per MEASURE"
STEAL: Final = "steal N gnats"
DROP: Final = "drop N gnats PLACE"
COLLECT: Final = "collect gnats PLACE"
GATHER: Final = "gather gnats PLACE"
GET: Final = "get CARD"
TAKE_BACK: Final = "take back CARDS"
KEEP: Final = "keep played cards"
GO: Final = "go N spaces"
WRAP: Final = "wrap at every edge"
COUNTS_AS: Final = "counts as N or N"
SLIDES: Final = "slides under"
CARRIES: Final = "carries up to N"
SITS_ON: Final = "sits on FROGS"

EFFECTS: Final = Forms(
    "effect",
    {
        GAIN: rf"gain {NUMBER} gnats?",
        GAIN_PER: rf"gain {NUMBER} gnats? per (.+)",
        STEAL: rf"steal {NUMBER} gnats?",
        DROP: rf"drop {NUMBER} gnats? (.+)",
        COLLECT: r"collect gnats ()(.+)",
        GATHER: r"gather gnats ()(.+)",
        GET: r"get ()(.+)",
        TAKE_BACK: r"take back ()(.+)",
        KEEP: KEEP,
        GO: rf"go {NUMBER} spaces",
        WRAP: WRAP,
        COUNTS_AS: r"counts as ()(\d+(?: or \d+)+)",
        SLIDES: SLIDES,
        CARRIES: rf"carries up to {NUMBER}",
        SITS_ON: r"sits on ()(.+)",
    },
)
PLACES: Final = Forms(
    "place",
    {
        "here": "here",
        "beside": "beside",
        "in row": "in row",
        "in column": "in column",
        "on coupons": "on coupons?",
        "on FROGS": "on (.+)",
    },
)
TAKEN_BACK: Final = Forms(
    "cards to take back", {"all": "all", "leap": "leaps?", "rest": "rests?", "catch": "catch(?:es)?"}
)

_BY_A_PLAYER: Final = (GAIN, STEAL, DROP, COLLECT, GET, TAKE_BACK, KEEP)
ALLOWED: Final = {
    "a power with a moment": (*_BY_A_PLAYER, GAIN_PER),
    "a visible power without a moment": (WRAP,),
    "a weight power": (COUNTS_AS, SLIDES, CARRIES, SITS_ON),
    "an arrival power": (DROP, GATHER),
    "a purple card for a leap": (*_BY_A_PLAYER, GO, WRAP),
    "a purple card for a rest or catch": _BY_A_PLAYER,
}


class Effect(NamedTuple):
    form: str
    amount: int = 0
    what: str = ""
    """The place, the purple card's name, or the kind of card taken back."""
    frogs: Filter = ANY_FROG
    per: Measure | None = None
    weights: tuple[int, ...] = ()


def parse_effect(text: str, setting: str, names: Names) -> Effect:
    """One clause, for a card that is one of the settings in ALLOWED."""
    form, parts = EFFECTS.read(text)
    if form not in ALLOWED[setting]:
        raise Mistake(f"{shown(text)} doesn't work in {setting}", f"choose from {', '.join(ALLOWED[setting])}")
    digits, rest = (*parts, "", "")[:2]
    amount = number(digits, 2 if form == GO else 1, 9) if digits else 0
    if form in (DROP, COLLECT, GATHER):
        place, frogs = PLACES.read(rest)
        return Effect(form, amount, place, parse_filter(frogs[0], names) if frogs else ANY_FROG)
    if form == GAIN_PER:
        return Effect(form, amount, per=parse_measure(rest, names))
    if form == GET:
        return Effect(form, what=named("purple card", rest, names.purple))
    if form == TAKE_BACK:
        return Effect(form, what=TAKEN_BACK.read(rest)[0])
    if form == COUNTS_AS:
        return Effect(form, weights=tuple(sorted(set(map(weight, rest.split(" or "))))))
    if form == SITS_ON:
        return Effect(form, frogs=parse_filter(rest, names))
    return Effect(form, amount)


def effect_text(effect: Effect, on_arrival: bool = False) -> str:
    """The effect in words. "Here" is the arriving frog's space, or else the player's."""
    gnats = counted(effect.amount, "gnat")
    its = "its" if on_arrival else "your"
    place = {
        "here": "it" if on_arrival else "your space",
        "beside": f"each card beside {'it' if on_arrival else 'you'}",
        "in row": f"each other card in {its} row",
        "in column": f"each other card in {its} column",
        "on coupons": "each coupon in the pond",
    }.get(effect.what, f"each {effect.frogs.text()} in the pond")
    cards = {"all": "whole discard pile", "catch": "Catches"}.get(effect.what, f"{effect.what.title()}s")
    return {
        GAIN: f"gain {gnats}",
        GAIN_PER: f"gain {gnats} per {effect.per.text() if effect.per else ''} in this stack",
        STEAL: f"steal {gnats} from each player on your space",
        DROP: f"put {gnats} on {place}",
        COLLECT: f"take the gnats on {place}",
        GATHER: f"pull in the gnats from {place}",
        GET: f"get a {effect.what} card",
        TAKE_BACK: f"take back your {cards}",
        KEEP: "keep the cards you played",
        GO: f"go {effect.amount} spaces",
        WRAP: "every edge is a whirlpool for you",
        COUNTS_AS: f"weighs {listed([str(weight) for weight in effect.weights], 'or')}, whichever suits",
        SLIDES: "may slide under any of your stacks",
        CARRIES: f"carries a frog of weight up to {effect.amount}",
        SITS_ON: f"sits on any {effect.frogs.text()}, whatever the weights",
    }[effect.form]
