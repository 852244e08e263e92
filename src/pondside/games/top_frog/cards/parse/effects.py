"""Reads the effects of frogs and purple cards, and checks that each makes sense on its card."""

from copy import copy
from typing import Final

from pondside.core.errors import shown
from pondside.games.top_frog.cards import effects, measures
from pondside.games.top_frog.cards.effects import Effect, with_parts
from pondside.games.top_frog.cards.faults import Mistake
from pondside.games.top_frog.cards.filters import ANY_FROG, ANY_WEIGHT, Filter
from pondside.games.top_frog.cards.parse.grammar import GRAMMAR
from pondside.games.top_frog.cards.parse.matcher import Parts
from pondside.games.top_frog.cards.parse.phrases import Names, number
from pondside.games.top_frog.cards.parse.scoring import rate
from pondside.games.top_frog.text.deeds import effect_text

MAX_AMOUNT: Final = 9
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
AT_A_MOMENT: Final = "a power with a moment"
ALWAYS: Final = "a visible power without a moment"
OF_WEIGHT: Final = "a weight power"
ON_ARRIVAL: Final = "an arrival power"
ALLOWED: Final = {
    AT_A_MOMENT: _BY_A_PLAYER,
    ALWAYS: (effects.WRAP, effects.WIN, effects.HOLD_TWO),
    OF_WEIGHT: (
        *(effects.COUNTS_AS, effects.SIZE, effects.SLIDES, effects.CARRIES, effects.CARRIES_NOTHING),
        *(effects.CARRIES_ONLY, effects.CARRIES_ANY, effects.SITS_ON, effects.SITS_ONLY_ON),
    ),
    ON_ARRIVAL: (effects.DROP, effects.GATHER),
    "a bonus for a leap": (*_BY_A_PLAYER, effects.GO, effects.WRAP),
    "a purple leap": (*_BY_A_PLAYER, effects.GO, effects.WRAP, effects.DIAGONAL),
    "a purple card for a catch": (*_BY_A_PLAYER, effects.WIN),
    "any other purple card": _BY_A_PLAYER,
}


@GRAMMAR.meaning_of("GNATS")
def _gnats(_: str, parts: Parts) -> int:
    return number(parts.get("N", 1), 1, MAX_AMOUNT)


@GRAMMAR.meaning_of("DECK_TOP")
def _deck_top(_: str, parts: Parts) -> int:
    return number(parts.get("N", 1), 1, effects.MAX_LOOK)


@GRAMMAR.meaning_of("EACH")
def _each(_: str, parts: Parts) -> Parts:
    return parts


@GRAMMAR.meaning_of("PLACE")
def _place(form: str, parts: Parts) -> tuple[str, Filter]:
    return form, parts.get("FROGS", ANY_FROG)


@GRAMMAR.meaning_of("EFFECT")
def _effect(form: str, parts: Parts) -> Effect:
    if form == "*counts as N":
        count = parts["N"]
        raise Mistake("this could be a weight or a number of frogs", f"write 'counts as {count} frogs', or two weights")
    if form == "*leap and catch":
        raise Mistake("a leap isn't an effect", "write 'catch here' on a purple card, with leap in the column when")
    if form == effects.COUNTS_AS:
        return Effect(form, weights=tuple(sorted({number(weight, *ANY_WEIGHT) for weight in parts.every("N")})))
    if form == effects.CARRIES:
        return Effect(form, number(parts["N"], *ANY_WEIGHT))
    if form in (effects.GO, effects.SIZE):
        return Effect(form, number(parts["N"], 2, MAX_AMOUNT))
    amount = sum(parts.every("GNATS", "DECK_TOP"))
    place, frogs = parts.get("PLACE", ("here" if form == effects.CATCH else "", parts.get("FROGS", ANY_FROG)))
    what = "".join([place, *parts.every("RIVAL", "PURPLE", "CARDS")])
    per = rate(amount, parts["EACH"]) if parts.get("EACH") else None
    breeds = per and per.measure and per.measure.form == measures.GNAT and form in (effects.GAIN, effects.DROP)
    if breeds and per and not per.limit:
        raise Mistake("gnats that bring gnats would multiply without end", "add a cap, such as 'up to 3'")
    return Effect(form, amount, what, frogs, per, parts=_inner(form, parts.every("EFFECT")))


def _inner(form: str, inner: list[Effect]) -> tuple[Effect, ...]:
    for part in inner:
        if part.form not in _BY_A_PLAYER or part.form in (form, effects.PAY):
            raise Mistake(
                f"{shown(effect_text(part))} can't be a part of another effect", "make it a clause of its own"
            )
    if form == effects.CHOOSE and not 2 <= len(inner) <= effects.MAX_CHOICES:
        example = "write it as in: choose one: gain 2 gnats or take back all"
        raise Mistake(f"a choice is among 2 to {effects.MAX_CHOICES} effects, not {len(inner)}", example)
    return tuple(inner)


@GRAMMAR.meaning_of("STEP")
def _step(form: str, parts: Parts) -> Effect:
    """Paying is always up to the player, and looking can do no harm."""
    effect: Effect = copy(parts["EFFECT"])
    effect.optional = effect.form == effects.PAY or (form == "may" and effect.form != effects.LOOK)
    effect.conditions = parts.get("PROVISO", ())
    return effect


@GRAMMAR.meaning_of("SENTENCE")
def _sentence(_: str, parts: Parts) -> list[Effect]:
    steps: list[Effect] = parts.every("STEP")
    if conditions := parts.get("CONDITIONS"):
        if steps[0].conditions:
            raise Mistake('an effect has one "if"', 'join the conditions with "and"')
        steps = [copy(steps[0])]
        steps[0].conditions = conditions
    if steps[1:] and (
        any(step.conditions for step in steps) or any(step.optional or step.parts for step in steps[:-1])
    ):
        message = 'it isn\'t clear how many of these effects the "if", "may" or "choose" is about'
        raise Mistake(message, "put ; between the effects, and repeat those words where they apply")
    return steps


@GRAMMAR.meaning_of("EFFECTS")
def _effects(_: str, parts: Parts) -> list[Effect]:
    return [effect for sentence in parts.every("SENTENCE") for effect in sentence]


def _check(effect: Effect, setting: str) -> None:
    if effect.form not in ALLOWED[setting]:
        suggestion = f"choose from {', '.join(ALLOWED[setting])}"
        if setting == ALWAYS and effect.form in ALLOWED[AT_A_MOMENT]:
            suggestion = "put a moment, such as leap or rest, in the when column"
        elif setting in (ALWAYS, AT_A_MOMENT) and effect.form in ALLOWED[OF_WEIGHT]:
            suggestion = "write weight in the power column, or leave it empty"
        raise Mistake(f"{shown(effect_text(effect))} doesn't work in {setting}", suggestion)
    if setting != ON_ARRIVAL and effect.form in _BY_A_PLAYER:
        return
    if effect.optional:
        raise Mistake('"you may" needs a player who can be asked, and a moment to ask', "leave those words out")
    if effect.conditions or effect.per:
        word, why = (
            "if" if effect.conditions else "per",
            "belongs to no player" if setting == ON_ARRIVAL else "is fixed",
        )
        raise Mistake(
            f'"{word}" doesn\'t work here, since {shown(effect.form)} in {setting} {why}', "leave that part out"
        )


def parse_effects(text: str, names: Names, setting: str = "") -> list[Effect]:
    """One clause. Given one of the settings in ALLOWED, it is checked for a card of that kind."""
    found: list[Effect] = GRAMMAR.read("EFFECTS", text, names, "effect", "EFFECT")
    for effect in with_parts(tuple(found)) if setting else ():
        _check(effect, setting)
    return found
