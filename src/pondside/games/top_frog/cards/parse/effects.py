"""Reads the effects of frogs and purple cards, and checks that each makes sense on its card."""

from typing import Final

from pondside.core.errors import shown
from pondside.core.notation import normalised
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
        effects.STEAL_FROM: rf"steal {NUMBER} gnats? from (.+)",
        effects.LOSE: rf"lose {NUMBER} gnats?",
        effects.DROP: rf"drop {NUMBER} gnats? (.+)",
        effects.COLLECT: r"collect gnats ()(.+)",
        effects.GATHER: r"gather gnats ()(.+)",
        effects.GET: r"get ()(.+)",
        effects.TAKE_BACK: r"take back ()(all|leaps?|rests?|catch(?:es)?)",
        effects.TAKE_BACK_ANY: "take back an?y? card(?: of your choice)?",
        effects.TAKE_BACK_ONE: r"take back ()(.+)",
        effects.KEEP: effects.KEEP,
        effects.PUSH: r"push ()(.+?)(?: one space)?",
        effects.DRAW: rf"take (?:one of )?the (?:deck's )?top (?:{NUMBER} )?cards?",
        effects.FISH: r"take an? ()(.+) from the river",
        effects.TAKE_FROG: r"take an? ()(.+ from .+)",
        effects.SWAP: r"swap a (?:top )?frog with ()(.+)",
        effects.WIN: "(?:you )?wins? squanders",
        effects.MOVE: "move a (?:top )?frog (?:between stacks|to another of your stacks)",
        effects.LOOK: rf"look at the (?:deck's )?top (?:{NUMBER} )?cards?",
        effects.HOLD_TWO: "(?:you can )?hold (?:two|2) frogs",
        effects.HOP: r"hop ()(.+)",
        effects.CATCH: r"catch ()(.+)",
        effects.DIAGONAL: effects.DIAGONAL,
        effects.CHOOSE: r"choose one:? ()(.+)",
        effects.PAY: rf"(?:you may )?pay {NUMBER} gnats? to (.+)",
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
RIVALS: Final = Forms(
    "rival",
    {
        effects.ANY_RIVAL: "an?y? (?:rival|opponent|player|pawn)",
        effects.RIVAL_HERE: "an? (?:rival|opponent|player|pawn) (?:on your space|here)",
        effects.THAT_RIVAL: "that (?:rival|opponent|player)",
    },
)
_NEXT_CHOICE: Final = (
    ",? (?:or )?(?<=[,r] )(?=(?:gain|steal|lose|drop|collect|get|take|keep|push|swap|move|look|hop|catch) )"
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
    effects.LOOK,
    effects.PAY,
    *effects.QUESTIONS,
)
_ABOUT_FROGS: Final = (effects.CARRIES_ONLY, effects.CARRIES_ANY, effects.SITS_ON, effects.SITS_ONLY_ON)
AT_A_MOMENT: Final = "a power with a moment"
ALWAYS: Final = "a visible power without a moment"
ALLOWED: Final = {
    AT_A_MOMENT: (*_BY_A_PLAYER, effects.GAIN_PER),
    ALWAYS: (effects.WRAP, effects.WIN, effects.HOLD_TWO),
    "a weight power": (effects.COUNTS_AS, effects.SLIDES, effects.CARRIES, effects.CARRIES_NOTHING, *_ABOUT_FROGS),
    "an arrival power": (effects.DROP, effects.GATHER),
    "a bonus for a leap": (*_BY_A_PLAYER, effects.GO, effects.WRAP),
    "a purple leap": (*_BY_A_PLAYER, effects.GO, effects.WRAP, effects.DIAGONAL),
    "a purple card for a catch": (*_BY_A_PLAYER, effects.WIN),
    "any other purple card": _BY_A_PLAYER,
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
    if form in (effects.LOOK, effects.DRAW):
        return Effect(form, number(digits or "1", 1, effects.MAX_LOOK))
    if form in (effects.STEAL_FROM, effects.PUSH, effects.SWAP):
        return Effect(form, amount, RIVALS.read(rest)[0])
    if form == effects.TAKE_FROG:
        taken, rival = parted(rest, " from (?:the top of a stack of )?", names)
        return Effect(form, what=RIVALS.read(rival)[0], frogs=parse_filter(taken, names))
    if form in (effects.CHOOSE, effects.PAY):
        return Effect(form, amount, parts=_parts(form, rest, setting, names))
    if form in (effects.DROP, effects.COLLECT, effects.GATHER, effects.HOP, effects.CATCH):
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
    if form in (*_ABOUT_FROGS, effects.FISH):
        return Effect(form, frogs=parse_filter(rest, names))
    return Effect(form, amount)


def _parts(form: str, text: str, setting: str, names: Names) -> tuple[Effect, ...]:
    parts = []
    while text:
        first, text = parted(text, _NEXT_CHOICE, names) if form == effects.CHOOSE else (text, "")
        parts.append(_plain_effect(first, setting, names))
        if parts[-1].form not in _BY_A_PLAYER or parts[-1].form in (form, effects.PAY):
            raise Mistake(f"{shown(first)} can't be a part of another effect", "make it a clause of its own")
    if form == effects.CHOOSE and not 2 <= len(parts) <= effects.MAX_CHOICES:
        example = "write it as in: choose one: gain 2 gnats or take back all"
        raise Mistake(f"a choice is among 2 to {effects.MAX_CHOICES} effects, not {len(parts)}", example)
    return tuple(parts)


def _maybe(text: str, setting: str, names: Names) -> Effect:
    """An effect that may begin with "you may". Paying is always up to the player, and looking can do no harm."""
    text = normalised(text)
    effect = _plain_effect(text.removeprefix("you may "), setting, names)
    may = text.startswith("you may ")
    if may and (setting == "an arrival power" or effect.form not in ALLOWED[AT_A_MOMENT]):
        raise Mistake('"you may" needs a player who can be asked, and a moment to ask', "leave those words out")
    effect.optional = effect.form == effects.PAY or (may and effect.form != effects.LOOK)
    return effect


def parse_effect(text: str, setting: str, names: Names) -> Effect:
    """One clause, for a card that is one of the settings in ALLOWED."""
    does, conditions = parted(text, ",? if ", names)
    effect = _maybe(does if conditions else text, setting, names)
    if not conditions:
        return effect
    if setting != AT_A_MOMENT:
        raise Mistake(f"\"if\" asks about a frog's stack, so it doesn't work in {setting}", "leave that part out")
    effect.conditions = parse_conditions(conditions, names)
    return effect
