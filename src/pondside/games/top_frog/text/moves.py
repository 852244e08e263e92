"""Legal actions as they are offered to a person, with what each would do."""

from pondside.core.game import Move
from pondside.games.top_frog.cards.effects import CATCH, MOVE, PUSH, SWAP
from pondside.games.top_frog.cards.model import NO_CARD
from pondside.games.top_frog.layout import Direction
from pondside.games.top_frog.notation import STACKS, Act, Verb
from pondside.games.top_frog.rules import powers
from pondside.games.top_frog.rules.phases import Phase
from pondside.games.top_frog.rules.score import hat_offer
from pondside.games.top_frog.rules.state import TopFrogState
from pondside.games.top_frog.text import card_text
from pondside.games.top_frog.text.answers import answer_card, answer_note
from pondside.games.top_frog.text.deeds import what_it_does
from pondside.games.top_frog.text.outcomes import change
from pondside.games.top_frog.text.refusals import stack_refusal
from pondside.games.top_frog.text.words import deck_card
from pondside.i18n import Words, say


class TopFrogMove(Move):
    verb: Verb
    card: int | None
    """By the verb: an action card, a lily pad, a hat, or the number that an answer names."""
    direction: Direction | None
    bonuses: list[int]
    stack: int | None
    lands_on: int | None
    """Where a leap would end; None if it is blocked, or no leap."""
    catches_on: list[int]
    """Where a selection could catch if no pawn were pushed. Among several, the player chooses after the leaps."""
    points: int | None
    """What a hat would score."""
    whirlpool: bool
    """The leap would go through one."""
    fits: list[int]
    """The stacks that could take the card that the move `points_at`, if the player may get to stack it."""
    pad_change: int
    """What a frog or hat that joins a stack would do to the lily pad's points."""
    open_change: int
    """What it would do to the points of the player's frogs and hats."""
    points_at: int | None
    """The frog or coupon that the move is about. For `hold`, the frog that would go under the deck."""
    refusals: list[Words | None]
    """While a card is being settled, why it can't go on top of each stack, or None where it can. Otherwise empty."""


def move(state: TopFrogState, seat: int, action: int) -> TopFrogMove:
    config, player = state.config, state.players[seat]
    act = config.actions.acts[action]
    landing = None if act.direction is None else powers.landing(state, player, act)
    lands_on = None if landing is None or landing.blocked else landing.space
    points, aimed_at = None, _aimed_at(state, seat, act, lands_on)
    joining = change(state, seat, act, player.deciding) if act.verb in ("place", "slide", "hat") else None
    if act.verb == "hat":
        points = hat_offer(config.cards, state.players, seat, act.stack, act.card)
    return TopFrogMove(
        action=config.actions.names[action],
        note=say("top_frog-points", points=points) if points is not None else _note(state, seat, act, lands_on),
        verb=act.verb,
        card=None if act.card == NO_CARD or act.verb == "frog" else act.card,
        direction=act.direction,
        bonuses=list(act.bonuses),
        stack=None if act.stack < 0 else act.stack,
        lands_on=lands_on,
        catches_on=_catches_on(state, act, player.space if landing is None else lands_on),
        points=points,
        whirlpool=landing is not None and landing.whirlpool,
        fits=[] if act.verb == "hold" else _fits(state, seat, aimed_at),
        pad_change=joining["pad"] if joining else 0,
        open_change=joining["frogs"] + joining["hats"] if joining else 0,
        points_at=None if aimed_at == NO_CARD else aimed_at,
        refusals=_refusals(state, seat),
    )


def _aimed_at(state: TopFrogState, seat: int, act: Act, lands_on: int | None) -> int:
    """The frog or coupon that a selection or an answer is about, or the frog that holding another would cost."""
    player = state.players[seat]
    if state.phase is Phase.ASK:
        return answer_card(state, act)
    if act.verb == "frog":
        return player.in_hand(act.card)
    if act.verb == "hold":
        return powers.displaced_by_holding(state, player)
    if act.verb == "select" and state.config.cards.actions[act.card].kind == "catch" and not _reaches(state, act):
        return state.board.pond[player.space]
    return NO_CARD if lands_on is None else state.board.pond[lands_on]


def _reaches(state: TopFrogState, act: Act) -> bool:
    """Whether it is a Catch that goes to another space."""
    played = [effect.form for card in act.cards for effect in state.config.cards.actions[card].effects]
    return act.kind == "catch" and CATCH in played


def _catches_on(state: TopFrogState, act: Act, here: int | None) -> list[int]:
    """`here` is where the pawn would be, or None after a blocked leap."""
    if here is None:
        return []
    played = [effect for card in act.cards for effect in state.config.cards.actions[card].effects]
    reach = {space for effect in played if effect.form == CATCH for space in powers.spaces(state, effect, here)}
    return [here] if act.kind == "catch" and not _reaches(state, act) else sorted(reach)


def _fits(state: TopFrogState, seat: int, card: int) -> list[int]:
    config, player = state.config, state.players[seat]
    if card == NO_CARD or (state.phase is Phase.ASK and state.pending[0].effect.form in (MOVE, PUSH, SWAP)):
        return []
    if card == config.cards.coupon:
        return player.open_stacks()
    return sorted({config.actions.acts[action].stack for action in player.places(config, card)})


def _refusals(state: TopFrogState, seat: int) -> list[Words | None]:
    player = state.players[seat]
    if state.phase is not Phase.DECIDE:
        return []
    return [stack_refusal(state.config.cards, player, player.deciding, stack) for stack in range(STACKS)]


def _stacking_note(state: TopFrogState, seat: int, act: Act) -> Words:
    """It gives the points where the frogs' end powers make them differ from those printed."""
    frog = state.players[seat].deciding
    points = change(state, seat, act, frog)["frogs"]
    if points == state.config.cards.frogs[frog].points:
        return say(f"top_frog-note-{act.verb}", stack=act.stack + 1)
    return say(f"top_frog-note-{act.verb}-for", stack=act.stack + 1, points=points)


def _note(state: TopFrogState, seat: int, act: Act, lands_on: int | None) -> Words:
    cards, player, pond = state.config.cards, state.players[seat], state.board.pond
    if state.phase is Phase.ASK:
        return answer_note(state, act)
    match act.verb:
        case "select" if act.direction is not None:
            if lands_on is None:
                return say("top_frog-note-blocked")
            return say(
                "top_frog-note-leap", space=state.config.layout.name(lands_on), card=deck_card(cards, pond[lands_on])
            )
        case "select" if _reaches(state, act):
            return say("top_frog-note-catch-later")
        case "select" if act.kind == "other":
            return what_it_does(cards.actions[act.card].effects, cards)
        case "select" if act.kind == "catch":
            return say("top_frog-note-catch", card=deck_card(cards, pond[player.space]))
        case "select":
            return say("top_frog-note-rest")
        case "frog":
            return say("top_frog-note-frog", card=deck_card(cards, player.in_hand(act.card)))
        case "pad":
            return card_text.pad_text(cards.pads[act.card], cards)
        case "place" | "slide":
            return _stacking_note(state, seat, act)
        case "hold" if (displaced := powers.displaced_by_holding(state, player)) != NO_CARD:
            return say("top_frog-note-hold-instead", card=deck_card(cards, displaced))
    return say(f"top_frog-note-{act.verb}")
