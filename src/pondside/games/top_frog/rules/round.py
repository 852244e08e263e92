"""A round from start to end: the selection, the reveal, the order of its steps, and how the game ends."""

from pondside.core.events import Event, Log
from pondside.core.state import NOBODY
from pondside.games.top_frog import events
from pondside.games.top_frog.cards.model import NO_CARD
from pondside.games.top_frog.notation import Act
from pondside.games.top_frog.rules import legal, powers, resolve
from pondside.games.top_frog.rules.phases import Phase
from pondside.games.top_frog.rules.pieces import NO_ACTION, NO_SPACE, spread
from pondside.games.top_frog.rules.position import Position
from pondside.games.top_frog.rules.score import score


def keep_pad(state: Position, seat: int, pad: int, log: Log) -> None:
    state.players[seat].pad = pad
    if log is not None:
        log.append(Event(None, seat, events.Pads(type="pad_kept", seat=seat, pads=[pad])))
    if state.first_due() == NOBODY:
        _begin_round(state, log)


# Select and reveal.


def _begin_round(state: Position, log: Log) -> None:
    state.round += 1
    state.phase = Phase.SELECT
    if log is not None:
        last = state.round in (state.last_round, state.config.round_limit)
        log.append(Event(events.SelectionBegan(type="round_began", round=state.round, last=last)))
    for seat, player in enumerate(state.players):
        if not legal.can_select(state, player):
            powers.take_back(state, seat, spread(player.discards), None, log)


def spend(state: Position, seat: int, card: int, log: Log) -> None:
    spender = state.players[seat]
    spender.gnats -= 1
    spender.spent = True
    powers.take_back(state, seat, [card], None, None)
    for player in state.players:
        player.choice = NO_ACTION
    if log is not None:
        log.append(Event(events.Spent(type="spent", seat=seat, card=card)))
    powers.fire_visible(state, seat, "spend", log)


def select(state: Position, seat: int, action: int, log: Log) -> None:
    state.players[seat].choice = action
    if log is not None:
        log.append(Event(None, seat, events.Chose(type="chose", seat=seat, play=state.play(action))))
    if state.first_due() == NOBODY:
        _reveal(state, log)


def _reveal(state: Position, log: Log) -> None:
    for seat, player in enumerate(state.players):
        act = state.played(seat)
        if player.choice == state.config.actions.frog:
            player.deciding, player.held = player.held, NO_CARD
        for card in act.cards:
            player.hand[card] -= 1
    if log is not None:
        plays = [state.play(player.choice) for player in state.players]
        log.append(Event(events.Revealed(type="revealed", plays=plays)))
    resolve.leaps(state, log)
    state.phase = Phase.REGAIN


# Resolve, clean up and end.


def go_on(state: Position, log: Log) -> None:
    """Run the round's steps until one needs a decision or a card."""
    if state.phase is Phase.REGAIN and not state.regains:
        resolve.rests(state, log)
        resolve.squanders_and_catches(state, log)
        state.phase = Phase.DECIDE
    while state.phase is Phase.DECIDE and state.deciders and _has_useless_coupon(state, state.deciders[0]):
        resolve.decide(state, state.deciders[0], Act("release"), log)
    if state.phase is Phase.DECIDE and not state.deciders:
        resolve.discard_played(state)
        state.phase = Phase.REFILL
    if state.phase is Phase.REFILL and resolve.refill(state, log):
        _end_round(state, log)


def _has_useless_coupon(state: Position, seat: int) -> bool:
    player = state.players[seat]
    return player.deciding == state.config.cards.coupon and not legal.uses_of_card(state, player)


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
            points = score(state.config.cards, player)
            log.append(Event(events.Scored(type="scored", seat=seat, pad=player.pad, score=points)))
        log.append(Event(events.GameEnded(type="game_ended", ending=state.ending, winners=state.winners())))
