"""Words for what effects do. Given the set as `cards`, the names of our own cards are translated with the rest."""

from typing import Final

from pondside.games.top_frog.cards import effects
from pondside.games.top_frog.cards.effects import Effect
from pondside.games.top_frog.cards.measures import GNAT
from pondside.games.top_frog.cards.model import CardSet
from pondside.games.top_frog.text.card_names import card_name
from pondside.games.top_frog.text.counting import a_frog, conditions_text, frogs_text, given, measure_text, rate
from pondside.i18n import Argument, Words, say

_DEEDS: Final = {
    effects.GAIN: ("gain", "n"),
    effects.STEAL: ("steal", "n"),
    effects.STEAL_AROUND: ("steal-around", "n"),
    effects.STEAL_FROM: ("steal-from", "n", "rival"),
    effects.LOSE: ("lose", "n"),
    effects.DROP: ("drop", "n", "places"),
    effects.COLLECT: ("collect", "places"),
    effects.GATHER: ("gather", "places"),
    effects.GET: ("get", "card"),
    effects.TAKE_BACK: ("take-back", "kind"),
    effects.TAKE_BACK_ONE: ("take-back-one", "card"),
    effects.TAKE_BACK_ANY: ("take-back-any",),
    effects.KEEP: ("keep",),
    effects.GO: ("go", "n"),
    effects.WRAP: ("wrap",),
    effects.DIAGONAL: ("diagonal",),
    effects.PUSH: ("push", "rival"),
    effects.TAKE_FROG: ("take-frog", "frog", "rival"),
    effects.SWAP: ("swap", "rival"),
    effects.WIN: ("win",),
    effects.MOVE: ("move",),
    effects.FISH: ("fish", "frog"),
    effects.LOOK: ("look", "n"),
    effects.DRAW: ("draw", "n"),
    effects.HOLD_TWO: ("hold-two",),
    effects.HOP: ("hop", "place"),
    effects.CATCH: ("catch", "place"),
    effects.CHOOSE: ("choose", "deeds"),
    effects.PAY: ("pay", "n", "deeds"),
    effects.COUNTS_AS: ("weighs", "weights"),
    effects.SIZE: ("size", "n"),
    effects.SLIDES: ("slides",),
    effects.CARRIES: ("carries", "n"),
    effects.CARRIES_NOTHING: ("carries-nothing",),
    effects.CARRIES_ONLY: ("carries-only", "frogs"),
    effects.CARRIES_ANY: ("carries-any", "frogs"),
    effects.SITS_ON: ("sits-on", "frogs"),
    effects.SITS_ONLY_ON: ("sits-only-on", "frog"),
}
"""Each form's message, and the arguments that it takes."""
_RIVALS: Final = {effects.ANY_RIVAL: "any", effects.RIVAL_HERE: "here", effects.THAT_RIVAL: "that"}
_AROUND: Final = ("here", "beside", "diagonally", "in row", "in column")
"""The places that depend on where the player or the arriving frog is."""


def _argument(name: str, effect: Effect, cards: CardSet | None, on_arrival: bool) -> Argument:
    match name:
        case "n":
            return effect.amount
        case "rival":
            return say(f"card-rival-{_RIVALS[effect.what]}")
        case "places" | "place":
            place = effect.what.removesuffix(" FROGS").replace(" ", "-")
            frogs = frogs_text(effect.frogs, cards) if "FROGS" in effect.what else ""
            args = given(frogs=frogs, arrival=on_arrival and effect.what in _AROUND)
            return say(f"card-each-{place}", **args) if name == "places" else say(f"card-one-{place}", **args)
        case "card":
            return card_name(cards, effect.what)
        case "kind":
            return effect.what
        case "frog":
            return a_frog(effect.frogs, cards)
        case "frogs":
            return frogs_text(effect.frogs, cards)
        case "deeds":
            return [deed_text(part, cards) for part in effect.parts]
    return list(effect.weights)


def deed_text(effect: Effect, cards: CardSet | None = None, on_arrival: bool = False) -> Words:
    """What the effect does when it happens. "Here" is the arriving frog's space, or else the player's."""
    if effect.form == effects.GET and not effect.what:
        return say("card-deed-get-any")
    key, *takes = _DEEDS[effect.form]
    deed = say(f"card-deed-{key}", **{name: _argument(name, effect, cards, on_arrival) for name in takes})
    if effect.per is None or (measure := effect.per.measure) is None:
        return deed
    what = say("card-count-gnat-held") if measure.form == GNAT else measure_text(measure, cards)
    if measure.is_here:
        what = say("card-count-within", what=what, where=say("card-where-here"))
    return say("card-deed-per", deed=deed, **rate(effect.per, what))


def effect_text(effect: Effect, cards: CardSet | None = None, on_arrival: bool = False, says_may: bool = True) -> Words:
    """The effect in words, with any "you may" and "if". A sentence with "lets you" needs no "you may"."""
    deed = deed_text(effect, cards, on_arrival)
    deed = say("card-deed-may", deed=deed) if effect.optional and says_may else deed
    if not effect.conditions:
        return deed
    return say("card-deed-if", deed=deed, condition=conditions_text(effect.conditions, "this", cards))


def what_it_does(
    several: tuple[Effect, ...], cards: CardSet | None = None, on_arrival: bool = False, says_may: bool = True
) -> Words:
    """Semicolons show which of several effects an "if", a "may" or a choice belongs to."""
    deeds = [effect_text(effect, cards, on_arrival, says_may) for effect in several]
    if len(deeds) < 2:
        return deeds[0] if deeds else ""
    is_involved = any(effect.conditions or effect.optional or effect.parts for effect in several)
    return say("card-deeds-apart" if is_involved else "card-deeds", deeds=deeds)
