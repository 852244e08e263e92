"""How much of a card set encoding 2 has room for. Changing any of these would make it another encoding."""

from typing import Final

from pondside.games.top_frog.cards.model import BASIC_CARDS, CardSet
from pondside.games.top_frog.layout import Layout

COLOURS: Final = 8
"""Not counting wild."""
PURPLE: Final = 8
BONUSES: Final = 3
SPACES: Final = 20
RIVER: Final = 6
HATS: Final = 12
LOOK: Final = 4
OPTIONS: Final = 4
ACTION_CARDS: Final = len(BASIC_CARDS) + PURPLE


def _check(what: str, count: int, most: int) -> None:
    if count > most:
        raise ValueError(f"encoding 2 has room for {most} {what}, and this card set has {count}; use encoding 1")


def check_cards(cards: CardSet) -> None:
    """Raises a ValueError that names the limit which the set passes."""
    _check("colours of frog", len({frog.colour for frog in cards.frogs if not frog.is_wild}), COLOURS)
    _check("kinds of purple card", len(cards.actions) - len(BASIC_CARDS), PURPLE)
    joining = [len([card for card in cards.actions if card.joins(action.kind)]) for action in cards.actions]
    _check("kinds of bonus for one action", max(joining), BONUSES)
    _check("options in a choice", max([0, *[len(effect.parts) for effect in cards.effects]]), OPTIONS)


def check_layout(layout: Layout) -> None:
    _check("spaces in the pond", layout.rows * layout.columns, SPACES)
    _check("cards in the river", layout.river, RIVER)
    _check("hats on display", layout.hats, HATS)
