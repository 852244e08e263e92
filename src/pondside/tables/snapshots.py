"""Builds the two messages that describe a table to a device: its seats and settings, and its game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from pondside.core.events import Event
from pondside.tables.card_sets import as_shown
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


class Role(NamedTuple):
    """What a device is to a table. Devices with the same role, as most spectators are, get the same description."""

    seats: tuple[int, ...]
    claims: tuple[bool, ...]
    """For each seat, whether the device has a claim to it."""
    request: int | None
    is_host: bool
    is_alone: bool
    is_removed: bool


def role_of(table: Table, device: str, host: str) -> Role:
    setup, asked = table.setup, table.requests.pending.get(device)
    return Role(
        seats=setup.held_by(device),
        claims=tuple(seat.is_claimed_by(device) for seat in setup.seats),
        request=None if asked is None else asked.request,
        is_host=device == host,
        is_alone=setup.is_alone(device),
        is_removed=setup.is_removed(device),
    )


def table_message(table: Table, role: Role, host: str) -> TableMessage:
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
                yours=number in role.seats,
                reclaimable=role.claims[number] and number not in role.seats,
                stand_in=(seat.stand_in_name or seat.name) if seat.stand_in else None,
                founder=seat.owner == setup.founder,
            )
            for number, seat in enumerate(setup.seats)
        ],
        requests=[
            SeatRequest(request=asked.request, key=asked.key, name=asked.name, yours=asked.request == role.request)
            for asked in table.requests.pending.values()
            if role.is_host or asked.request == role.request
        ],
        watchers=len({link.device for link in presence.links} - {seat.holder for seat in setup.seats}),
        screens=presence.screens,
        you_host=role.is_host,
        may_pause=role.is_alone,
        in_lobby=table.controller is None,
        locked=setup.locked,
        host_present=table.has_host(),
        deserted=table.requests.are_granted_at_once(),
        removed=[RemovedInfo(key=guest["key"], name=guest["name"]) for guest in setup.removed if role.is_host],
        you_removed=role.is_removed,
        cards=None if cards is None else as_shown(cards["summary"]),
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
