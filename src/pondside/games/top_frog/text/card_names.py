"""The names that players see. Those of our own sets are translated, and a user's stay as they were typed."""

from functools import lru_cache
from typing import Final

from pondside.core.words import isolated
from pondside.games.top_frog.cards.model import BASIC_CARDS, CardSet
from pondside.games.top_frog.cards.ours import is_ours
from pondside.games.top_frog.cards.traits import COLOURS, WILD
from pondside.i18n import Words, say

_IN_EVERY_SET: Final = (WILD, *COLOURS)


def _slug(name: str) -> str:
    return name.lower().replace(" ", "-")


@lru_cache(maxsize=512)
def card_name(cards: CardSet | None, name: str) -> Words:
    """Of a frog, a hat, a lily pad or a purple card."""
    return say(f"card-name-{_slug(name)}") if cards is not None and is_ours(cards) else isolated(name)


@lru_cache(maxsize=128)
def action_name(cards: CardSet, card: int) -> Words:
    name = cards.actions[card].name
    return say(f"card-basic-{_slug(name)}") if card < len(BASIC_CARDS) else card_name(cards, name)


def colour_name(cards: CardSet | None, colour: str) -> Words:
    is_known = colour in _IN_EVERY_SET or (cards is not None and is_ours(cards))
    return say(f"card-colour-{colour}") if is_known else isolated(colour)


@lru_cache(maxsize=512)
def frog_label(cards: CardSet, card: int) -> Words:
    """A deck card's name, which tells it from its namesakes: "Groom (purple 5)", or "coupon"."""
    if card == cards.coupon:
        return say("card-coupon")
    frog = cards.frogs[card]
    return say(
        "card-label", name=card_name(cards, frog.name), colour=colour_name(cards, frog.colour), weight=frog.weight
    )
