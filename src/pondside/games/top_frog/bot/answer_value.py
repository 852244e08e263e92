"""Values the answers to an effect's question by trying each, so that no kind of effect needs a rule of its own."""

from typing import Final

from pondside.games.top_frog.bot.card_value import CardValues
from pondside.games.top_frog.bot.selection_value import among
from pondside.games.top_frog.bot.stack_value import USUAL_VALUE, ValueContext
from pondside.games.top_frog.cards import effects
from pondside.games.top_frog.cards.model import BASIC_CARDS, NO_CARD
from pondside.games.top_frog.notation import STACKS
from pondside.games.top_frog.rules import powers, queue
from pondside.games.top_frog.rules.pieces import NO_SPACE, total
from pondside.games.top_frog.rules.state import TopFrogState
from pondside.games.top_frog.rules.tasks import Step, Task

CARD_IN_HAND: Final = 0.25
CATCH_IN_HAND: Final = 0.8
STANDING_ON: Final = 0.4
"""The share of a pond card's worth that counts for a pawn that stands on it."""
CONTESTED: Final = 0.4
"""The share of a catch's worth that is left when a rival goes for the same card."""


def answer_value(state: TopFrogState, seat: int, context: ValueContext, action: int) -> float:
    """How well the seat stands after this answer, and after its best answers to the questions that follow."""
    return _after(state, seat, context, action, len(state.pending) - 1)


def _after(state: TopFrogState, seat: int, context: ValueContext, action: int, later_tasks: int) -> float:
    trial = state.clone()
    queue.answer(trial, action, None)
    while len(trial.pending) > later_tasks:
        task = trial.pending[0]
        if task.step is Step.EFFECT and task.effect.form in (effects.LOOK, effects.DRAW):  # it would show a secret
            return _lead(trial, seat, context) + (_unseen(trial, task) if task.seat == seat else 0.0)
        if not queue.advance(trial, None):
            if task.step is Step.QUESTION and task.seat == seat:
                return max([_after(trial, seat, context, answer, later_tasks) for answer in queue.choices(trial)])
            break
    return _lead(trial, seat, context)


def _unseen(state: TopFrogState, task: Task) -> float:
    """The worth of a look at the deck or a card from it."""
    return task.effect.amount * USUAL_VALUE[task.effect.form] if powers.conditions_hold(state, task) else 0.0


def _lead(state: TopFrogState, seat: int, context: ValueContext) -> float:
    """The seat's own prospects, less the average of its rivals' as far as everyone can see them."""
    rivals = [other for other in range(len(state.players)) if other != seat]
    theirs = 0.0
    for rival in rivals:
        theirs += _in_sight(state, rival, context)
    return _own(state, seat, context) - theirs / len(rivals)


def _in_sight(state: TopFrogState, seat: int, context: ValueContext) -> float:
    player = state.players[seat]
    value = float(player.gnats)
    for stack in range(STACKS):
        value += context.stack_value(state.players, seat, stack, NO_CARD).value
    card, cards = state.board.pond[player.space], context.cards
    printed = 0.0 if card == NO_CARD else context.draws.worth[card] if card != cards.coupon else 4.0
    return value + STANDING_ON * (printed + state.board.gnats[player.space])


def _own(state: TopFrogState, seat: int, context: ValueContext) -> float:
    player, values = state.players[seat], CardValues(state, seat, context)
    value = player.gnats + values.holding(player.held) + values.holding(player.also_held)
    for stack in values.stack_values:
        value += stack.value
    for card in [player.deciding, *[task.waiting for task in state.pending if task.seat == seat]]:
        value += 0.0 if card == NO_CARD else values.catching(state, card)
    value += CARD_IN_HAND * total(player.hand) + CATCH_IN_HAND * min(1, among(player.hand, state.lookups.catches))
    for card in range(len(BASIC_CARDS), len(player.hand)):
        value += (player.hand[card] + player.discards[card]) * context.purple_value(card)
    aim = _aim(state, seat)
    if aim != NO_SPACE:
        alone = all(_aim(state, other) != aim for other in range(len(state.players)) if other != seat)
        value += _prize(state, values, aim) * (1.0 if alone else CONTESTED)
    return value + (0.0 if aim == player.space else STANDING_ON * _prize(state, values, player.space))


def _aim(state: TopFrogState, seat: int) -> int:
    """Where a seat will catch in this round, if that is still to come."""
    player = state.players[seat]
    if player.aim == NO_SPACE and state.is_revealed() and not state.have_catches_met():
        return player.space if state.played(seat).kind == "catch" else NO_SPACE
    return player.aim


def _prize(state: TopFrogState, values: CardValues, space: int) -> float:
    card = state.board.pond[space]
    return 0.0 if card == NO_CARD else values.catching(state, card) + state.board.gnats[space]
