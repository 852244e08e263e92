"""What frogs' powers and purple cards can do, and where each effect makes sense."""

from typing import Final

from pondside.core.errors import shown
from pondside.core.native import mypyc_attr
from pondside.core.words import counted, listed
from pondside.games.top_frog.cards.faults import Mistake, unknown
from pondside.games.top_frog.cards.filters import ANY_FROG, Filter, parse_filter, weight
from pondside.games.top_frog.cards.measures import Measure, parse_measure
from pondside.games.top_frog.cards.parse.phrases import NUMBER, Forms, Names, article, named, number, parted
from pondside.games.top_frog.cards.scoring import Condition, conditions_text, parse_conditions

GAIN: Final = "gain N gnats"
GAIN_PER: Final = "gain N gnats per MEASURE"
STEAL: Final = "steal N gnats"
STEAL_AROUND: Final = "steal N gnats from everyone"
LOSE: Final = "lose N gnats"
DROP: Final = "drop N gnats PLACE"
COLLECT: Final = "collect gnats PLACE"
GATHER: Final = "gather gnats PLACE"
GET: Final = "get CARD"
TAKE_BACK: Final = "take back CARDS"
TAKE_BACK_ONE: Final = "take back CARD"
KEEP: Final = "keep played cards"
GO: Final = "go N spaces"
WRAP: Final = "wrap at every edge"
COUNTS_AS: Final = "counts as N or N"
SLIDES: Final = "slides under"
CARRIES: Final = "carries up to N"
CARRIES_NOTHING: Final = "carries nothing"
CARRIES_ONLY: Final = "carries only FROGS"
CARRIES_ANY: Final = "carries FROGS"
SITS_ON: Final = "sits on FROGS"
SITS_ONLY_ON: Final = "sits only on FROGS"

EFFECTS: Final = Forms(
    "effect",
    {
        GAIN: rf"gain {NUMBER} gnats?",
        GAIN_PER: rf"gain {NUMBER} gnats? per (.+)",
        STEAL: rf"steal {NUMBER} gnats?",
        STEAL_AROUND: rf"steal {NUMBER} gnats? from everyone",
        LOSE: rf"lose {NUMBER} gnats?",
        DROP: rf"drop {NUMBER} gnats? (.+)",
        COLLECT: r"collect gnats ()(.+)",
        GATHER: r"gather gnats ()(.+)",
        GET: r"get ()(.+)",
        TAKE_BACK: r"take back ()(all|leaps?|rests?|catch(?:es)?)",
        TAKE_BACK_ONE: r"take back ()(.+)",
        KEEP: KEEP,
        GO: rf"go {NUMBER} spaces",
        WRAP: WRAP,
        COUNTS_AS: r"counts as ()(\d+(?: or \d+)+)",
        SLIDES: SLIDES,
        CARRIES: rf"carries up to {NUMBER}",
        CARRIES_NOTHING: CARRIES_NOTHING,
        CARRIES_ONLY: r"carries only ()(.+)",
        CARRIES_ANY: r"carries (?!up\b)()(.+)",
        SITS_ON: r"sits on ()(.+)",
        SITS_ONLY_ON: r"sits only on ()(.+)",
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

_BY_A_PLAYER: Final = (GAIN, STEAL, STEAL_AROUND, LOSE, DROP, COLLECT, GET, TAKE_BACK, TAKE_BACK_ONE, KEEP)
_ABOUT_FROGS: Final = (CARRIES_ONLY, CARRIES_ANY, SITS_ON, SITS_ONLY_ON)
AT_A_MOMENT: Final = "a power with a moment"
ALWAYS: Final = "a visible power without a moment"
ALLOWED: Final = {
    AT_A_MOMENT: (*_BY_A_PLAYER, GAIN_PER),
    ALWAYS: (WRAP,),
    "a weight power": (COUNTS_AS, SLIDES, CARRIES, CARRIES_NOTHING, *_ABOUT_FROGS),
    "an arrival power": (DROP, GATHER),
    "a purple card for a leap": (*_BY_A_PLAYER, GO, WRAP),
    "a purple card for a rest or catch": _BY_A_PLAYER,
}


@mypyc_attr(serializable=True)
class Effect:
    def __init__(
        self,
        form: str,
        amount: int = 0,
        what: str = "",
        frogs: Filter = ANY_FROG,
        per: Measure | None = None,
        weights: tuple[int, ...] = (),
    ) -> None:
        self.form = form
        self.amount = amount
        self.what = what
        """The place, the purple card's name, or the kind of card taken back."""
        self.frogs = frogs
        self.per = per
        self.weights = weights
        self.conditions: tuple[Condition, ...] = ()
        """What the frog's own stack must be like for the effect to happen."""


def _plain_effect(text: str, setting: str, names: Names) -> Effect:
    form, parts = EFFECTS.read(text)
    if form not in ALLOWED[setting]:
        suggestion = f"choose from {', '.join(ALLOWED[setting])}"
        if setting == ALWAYS and form in ALLOWED[AT_A_MOMENT]:
            suggestion = "put a moment, such as leap or rest, in the when column"
        raise Mistake(f"{shown(text)} doesn't work in {setting}", suggestion)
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
    if form == TAKE_BACK_ONE:
        if rest not in names.purple:
            raise unknown("cards to take back", rest, ["all", "leaps", "rests", "catches", *names.purple.values()])
        return Effect(form, what=names.purple[rest])
    if form == COUNTS_AS:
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


def effect_text(effect: Effect, on_arrival: bool = False) -> str:
    """The effect in words. "Here" is the arriving frog's space, or else the player's."""
    gnats = counted(effect.amount, "gnat")
    its = "its" if on_arrival else "your"
    place = {
        "here": "it" if on_arrival else "your space",
        "beside": f"each card beside {'it' if on_arrival else 'you'}",
        "diagonally": f"each card diagonally next to {'it' if on_arrival else 'you'}",
        "in row": f"each other card in {its} row",
        "in column": f"each other card in {its} column",
        "in corners": "each corner of the pond",
        "at whirlpools": "each card at a whirlpool",
        "everywhere": "each other card in the pond",
        "on coupons": "each coupon in the pond",
    }.get(effect.what, f"each {effect.frogs.text()} in the pond")
    cards = {"all": "whole discard pile", "catch": "Catches"}.get(effect.what, f"{effect.what.title()}s")
    does = {
        GAIN: f"gain {gnats}",
        GAIN_PER: f"gain {gnats} per {effect.per.text() if effect.per else ''} in this stack",
        STEAL: f"steal {gnats} from each player on your space",
        STEAL_AROUND: f"steal {gnats} from every other player",
        LOSE: f"lose {gnats}",
        DROP: f"put {gnats} on {place}",
        COLLECT: f"take the gnats on {place}",
        GATHER: f"pull in the gnats from {place}",
        GET: f"get {article(effect.what or 'purple')} card",
        TAKE_BACK: f"take back your {cards}",
        TAKE_BACK_ONE: f"take back your {effect.what}",
        KEEP: "keep the cards you played",
        GO: f"go {effect.amount} spaces",
        WRAP: "every edge is a whirlpool for you",
        COUNTS_AS: f"weighs {listed([str(weight) for weight in effect.weights], 'or')}, whichever suits",
        SLIDES: "may slide under any of your stacks",
        CARRIES: f"carries a frog of weight up to {effect.amount}",
        CARRIES_NOTHING: "carries no frog",
        CARRIES_ONLY: f"carries only {effect.frogs.text(True)}",
        CARRIES_ANY: f"carries any {effect.frogs.text()}, whatever the weights",
        SITS_ONLY_ON: f"can start a stack, or sit only on {effect.frogs.one()}",
        SITS_ON: f"sits on any {effect.frogs.text()}, whatever the weights",
    }[effect.form]
    return f"{does} if this stack has {conditions_text(effect.conditions)}" if effect.conditions else does
