"""Carries out an effect that needs no answer from its player."""

from typing import Final

from pondside.core.events import Event, Log
from pondside.games.top_frog import events
from pondside.games.top_frog.cards import effects
from pondside.games.top_frog.rules import powers
from pondside.games.top_frog.rules.position import Position
from pondside.games.top_frog.rules.tasks import Task

IN_FORCE: Final = (effects.GO, effects.WRAP, effects.DIAGONAL, effects.WIN)
"""These change how a purple card's action works, and have nothing to do afterwards."""


def effect(state: Position, task: Task, log: Log) -> None:
    seat, does = task.seat, task.effect
    player, cards, form, source = state.players[seat], state.config.cards, does.form, does.source
    gnats = powers.gnats(state, task)
    if form == effects.GAIN:
        _gain(state, seat, gnats, source, None, [], log)
    elif form == effects.GET:
        _get(state, seat, cards.action_named[does.what], source, log)
    elif form == effects.COLLECT:
        sources = [space for space in powers.spaces(state, does, player.space) if state.board.gnats[space]]
        _gain(state, seat, state.board.take_gnats(sources), source, None, sources, log)
    elif form == effects.TAKE_BACK or form == effects.TAKE_BACK_ONE:
        powers.take_back(state, seat, powers.taken_back(state, player, does), source, log)
    elif form == effects.DROP:
        _drop(state, powers.spaces(state, does, player.space), gnats, source, [], log)
    elif form == effects.STEAL or form == effects.STEAL_AROUND:
        others = [other for other in range(len(state.players)) if other != seat]
        for victim in state.company(seat) if form == effects.STEAL else others:
            steal(state, seat, victim, gnats, source, log)
    elif form == effects.LOSE:
        _lose(state, seat, min(gnats, player.gnats), source, log)
    elif form == effects.PAY:
        _lose(state, seat, gnats, source, log)
        state.do_next([task.for_part(does.parts[0])])
    elif form == effects.KEEP:
        player.keeps_played = True
        if log is not None:
            log.append(Event(events.KeepsPlayed(type="keeps_played", seat=seat, source=source)))
    elif form not in IN_FORCE:
        raise NotImplementedError(f"the rules can't carry out {form!r}")


def arrival(state: Position, space: int, log: Log) -> None:
    """An arrival power belongs to no player, so it never asks, and it acts at once."""
    board = state.board
    if not state.lookups.arrives[board.pond[space]]:
        return
    for does in state.config.cards.frogs[board.pond[space]].power.effects:
        if does.form == effects.DROP:
            _drop(state, powers.spaces(state, does, space), does.amount, does.source, [], log)
        elif does.form == effects.GATHER:
            sources = [other for other in powers.spaces(state, does, space) if other != space and board.gnats[other]]
            _drop(state, [space], board.take_gnats(sources), does.source, sources, log)
        else:
            raise NotImplementedError(f"the rules can't carry out {does.form!r} on arrival")


def look(state: Position, task: Task, count: int, log: Log) -> None:
    """Show a seat the deck's first cards, which chance has already picked."""
    board, seat = state.board, task.seat
    board.top_seen_by = tuple(
        [tuple(sorted({*seats, seat})) if n < count else seats for n, seats in enumerate(board.top_seen_by)]
    )
    if count and log is not None:
        public = events.Looked(type="looked", seat=seat, count=count, cards=None, source=task.effect.source)
        log.append(Event(public, seat, {**public, "cards": list(board.top[:count])}))


def steal(state: Position, seat: int, victim: int, gnats: int, source: str, log: Log) -> None:
    stolen = min(gnats, state.players[victim].gnats)
    state.players[victim].gnats -= stolen
    _gain(state, seat, stolen, source, victim, [], log)


def _gain(
    state: Position, seat: int, gnats: int, source: str, victim: int | None, sources: list[int], log: Log
) -> None:
    state.players[seat].gnats += gnats
    if gnats and log is not None:
        gained = events.Gained(
            type="gained", seat=seat, gnats=gnats, source=source, from_seat=victim, from_spaces=sources
        )
        log.append(Event(gained))


def _lose(state: Position, seat: int, gnats: int, source: str, log: Log) -> None:
    state.players[seat].gnats -= gnats
    if gnats and log is not None:
        log.append(Event(events.Lost(type="lost", seat=seat, gnats=gnats, source=source)))


def _drop(state: Position, aimed: list[int], gnats: int, source: str, sources: list[int], log: Log) -> None:
    reached = state.board.drop(aimed, gnats)
    if reached and gnats and log is not None:
        dropped = events.Dropped(type="dropped", spaces=reached, gnats=gnats, source=source, from_spaces=sources)
        log.append(Event(dropped))


def _get(state: Position, seat: int, card: int, source: str, log: Log) -> None:
    left = state.board.supply[card] > 0
    if left:
        state.board.supply[card] -= 1
        state.players[seat].hand[card] += 1
    if log is not None:
        log.append(Event(events.Got(type="got" if left else "none_left", seat=seat, card=card, source=source)))
