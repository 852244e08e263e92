"""What an answer to an effect's question would do."""

from pondside.core.words import counted
from pondside.games.top_frog.cards import effects
from pondside.games.top_frog.cards.model import NO_CARD
from pondside.games.top_frog.notation import Act
from pondside.games.top_frog.rules.state import TopFrogState
from pondside.games.top_frog.text.deeds import deed_text
from pondside.games.top_frog.text.words import deck_card, stack_name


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


def answer_note(state: TopFrogState, act: Act) -> str:
    """A phrase that starts with a verb, for a legal answer."""
    task, cards, layout = state.pending[0], state.config.cards, state.config.layout
    form, number = task.effect.form, answer_card(state, act)
    card = "an empty space" if number == NO_CARD else deck_card(cards, number)
    match act.verb:
        case "yes":
            return deed_text(task.effect)
        case "no":
            return "leave things as they are"
        case "option":
            return deed_text(task.effect.parts[act.card])
        case "regain":
            return f"take back your {cards.actions[act.card].name}"
        case "seat":
            rival = state.players[act.card]
            return f"choose the rival on {layout.name(rival.space)} who has {counted(rival.gnats, 'gnat')}"
        case "space":
            verb = {effects.HOP: "hop to", effects.PUSH: "push them to", effects.CATCH: "catch on"}[form]
            return f"{verb} {layout.name(act.card)}, {card}"
        case "stack" if form == effects.MOVE and task.answers:
            return f"put it on {stack_name(act.card)}"
        case "stack":
            return f"{'move' if form == effects.MOVE else 'give'} {card} from {stack_name(act.card)}"
    return f"take {card}"
