"""Makes the move with the best hand value. It takes a state, for speed, but reads only the mover's hand."""

from pondside.core import bits
from pondside.core.dice import Dice
from pondside.core.native import i64
from pondside.core.notation import CHANCE
from pondside.games.toad.bot.hand_value import HandEvaluator
from pondside.games.toad.notation import END, MAXIMUS, TOAD, card_set
from pondside.games.toad.position import Phase
from pondside.games.toad.rules import ToadState
from pondside.games.toad.spots import is_toad


def drawable(state: ToadState, seat: int) -> list[int]:
    """The cards that a draw may bring, as far as a seat can tell."""
    if not state.reserve:
        return state.discards
    hidden = card_set([card for card, shuffle in enumerate(state.last_shuffled) if shuffle == state.reshuffles])
    return bits.members(hidden & ~card_set(state.hands[seat]))


def set_hand(evaluator: HandEvaluator, state: ToadState, seat: i64, hand: list[int], row: list[int]) -> None:
    """Give an evaluator a hand and a row, as this seat would see them."""
    rivals = 0 if state.telling.own_rows else state.still_in() - 1
    evaluator.set_hand(hand, row, rivals, state.lives[seat] < state.telling.lives)


def declaration(state: ToadState) -> i64:
    if not is_toad(state.hands[state.turn]):
        return END
    return MAXIMUS if state.allows(state.turn, MAXIMUS) else TOAD


def choose(state: ToadState, evaluator: HandEvaluator) -> i64:
    if state.phase is Phase.DECLARING:
        return declaration(state)
    set_hand(evaluator, state, state.turn, state.hands[state.turn], state.row(state.turn))
    return evaluator.best(state.choices(), state.first_action())


def finish_hand(state: ToadState, hand_number: i64, evaluators: list[HandEvaluator], luck: i64) -> None:
    """Play on until this hand is over. With equal luck, a seat's nth turn brings the same card whatever came before."""
    while state.hand_number == hand_number and state.phase is not Phase.OVER:
        if state.first_due() != CHANCE:
            state.apply_unchecked(state.turn, choose(state, evaluators[state.turn]), None)
        else:
            dice = Dice(luck + 8 * state.turns[state.turn] + state.turn)
            state.apply_unchecked(CHANCE, state.random_outcome(dice), None)
