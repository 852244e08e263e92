"""What an answer to an effect's question would do."""

from pondside.games.top_frog.cards import effects
from pondside.games.top_frog.cards.model import NO_CARD
from pondside.games.top_frog.notation import Act
from pondside.games.top_frog.rules.state import TopFrogState
from pondside.games.top_frog.text.card_names import action_name
from pondside.games.top_frog.text.deeds import deed_text
from pondside.games.top_frog.text.words import deck_card
from pondside.i18n import Words, say


def answer_card(state: TopFrogState, act: Act) -> int:
    """The frog or coupon that a legal answer points at, or `NO_CARD`."""
    task, board = state.pending[0], state.board
    match act.verb:
        case "space":
            return board.pond[act.card]
        case "river":
            return board.river[act.card]
        case "top":
            return board.top[act.card]
        case "stack":
            return state.players[task.seat].showing(act.card)
        case "their stack":
            return state.players[state.config.actions.acts[task.answers[0]].card].showing(act.card)
    return NO_CARD


def answer_note(state: TopFrogState, act: Act) -> Words:
    """What a legal answer does, to follow "lets you"."""
    task, cards, layout = state.pending[0], state.config.cards, state.config.layout
    form, number = task.effect.form, answer_card(state, act)
    card = say("top_frog-empty-space") if number == NO_CARD else deck_card(cards, number)
    match act.verb:
        case "yes":
            return deed_text(task.effect, cards)
        case "no":
            return say("top_frog-answer-no")
        case "option":
            return deed_text(task.effect.parts[act.card], cards)
        case "regain":
            return say("top_frog-answer-regain", card=action_name(cards, act.card))
        case "seat":
            rival = state.players[act.card]
            return say("top_frog-answer-seat", space=layout.name(rival.space), gnats=rival.gnats)
        case "space":
            deed = {effects.HOP: "hop", effects.PUSH: "push", effects.CATCH: "catch"}[form]
            return say(f"top_frog-answer-{deed}", space=layout.name(act.card), card=card)
        case "stack" if form == effects.MOVE and task.answers:
            return say("top_frog-answer-put", stack=act.card + 1)
        case "stack":
            return say(
                "top_frog-answer-move" if form == effects.MOVE else "top_frog-answer-give",
                card=card,
                stack=act.card + 1,
            )
    return say("top_frog-answer-take", card=card)
