"""Why a card can't go on top of a stack."""

from pondside.games.top_frog.cards.model import NO_CARD, NO_WEIGHT, CardSet, Frog
from pondside.games.top_frog.rules.pieces import Player
from pondside.games.top_frog.text.card_names import card_name
from pondside.games.top_frog.text.counting import a_frog, frogs_text
from pondside.i18n import Words, say


def stack_refusal(cards: CardSet, player: Player, card: int, stack: int) -> Words | None:
    """Why this frog, or the hat that this coupon buys, can't go on top of the stack. None means that it can."""
    frogs, capped = player.stacks[stack], player.hats[stack] != NO_CARD
    if card == cards.coupon:
        if stack in player.open_stacks():
            return None
        return say("top_frog-refusal-has-hat" if capped else "top_frog-refusal-no-frog")
    if player.may_place(cards, card, stack):
        return None
    if capped:
        return say("top_frog-refusal-capped")
    return _misfit(cards, cards.frogs[card], cards.frogs[frogs[-1]])


def _misfit(cards: CardSet, frog: Frog, below: Frog) -> Words:
    """A power that forbids the placing is named before the weights, since no other weight would help."""
    carrier = card_name(cards, below.name)
    if below.carries == NO_WEIGHT:
        return say("top_frog-refusal-carries-nothing", below=carrier)
    if below.carries_only and not any(frogs.matches(frog) for frogs in below.carries_only):
        carried = [frogs_text(frogs, cards) for frogs in below.carries_only]
        return say("top_frog-refusal-carries-only", below=carrier, frogs=carried)
    if frog.sits_only_on and not any(frogs.matches(below) for frogs in frog.sits_only_on):
        seats = [a_frog(frogs, cards) for frogs in frog.sits_only_on]
        return say("top_frog-refusal-sits-only-on", frog=card_name(cards, frog.name), frogs=seats)
    if below.carries > max(below.weights):
        return say("top_frog-refusal-carries-less", frog=_weighed(cards, frog), below=carrier, most=below.carries)
    return say("top_frog-refusal-too-heavy", frog=_weighed(cards, frog), below=_weighed(cards, below))


def _weighed(cards: CardSet, frog: Frog) -> Words:
    return say("top_frog-weighed", name=card_name(cards, frog.name), weights=list(frog.weights))
