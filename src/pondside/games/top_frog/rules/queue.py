"""Works through the pending tasks, and stops at one that needs a choice.

What a task sets off goes to the front, so a power and all that it leads to are finished before the next one acts.
"""

from pondside.core.events import Log
from pondside.core.notation import CHANCE
from pondside.games.top_frog.cards import effects
from pondside.games.top_frog.notation import Act
from pondside.games.top_frog.rules import chosen, legal, perform, powers, questions, resolve
from pondside.games.top_frog.rules.phases import Phase
from pondside.games.top_frog.rules.pieces import total
from pondside.games.top_frog.rules.position import Position
from pondside.games.top_frog.rules.tasks import Step, Task


def choices(state: Position) -> list[int]:
    """What the seat that the first task waits for may do."""
    task = state.pending[0]
    if task.step is Step.QUESTION:
        return questions.answers(state, task)
    return legal.uses_of_card(state, task) if task.settles() else legal.regains(state, task)


def answer(state: Position, action: int, log: Log) -> None:
    """Carry out one of the `choices`, or take the card that chance has picked for a look."""
    task = state.pending.pop(0)
    if task.step is Step.PEEK:
        state.board.top += (action,)
        state.board.top_seen_by += ((),)
    elif task.step is Step.QUESTION:
        state.do_next([task.asking((*task.answers, action))])
    elif task.settles():
        resolve.decide(state, task, state.config.actions.acts[action], log)
    else:
        powers.take_back(state, task.seat, [state.config.actions.acts[action].card], None, log)


def run(state: Position, log: Log) -> bool:
    """Carry out tasks until none is left, and then return True. If one must wait, the phase says for what."""
    while state.pending:
        if not advance(state, log):
            return False
    return True


def advance(state: Position, log: Log) -> bool:
    """Carry out the first task, unless it must wait."""
    task = state.pending[0]
    waits_for = _waits_for(state, task)
    if waits_for is not None:
        state.phase = waits_for
        return False
    state.pending.pop(0)
    if task.step is Step.AFTER_LEAP:
        resolve.after_leap(state, task.seat, log)
    elif task.step is Step.REST:
        resolve.rest(state, task.seat, log)
    elif task.step is Step.EFFECT:
        _begin_effect(state, task, log)
    elif task.step is Step.QUESTION:
        _answer_unasked(state, task, log)
    elif task.step is Step.CHECK_HANDS:
        resolve.check_hands(state, log)
    elif task.settles():  # a coupon with no use
        resolve.decide(state, task, Act("release"), log)
    return True


def _waits_for(state: Position, task: Task) -> Phase | None:
    if task.settles():
        return Phase.DECIDE if legal.has_use(state, state.players[task.seat]) else None
    if task.regains():
        return Phase.REGAIN if legal.regains(state, task) else None
    if task.step is Step.QUESTION:
        return Phase.ASK if len(questions.answers(state, task)) > 1 else None
    return Phase.PEEK if task.step is Step.PEEK else None


def _begin_effect(state: Position, task: Task, log: Log) -> None:
    effect, board = task.effect, state.board
    if effect.conditions and not powers.conditions_hold(state, task):
        return
    if effect.form == effects.LOOK or effect.form == effects.DRAW:
        count = min(effect.amount, total(board.deck))
        if len(board.top) < count:
            state.do_next([Task(Step.PEEK, CHANCE), task])
            return
        perform.look(state, task, count, log)
    if effect.asks():
        state.do_next([task.asking(())])
    elif effect.form != effects.LOOK:
        perform.effect(state, task, log)


def _answer_unasked(state: Position, task: Task, log: Log) -> None:
    """A question with one answer isn't asked. An effect with no answers at all does nothing."""
    left = questions.answers(state, task)
    if left:
        state.do_next([task.asking((*task.answers, left[0]))])
    elif task.answers:
        chosen.effect(state, task, log)
