"""The text on each card, generated from its data so that the two can't disagree."""

from typing import Final

from pondside.core.words import capitalised, listed
from pondside.games.top_frog.cards.effects import Effect, effect_text
from pondside.games.top_frog.cards.filters import ANY_FROG
from pondside.games.top_frog.cards.model import ActionCard, Frog, Hat, Pad
from pondside.games.top_frog.cards.scoring import conditions_text

MOMENTS: Final = {
    "leap": "when you leap",
    "whirlpool": "when you leap through a whirlpool",
    "blocked leap": "when your leap is blocked",
    "crowded leap": "when you leap into company",
    "rest": "when you rest",
    "lone rest": "when you rest alone",
    "crowded rest": "when you rest in company",
    "squander": "when your Catch is squandered",
    "spend": "when you spend a gnat",
    "catch": "when you catch",
    "catch coupon": "when you catch a coupon",
}
BASICS: Final = {
    "rest": "Take back your discard pile. Gain a gnat in company, and another if someone there plays a Catch.",
    "catch": "Take the card on your space and its gnats, unless someone else there plays a Catch too.",
    "leap": "Move one space, then take back a Rest and a Catch.",
}


def _does(effects: tuple[Effect, ...], on_arrival: bool = False) -> str:
    """Semicolons show which of several effects an "if" belongs to."""
    texts = [effect_text(effect, on_arrival) for effect in effects]
    return "; ".join(texts) if any(effect.conditions for effect in effects) else listed(texts)


def frog_text(frog: Frog) -> str:
    power = frog.power
    if not power.effects:
        return "No power."
    does = _does(power.effects, power.kind == "arrival")
    other = (power.other or ANY_FROG).one()
    if power.kind == "weight":
        return capitalised(f"{does}.")
    if power.kind == "visible" and power.moment:
        caught = "" if power.other is None else f" {other}"
        return f"While on top: {MOMENTS[power.moment]}{caught}, {does}."
    lead = {
        "visible": "While on top",
        "arrival": "On entering the pond",
        "covered": f"When covered by {other}",
        "placed": "When placed" + ("" if power.other is None else f" on {other}"),
    }[power.kind]
    return f"{lead}: {does}."


def hat_text(hat: Hat) -> str:
    return ", ".join(term.text() for term in hat.terms) + "." if hat.terms else "Scores nothing."


def pad_text(pad: Pad) -> str:
    return f"{pad.points:+} if the stack on it has {conditions_text(pad.objective)}."


def action_text(card: ActionCard) -> str:
    if not card.copies:
        return BASICS[card.kind]
    kind = card.kind.title()
    lead = f"Play with a {kind}" if card.bonus else f"A {kind}{' in any direction' if card.directions else ''}"
    does = _does(card.effects)
    if not does:
        return f"{lead}."
    return f"{lead}. If it lands, {does}." if card.kind == "catch" else f"{lead}: {does}."
