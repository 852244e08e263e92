"""What an effect asks its player. A view has it in plain English, and the catalogue has it for any language."""

from functools import lru_cache
from typing import TypedDict

from pondside.games.top_frog.cards.effects import QUESTIONS, Effect
from pondside.games.top_frog.cards.model import CardSet
from pondside.games.top_frog.text.deeds import effect_text
from pondside.i18n import Words, say


class Asking(TypedDict):
    """An effect that asks something."""

    effect: Words
    asks: list[str]
    """The codes of its questions, one for each answer that it needs. `top_frog-ask-CODE` words them."""


def _codes(effect: Effect) -> tuple[str, ...]:
    return QUESTIONS.get(effect.form, ("yes",))


def asking(cards: CardSet) -> dict[str, Asking]:
    return {
        str(effect.number): Asking(effect=effect_text(effect, cards), asks=list(_codes(effect)))
        for effect in cards.effects
        if effect.asks()
    }


@lru_cache(maxsize=256)
def in_english(effect: Effect, answered: int) -> tuple[str, str]:
    """The effect and its next question. Bots take a view at every move, so each is worded only once."""
    return str(effect_text(effect)), str(say(f"top_frog-ask-{_codes(effect)[answered]}"))
