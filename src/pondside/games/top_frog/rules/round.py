"""A round from start to end: the selection, the reveal, the order of its steps, and how the game ends."""

from pondside.core.events import Event, Log
from pondside.core.state import NOBODY
from pondside.games.top_frog import events
from pondside.games.top_frog.rules import powers, queue, resolve
from pondside.games.top_frog.rules.phases import Phase, Stage
from pondside.games.top_frog.rules.pieces import NO_ACTION, NO_SPACE
from pondside.games.top_frog.rules.position import Position
from pondside.games.top_frog.rules.score import score
from pondside.games.top_frog.rules.tasks import Step, Task


def keep_pad(state: Position, seat: int, pad: int, log: Log) -> None:
    state.players[seat].pad = pad
    if log is not None:
        log.append(Event(None, seat, events.Pads(type="pad_kept", seat=seat, pads=[pad])))
    if state.first_due() == NOBODY:
        _begin_round(state, log)


# Select and reveal.


def _begin_round(state: Position, log: Log) -> None:
    state.round += 1
    state.phase, state.stage = Phase.SELECT, Stage.SELECTION
    if log is not None:
        last = state.round in (state.last_round, state.config.round_limit)
        log.append(Event(events.SelectionBegan(type="round_began", round=state.round, last=last)))
    resolve.check_hands(state, log)


def spend(state: Position, seat: int, card: int, log: Log) -> None:
    spender = state.players[seat]
    spender.gnats -= 1
    spender.spent = True
    powers.take_back(state, seat, [card], None, None)
    for player in state.players:
        player.choice = NO_ACTION
    if log is not None:
        log.append(Event(events.Spent(type="spent", seat=seat, card=card)))
    powers.fire_visible(state, seat, "spend", state.pending)
    if state.pending:
        state.pending.append(Task(Step.CHECK_HANDS, seat))
        go_on(state, log)


def select(state: Position, seat: int, action: int, log: Log) -> None:
    state.players[seat].choice = action
    if log is not None:
        log.append(Event(None, seat, events.Chose(type="chose", seat=seat, play=state.play(action))))
    if state.first_due() == NOBODY:
        _reveal(state, log)


def _reveal(state: Position, log: Log) -> None:
    for seat, player in enumerate(state.players):
        act = state.played(seat)
        if act.verb == "frog":
            player.deciding = player.give_up(act.card)
        for card in act.cards:
            player.hand[card] -= 1
    if log is not None:
        plays = [state.play(player.choice) for player in state.players]
        log.append(Event(events.Revealed(type="revealed", plays=plays)))
    state.stage = Stage.LEAPS
    resolve.leaps(state, log)
    go_on(state, log)


# Resolve, clean up and end.


def go_on(state: Position, log: Log) -> None:
    """Run the round's stages until a task needs a choice, or chance must turn up a card."""
    while queue.run(state, log):
        stage = state.stage
        if stage is Stage.SELECTION:
            state.phase = Phase.SELECT
            return
        if stage is Stage.LEAPS:
            state.stage = Stage.RESTS
            resolve.rests(state)
        elif stage is Stage.RESTS:
            state.stage = Stage.OTHER_ACTIONS
            resolve.other_actions(state)
        elif stage is Stage.OTHER_ACTIONS:
            state.stage = Stage.SQUANDERS
            resolve.squanders(state, log)
        elif stage is Stage.SQUANDERS:
            state.stage = Stage.CATCHES
            resolve.catches(state, log)
        else:
            state.phase, state.stage = Phase.REFILL, Stage.CLEAN_UP
            resolve.discard_played(state)
            refill(state, log)
            return


def refill(state: Position, log: Log) -> None:
    if resolve.refill(state, log):
        _end_round(state, log)


def _end_round(state: Position, log: Log) -> None:
    if not state.board.hats:
        state.ending = "last_hat"
    elif state.board.first_empty() != NO_SPACE:
        state.ending = "pond_dry"
    elif state.round == state.last_round:
        state.ending = "third_hat"
    elif state.round == state.config.round_limit:
        state.ending = "round_limit"
    else:
        _begin_round(state, log)
        return
    state.phase = Phase.OVER
    if log is not None:
        for seat, player in enumerate(state.players):
            points = score(state.config.cards, state.players, seat)
            log.append(Event(events.Scored(type="scored", seat=seat, pad=player.pad, score=points)))
        log.append(Event(events.GameEnded(type="game_ended", ending=state.ending, winners=state.winners())))
