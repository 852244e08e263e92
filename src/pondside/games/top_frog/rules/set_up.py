"""The set-up: pawns, pond, hats, river and lily pads, each as chance deals it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pondside.core.events import Event, Log
from pondside.games.top_frog import events
from pondside.games.top_frog.rules import powers
from pondside.games.top_frog.rules.components import PADS_OFFERED
from pondside.games.top_frog.rules.phases import HATS, KEEP_PAD, PADS, PAWNS, POND, RIVER
from pondside.games.top_frog.rules.pieces import NO_SPACE

if TYPE_CHECKING:
    from pondside.games.top_frog.rules.state import TopFrogState


def pile(state: TopFrogState) -> tuple[int, list[int]]:
    """What chance draws from, as counts, and the outcome that the first count stands for."""
    cards, outcomes = state.box.cards, state.box.outcomes
    if state.phase == PAWNS:
        return outcomes.lot, [1] * len(state.players)
    if state.phase == HATS:
        return outcomes.hat, _without([hat.copies for hat in cards.hats], state.board.hats)
    if state.phase == PADS:
        dealt = [pad for player in state.players for pad in player.offered]
        return outcomes.pad, _without([pad.copies for pad in cards.pads], dealt)
    return 0, state.board.deck


def _without(counts: list[int], gone: list[int]) -> list[int]:
    for card in gone:
        counts[card] -= 1
    return counts


def stand_pawns(state: TopFrogState, first: int) -> None:
    starts = state.box.layout.starts
    for seat, player in enumerate(state.players):
        player.space = starts[(seat - first) % len(state.players) % len(starts)]


def deal(state: TopFrogState, outcome: int, log: Log) -> None:
    board, layout, outcomes = state.board, state.box.layout, state.box.outcomes
    if state.phase == PAWNS:
        stand_pawns(state, outcome - outcomes.lot)
        state.phase = POND
    elif state.phase == POND:
        board.deck[outcome] -= 1
        board.pond[board.first_empty()] = outcome
        if board.first_empty() == NO_SPACE:
            state.phase = HATS
    elif state.phase == HATS:
        board.hats.append(outcome - outcomes.hat)
        if len(board.hats) == layout.hats:
            board.deck[state.box.cards.coupon] = layout.hats
            state.phase = RIVER
    elif state.phase == RIVER:
        board.deck[outcome] -= 1
        board.river.append(outcome)
        if len(board.river) == layout.river:
            _wake_pond(state, log)
    else:
        _deal_pad(state, outcome - outcomes.pad, log)


def _wake_pond(state: TopFrogState, log: Log) -> None:
    board = state.board
    if log is not None:
        log.append(Event(events.LaidOut(type="laid_out", pond=board.pond[:], river=board.river[:], hats=board.hats[:])))
    for space in range(len(board.pond)):
        powers.fire_arrival(state, space, log)
    state.phase = PADS


def _deal_pad(state: TopFrogState, pad: int, log: Log) -> None:
    seat = next(seat for seat, player in enumerate(state.players) if len(player.offered) < PADS_OFFERED)
    player = state.players[seat]
    player.offered += (pad,)
    if len(player.offered) == PADS_OFFERED and log is not None:
        log.append(Event(None, seat, events.Pads(type="pads_dealt", seat=seat, pads=list(player.offered))))
    if len(state.players[-1].offered) == PADS_OFFERED:
        state.phase = KEEP_PAD
