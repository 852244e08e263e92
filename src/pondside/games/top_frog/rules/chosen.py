"""Carries out an effect whose player has answered all its questions."""

from pondside.core.events import Event, Log
from pondside.games.top_frog import events
from pondside.games.top_frog.cards import effects
from pondside.games.top_frog.rules import perform, powers, resolve
from pondside.games.top_frog.rules.position import Position
from pondside.games.top_frog.rules.tasks import Step, Task


def effect(state: Position, task: Task, log: Log) -> None:
    seat, form, source, actions = task.seat, task.effect.form, task.effect.source, state.config.actions
    chosen = [actions.acts[answer].card for answer in task.answers]
    if task.answers[0] == actions.no:
        if log is not None:
            log.append(Event(events.PassedUp(type="passed_up", seat=seat, source=source)))
    elif task.answers[0] == actions.yes:
        perform.effect(state, task, log)
    elif form == effects.CHOOSE:
        state.do_next([task.for_part(task.effect.parts[chosen[0]])])
    elif form == effects.TAKE_BACK_ANY:
        powers.take_back(state, seat, chosen, source, log)
    elif form == effects.STEAL_FROM:
        perform.steal(state, seat, chosen[0], powers.gnats(state, task), source, log)
    elif form == effects.HOP:
        _move_pawn(state, task, seat, chosen[0], log)
    elif form == effects.PUSH:
        _move_pawn(state, task, chosen[0], chosen[1], log)
    elif form == effects.CATCH:
        _catch(state, task, chosen[0], log)
    elif form == effects.FISH or form == effects.DRAW:
        _take_card(state, task, chosen[0], log)
    elif form == effects.TAKE_FROG:
        _take_frog(state, task, chosen[0], chosen[1], log)
    elif form == effects.MOVE:
        _move_frog(state, task, chosen[0], chosen[1], log)
    elif form == effects.SWAP:
        _swap(state, task, chosen[0], chosen[1], chosen[2], log)
    else:
        raise NotImplementedError(f"the rules can't carry out {form!r}")


def _move_pawn(state: Position, task: Task, pawn: int, end: int, log: Log) -> None:
    start, state.players[pawn].space = state.players[pawn].space, end
    if log is not None:
        source = task.effect.source
        log.append(
            Event(events.PawnMoved(type="pawn_moved", seat=task.seat, pawn=pawn, start=start, end=end, source=source))
        )


def _catch(state: Position, task: Task, space: int, log: Log) -> None:
    """Until the Catches meet, this joins them. After that it takes the card at once."""
    if state.have_catches_met():
        card = resolve.lift(state, task.seat, space, log)
        _receive(state, task.seat, card)
        fired: list[Task] = []
        powers.fire_caught(state, task.seat, card, fired)
        state.do_next(fired)
        return
    state.players[task.seat].aim = space
    if log is not None:
        log.append(Event(events.Aimed(type="aimed", seat=task.seat, space=space, source=task.effect.source)))


def _receive(state: Position, seat: int, card: int) -> None:
    """The seat settles this card next, as it would a caught one."""
    player = state.players[seat]
    state.do_next([Task(Step.SETTLE, seat, waiting=player.deciding)])
    player.deciding = card


def _take_card(state: Position, task: Task, place: int, log: Log) -> None:
    from_river = task.effect.form == effects.FISH
    card = state.board.river.pop(place) if from_river else state.board.take_top(place)
    _receive(state, task.seat, card)
    if log is not None:
        took = events.TookCard(
            type="fished" if from_river else "drew", seat=task.seat, card=card, place=place, source=task.effect.source
        )
        log.append(Event(took))


def _take_frog(state: Position, task: Task, rival: int, stack: int, log: Log) -> None:
    card = state.players[rival].take_off(stack)
    _receive(state, task.seat, card)
    if log is not None:
        taken = events.TookFrog(
            type="took_frog", seat=task.seat, card=card, rival=rival, their_stack=stack, source=task.effect.source
        )
        log.append(Event(taken))


def _move_frog(state: Position, task: Task, start: int, end: int, log: Log) -> None:
    player = state.players[task.seat]
    card = player.take_off(start)
    player.put_on(end, card)
    if log is not None:
        moved = events.MovedFrog(
            type="moved_frog", seat=task.seat, card=card, start=start, end=end, source=task.effect.source
        )
        log.append(Event(moved))


def _swap(state: Position, task: Task, rival: int, their_stack: int, stack: int, log: Log) -> None:
    player, other = state.players[task.seat], state.players[rival]
    gave, got = player.take_off(stack), other.take_off(their_stack)
    player.put_on(stack, got)
    other.put_on(their_stack, gave)
    if log is not None:
        swapped = events.Swapped(
            type="swapped",
            seat=task.seat,
            stack=stack,
            got=got,
            rival=rival,
            their_stack=their_stack,
            gave=gave,
            source=task.effect.source,
        )
        log.append(Event(swapped))
