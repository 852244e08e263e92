"""The text on each card, generated from its data so that the two can't disagree."""

from typing import Final

from pondside.core.words import capitalised, listed
from pondside.games.top_frog.cards.conditions import conditions_text
from pondside.games.top_frog.cards.effects import CATCH, DIAGONAL, WIN, Effect, effect_text
from pondside.games.top_frog.cards.filters import ANY_FROG
from pondside.games.top_frog.cards.model import ActionCard, Frog, Hat, Pad, Power
from pondside.games.top_frog.cards.scoring import terms_text
from pondside.games.top_frog.layout import DIAGONALS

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
    "rival catch": "when a rival catches",
    "hat": "when you take a hat",
}
BASICS: Final = {
    "rest": "Take back your discard pile. Gain a gnat in company, and another if someone there plays a Catch.",
    "catch": "Take the card on your space and its gnats, unless someone else there plays a Catch too.",
    "leap": "Move one space, then take back a Rest and a Catch.",
}


def what_it_does(effects: tuple[Effect, ...], on_arrival: bool = False) -> str:
    """Semicolons show which of several effects an "if", a "may" or a choice belongs to."""
    texts = [effect_text(effect, on_arrival) for effect in effects]
    return (
        "; ".join(texts)
        if any(effect.conditions or effect.optional or effect.parts for effect in effects)
        else listed(texts)
    )


def frog_text(frog: Frog) -> str:
    if not frog.is_wild:
        return _power_text(frog.power)
    return "Counts as every colour." + ("" if frog.is_plain else f" {_power_text(frog.power)}")


def _power_text(power: Power) -> str:
    if power.does_nothing:
        return "No power."
    if power.kind == "end":
        return f"At the end: {terms_text(power.terms)}."
    does = what_it_does(power.effects, power.kind == "arrival")
    other = (power.other or ANY_FROG).one()
    if power.kind == "weight":
        return capitalised(f"{does}.")
    if power.kind == "visible" and power.moment:
        caught = "" if power.other is None else f" {other}"
        return f"While on top: {MOMENTS[power.moment]}{caught}, {does}."
    lead = {
        "visible": "While on top",
        "arrival": "On entering the pond",
        "covered": f"When covered by {'a hat' if power.moment else other}",
        "placed": "When placed" + ("" if power.other is None else f" on {other}"),
    }[power.kind]
    return f"{lead}: {does}."


def hat_text(hat: Hat) -> str:
    return capitalised(f"{terms_text(hat.terms)}.") if hat.terms else "Scores nothing."


def pad_text(pad: Pad) -> str:
    if pad.goal is None:
        return capitalised(f"{terms_text(pad.terms)}.")
    return f"{pad.goal.points:+} if {conditions_text(pad.goal.conditions, 'the stack on it has')}."


def action_text(card: ActionCard) -> str:
    if not card.copies:
        return BASICS[card.kind]
    does = what_it_does(tuple(effect for effect in card.effects if effect.form != DIAGONAL))
    if not does:
        return f"{_kind_of(card)}."
    before_landing = any(effect.form in (CATCH, WIN) for effect in card.effects)
    return f"{_kind_of(card)}{'. If it lands,' if card.kind == 'catch' and not before_landing else ':'} {does}."


def _kind_of(card: ActionCard) -> str:
    if card.bonus:
        return "Play with any action" if card.kind == "any" else f"Play with a {card.kind.title()}"
    if card.directions:
        return "A diagonal Leap" if card.directions == DIAGONALS else "A Leap in any direction"
    return "Play as your action" if card.kind == "other" else f"A {card.kind.title()}"
