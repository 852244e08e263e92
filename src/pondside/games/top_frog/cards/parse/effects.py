"""Reads the effects of frogs and purple cards, and checks that each makes sense on its card."""

from typing import Final

from pondside.core.errors import shown
from pondside.games.top_frog.cards import effects
from pondside.games.top_frog.cards.effects import Effect
from pondside.games.top_frog.cards.faults import Mistake, unknown
from pondside.games.top_frog.cards.filters import ANY_FROG
from pondside.games.top_frog.cards.parse.filters import parse_filter, weight
from pondside.games.top_frog.cards.parse.measures import parse_measure
from pondside.games.top_frog.cards.parse.phrases import NUMBER, Forms, Names, named, number, parted
from pondside.games.top_frog.cards.parse.scoring import parse_conditions

EFFECTS: Final = Forms(
    "effect",
    {
        effects.GAIN: rf"gain {NUMBER} gnats?",
        effects.GAIN_PER: rf"gain {NUMBER} gnats? per (.+)",
        effects.STEAL: rf"steal {NUMBER} gnats?",
        effects.STEAL_AROUND: rf"steal {NUMBER} gnats? from everyone",
        effects.LOSE: rf"lose {NUMBER} gnats?",
        effects.DROP: rf"drop {NUMBER} gnats? (.+)",
        effects.COLLECT: r"collect gnats ()(.+)",
        effects.GATHER: r"gather gnats ()(.+)",
        effects.GET: r"get ()(.+)",
        effects.TAKE_BACK: r"take back ()(all|leaps?|rests?|catch(?:es)?)",
        effects.TAKE_BACK_ONE: r"take back ()(.+)",
        effects.KEEP: effects.KEEP,
        effects.GO: rf"go {NUMBER} spaces",
        effects.WRAP: effects.WRAP,
        effects.COUNTS_AS: r"counts as ()(\d+(?: or \d+)+)",
        effects.SLIDES: effects.SLIDES,
        effects.CARRIES: rf"carries up to {NUMBER}",
        effects.CARRIES_NOTHING: effects.CARRIES_NOTHING,
        effects.CARRIES_ONLY: r"carries only ()(.+)",
        effects.CARRIES_ANY: r"carries (?!up\b)()(.+)",
        effects.SITS_ON: r"sits on ()(.+)",
        effects.SITS_ONLY_ON: r"sits only on ()(.+)",
    },
)
PLACES: Final = Forms(
    "place",
    {
        "here": "here",
        "beside": "beside",
        "diagonally": "diagonally",
        "in row": "in row",
        "in column": "in column",
        "in corners": "in corners",
        "at whirlpools": "at whirlpools",
        "everywhere": "everywhere",
        "on coupons": "on coupons?",
        "on FROGS": "on (.+)",
    },
)
TAKEN_BACK: Final = Forms(
    "cards to take back", {"all": "all", "leap": "leaps?", "rest": "rests?", "catch": "catch(?:es)?"}
)

_BY_A_PLAYER: Final = (
    effects.GAIN,
    effects.STEAL,
    effects.STEAL_AROUND,
    effects.LOSE,
    effects.DROP,
    effects.COLLECT,
    effects.GET,
    effects.TAKE_BACK,
    effects.TAKE_BACK_ONE,
    effects.KEEP,
)
_ABOUT_FROGS: Final = (effects.CARRIES_ONLY, effects.CARRIES_ANY, effects.SITS_ON, effects.SITS_ONLY_ON)
AT_A_MOMENT: Final = "a power with a moment"
ALWAYS: Final = "a visible power without a moment"
ALLOWED: Final = {
    AT_A_MOMENT: (*_BY_A_PLAYER, effects.GAIN_PER),
    ALWAYS: (effects.WRAP,),
    "a weight power": (effects.COUNTS_AS, effects.SLIDES, effects.CARRIES, effects.CARRIES_NOTHING, *_ABOUT_FROGS),
    "an arrival power": (effects.DROP, effects.GATHER),
    "a purple card for a leap": (*_BY_A_PLAYER, effects.GO, effects.WRAP),
    "a purple card for a rest or catch": _BY_A_PLAYER,
}


def _plain_effect(text: str, setting: str, names: Names) -> Effect:
    form, parts = EFFECTS.read(text)
    if form not in ALLOWED[setting]:
        suggestion = f"choose from {', '.join(ALLOWED[setting])}"
        if setting == ALWAYS and form in ALLOWED[AT_A_MOMENT]:
            suggestion = "put a moment, such as leap or rest, in the when column"
        raise Mistake(f"{shown(text)} doesn't work in {setting}", suggestion)
    digits, rest = (*parts, "", "")[:2]
    amount = number(digits, 2 if form == effects.GO else 1, 9) if digits else 0
    if form in (effects.DROP, effects.COLLECT, effects.GATHER):
        place, frogs = PLACES.read(rest)
        return Effect(form, amount, place, parse_filter(frogs[0], names) if frogs else ANY_FROG)
    if form == effects.GAIN_PER:
        return Effect(form, amount, per=parse_measure(rest, names))
    if form == effects.GET:
        return Effect(form, what=named("purple card", rest, names.purple))
    if form == effects.TAKE_BACK:
        return Effect(form, what=TAKEN_BACK.read(rest)[0])
    if form == effects.TAKE_BACK_ONE:
        if rest not in names.purple:
            raise unknown("cards to take back", rest, ["all", "leaps", "rests", "catches", *names.purple.values()])
        return Effect(form, what=names.purple[rest])
    if form == effects.COUNTS_AS:
        return Effect(form, weights=tuple(sorted(set(map(weight, rest.split(" or "))))))
    if form in _ABOUT_FROGS:
        return Effect(form, frogs=parse_filter(rest, names))
    return Effect(form, amount)


def parse_effect(text: str, setting: str, names: Names) -> Effect:
    """One clause, for a card that is one of the settings in ALLOWED."""
    does, conditions = parted(text, ",? if ", names)
    effect = _plain_effect(does if conditions else text, setting, names)
    if not conditions:
        return effect
    if setting != AT_A_MOMENT:
        raise Mistake(f"\"if\" asks about a frog's stack, so it doesn't work in {setting}", "leave that part out")
    effect.conditions = parse_conditions(conditions, names)
    return effect
