"""The text on each card, generated from its data so that the two can't disagree.

Given the set as `cards`, the names of our own cards and colours are translated with the rest.
"""

from typing import Final

from pondside.games.top_frog.cards.effects import CATCH, DIAGONAL, WIN
from pondside.games.top_frog.cards.filters import ANY_FROG
from pondside.games.top_frog.cards.model import ActionCard, CardSet, Frog, Hat, Pad, Power
from pondside.games.top_frog.layout import DIAGONALS
from pondside.games.top_frog.text.counting import a_frog, conditions_text, given, terms_text
from pondside.games.top_frog.text.deeds import what_it_does
from pondside.i18n import Words, say

MOMENTS: Final = (
    *("leap", "whirlpool", "blocked leap", "crowded leap", "rest", "lone rest", "crowded rest"),
    *("squander", "spend", "catch", "catch coupon", "rival catch", "hat"),
)


def frog_text(frog: Frog, cards: CardSet | None = None) -> Words:
    if not frog.is_wild:
        return power_text(frog.power, cards)
    return say("card-text-wild") if frog.is_plain else say("card-text-wild-and", power=power_text(frog.power, cards))


def power_text(power: Power, cards: CardSet | None = None) -> Words:
    if power.does_nothing:
        return say("card-text-plain")
    if power.kind == "end":
        return say("card-text-end", score=terms_text(power.terms, cards))
    does = what_it_does(power.effects, cards, power.kind == "arrival")
    if power.is_set_off_by_a_frog():
        return say("card-text-covered", frog=a_frog(power.other or ANY_FROG, cards), does=does)
    other = given(frog="" if power.other is None else a_frog(power.other, cards))
    if power.kind == "visible" and power.moment:
        return say("card-text-moment", moment=say(f"card-when-{power.moment.replace(' ', '-')}", **other), does=does)
    return say("card-text-hat-on" if power.moment else f"card-text-{power.kind}", does=does, **other)


def hat_text(hat: Hat, cards: CardSet | None = None) -> Words:
    return say("card-text-scores", score=terms_text(hat.terms, cards)) if hat.terms else say("card-text-no-score")


def pad_text(pad: Pad, cards: CardSet | None = None) -> Words:
    if pad.goal is None:
        return say("card-text-scores", score=terms_text(pad.terms, cards))
    condition = conditions_text(pad.goal.conditions, "pad", cards)
    return say("card-text-goal", points=f"{pad.goal.points:+}", condition=condition)


def action_text(card: ActionCard, cards: CardSet | None = None) -> Words:
    if not card.copies:
        return say(f"card-text-basic-{card.kind}")
    does = what_it_does(tuple(effect for effect in card.effects if effect.form != DIAGONAL), cards)
    if not does:
        return say("card-text-kind", kind=_kind_of(card))
    after_landing = card.kind == "catch" and not any(effect.form in (CATCH, WIN) for effect in card.effects)
    return say("card-text-landed" if after_landing else "card-text-purple", kind=_kind_of(card), does=does)


def _kind_of(card: ActionCard) -> Words:
    if card.bonus:
        return say(f"card-joins-{card.kind}")
    if card.directions:
        return say("card-is-diagonal" if card.directions == DIAGONALS else "card-is-leap")
    return say(f"card-is-{card.kind}")
