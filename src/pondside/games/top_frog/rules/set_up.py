"""The set-up: pawns, pond, hats, river and lily pads, each as chance deals it."""

from pondside.core.events import Event, Log
from pondside.games.top_frog import events
from pondside.games.top_frog.rules import perform
from pondside.games.top_frog.rules.config import PADS_OFFERED
from pondside.games.top_frog.rules.phases import Phase
from pondside.games.top_frog.rules.pieces import NO_SPACE
from pondside.games.top_frog.rules.position import Position


def pile(state: Position) -> tuple[int, list[int]]:
    """What chance draws from, as counts, and the outcome that the first count stands for."""
    cards, outcomes = state.config.cards, state.config.outcomes
    if state.phase is Phase.PAWNS:
        return outcomes.lot, [1] * len(state.players)
    if state.phase is Phase.HATS:
        return outcomes.hat, _without([hat.copies for hat in cards.hats], state.board.hats)
    if state.phase is Phase.PADS:
        dealt = [pad for player in state.players for pad in player.offered]
        return outcomes.pad, _without([pad.copies for pad in cards.pads], dealt)
    return 0, state.board.below_top()


def _without(counts: list[int], gone: list[int]) -> list[int]:
    for card in gone:
        counts[card] -= 1
    return counts


def deal(state: Position, outcome: int, log: Log) -> None:
    board, layout, outcomes = state.board, state.config.layout, state.config.outcomes
    if state.phase is Phase.PAWNS:
        state.stand_pawns(outcome - outcomes.lot)
        state.phase = Phase.POND
    elif state.phase is Phase.POND:
        board.deck[outcome] -= 1
        board.pond[board.first_empty()] = outcome
        if board.first_empty() == NO_SPACE:
            state.phase = Phase.HATS
    elif state.phase is Phase.HATS:
        board.hats.append(outcome - outcomes.hat)
        if len(board.hats) == layout.hats:
            board.deck[state.config.cards.coupon] = layout.hats
            state.phase = Phase.RIVER
    elif state.phase is Phase.RIVER:
        board.deck[outcome] -= 1
        board.river.append(outcome)
        if len(board.river) == layout.river:
            _wake_pond(state, log)
    else:
        _deal_pad(state, outcome - outcomes.pad, log)


def _wake_pond(state: Position, log: Log) -> None:
    board = state.board
    if log is not None:
        log.append(Event(events.LaidOut(type="laid_out", pond=board.pond[:], river=board.river[:], hats=board.hats[:])))
    for space in range(len(board.pond)):
        perform.arrival(state, space, log)
    state.phase = Phase.PADS


def _deal_pad(state: Position, pad: int, log: Log) -> None:
    seat = next(seat for seat, player in enumerate(state.players) if len(player.offered) < PADS_OFFERED)
    player = state.players[seat]
    player.offered += (pad,)
    if len(player.offered) == PADS_OFFERED and log is not None:
        log.append(Event(None, seat, events.Pads(type="pads_dealt", seat=seat, pads=list(player.offered))))
    if len(state.players[-1].offered) == PADS_OFFERED:
        state.phase = Phase.KEEP_PAD
