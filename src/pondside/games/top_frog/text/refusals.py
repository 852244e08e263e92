"""Why a card can't go on top of a stack."""

from pondside.core.words import listed
from pondside.games.top_frog.cards.model import NO_CARD, NO_WEIGHT, CardSet, Frog
from pondside.games.top_frog.rules.pieces import Player
from pondside.games.top_frog.text.counting import a_frog, frogs_text
from pondside.i18n import say


def stack_refusal(cards: CardSet, player: Player, card: int, stack: int) -> str | None:
    """Why this frog, or the hat that this coupon buys, can't go on top of the stack. None means that it can."""
    frogs, capped = player.stacks[stack], player.hats[stack] != NO_CARD
    if card == cards.coupon:
        if stack in player.open_stacks():
            return None
        return "That stack already wears a hat." if capped else "A hat needs a frog to sit on."
    if player.may_place(cards, card, stack):
        return None
    if capped:
        return "A hat caps that stack, so nothing more goes on top."
    return _misfit(cards.frogs[card], cards.frogs[frogs[-1]])


def _misfit(frog: Frog, below: Frog) -> str:
    """A power that forbids the placing is named before the weights, since no other weight would help."""
    if below.carries == NO_WEIGHT:
        return f"{below.name} carries no frog."
    if below.carries_only and not any(frogs.matches(frog) for frogs in below.carries_only):
        carried = [say("card-many", what=frogs_text(frogs)) for frogs in below.carries_only]
        return f"{below.name} carries only {listed(carried, 'or')}."
    if frog.sits_only_on and not any(frogs.matches(below) for frogs in frog.sits_only_on):
        return f"{frog.name} sits only on {listed([a_frog(frogs) for frogs in frog.sits_only_on], 'or')}."
    if below.carries > max(below.weights):
        return f"{_weighed(frog)} is too heavy for {below.name}, which carries up to {below.carries}."
    return f"{_weighed(frog)} is too heavy to sit on {_weighed(below)}."


def _weighed(frog: Frog) -> str:
    return f"{frog.name} ({listed([str(weight) for weight in frog.weights], 'or')})"
