"""Builds the two messages that describe a table to a device: its seats and settings, and its game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pondside.core.events import Event
from pondside.tables.messages import (
    Ending,
    GameMessage,
    RaceTime,
    RemovedInfo,
    SeatInfo,
    SeatRequest,
    TableMessage,
    record_address,
)

if TYPE_CHECKING:
    from pondside.tables.table import Table


def table_message(table: Table, device: str, host: str) -> TableMessage:
    setup, presence, cards = table.setup, table.presence, table.setup.own_cards()
    return TableMessage(
        type="table",
        code=setup.new_code or table.code,
        game=setup.game,
        options=setup.options,
        rules=setup.rules,
        seats=[
            SeatInfo(
                key=seat.key,
                name=seat.name,
                frog=seat.frog,
                bot=seat.bot,
                person=seat.owner is not None,
                present=presence.is_here(seat.holder),
                host=(seat.stand_in or seat.owner) == host,
                head_start_ms=seat.head_start_ms,
                wins=seat.wins,
                yours=seat.holder == device,
                reclaimable=seat.is_claimed_by(device) and device != seat.holder,
                stand_in=(seat.stand_in_name or seat.name) if seat.stand_in else None,
                founder=seat.owner == setup.founder,
            )
            for seat in setup.seats
        ],
        requests=[
            SeatRequest(request=asked.request, key=asked.key, name=asked.name, yours=asker == device)
            for asker, asked in table.requests.pending.items()
            if device in (host, asker)
        ],
        watchers=len({link.device for link in presence.links} - {seat.holder for seat in setup.seats}),
        screens=presence.screens,
        you_host=device == host,
        may_pause=setup.is_alone(device),
        in_lobby=table.controller is None,
        locked=setup.locked,
        host_present=table.has_host(),
        deserted=table.requests.are_granted_at_once(),
        removed=[RemovedInfo(key=guest["key"], name=guest["name"]) for guest in setup.removed if device == host],
        you_removed=setup.is_removed(device),
        cards=None if cards is None else cards["summary"],
    )


def game_message(
    table: Table, seats: tuple[int, ...], news: Sequence[Event] | None, times: Sequence[RaceTime] = ()
) -> GameMessage:
    """The game for a device that plays these seats. Unless it plays exactly one, a spectator's view comes first."""
    controller = table.controller
    assert controller is not None
    live = controller.live
    game, state = live.match.game, live.match.state
    sights = [] if len(seats) == 1 else [controller.seat_state(None, news)]
    sights += [controller.seat_state(seat, news) for seat in seats]
    ending = None
    if state.is_over():
        ending = Ending(result=game.result(state), record=record_address(live.id), wins=table.wins())
    return GameMessage(
        type="game",
        number=live.number,
        whole=news is None,
        catalogue=live.catalogue if news is None else None,
        sights=sights,
        waiting=list(state.to_act()),
        timer_ms=controller.timer_ms(None),
        timed_out=sorted(controller.timer.ran_out),
        race=None if controller.race is None else controller.race.info(seats),
        times=list(times),
        ending=ending,
        taken_back=None,
        lesson=None if live.lesson is None else live.lesson.step(len(live.match.actions), live.match.names),
    )
