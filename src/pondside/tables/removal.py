"""Removing a guest so that they stay removed, and letting them back in."""

from typing import Final

from pondside.core.words import isolated
from pondside.i18n import say
from pondside.tables.refusal import Refusal
from pondside.tables.setup import RemovedGuest, Seat, Setup

REPLACEMENT_BOT: Final = "normal"
MAX_REMOVED: Final = 50


def remove_player(setup: Setup, seat: Seat, remover: str) -> None:
    """Take whoever plays a seat out of it. Unless they are the remover, they can't take another.

    A stand-in leaves the seat to its owner. Any other seat goes, or becomes a bot's while a game is on the table.
    """
    device = seat.stand_in or seat.owner
    if device not in (None, remover) and device == setup.founder:
        raise Refusal("not_allowed", say("seating-founder-not-removed", name=isolated(seat.name)))
    if setup.playing is not None and not seat.stand_in and device in (None, remover):
        raise Refusal("not_now", say("table-only-between-games"))
    if device is not None and device != remover:
        _bar(setup, seat, [device] if seat.stand_in else [*seat.former_owners, device])
    if seat.stand_in:
        seat.stand_in = None
    elif setup.playing is None:
        setup.remove(seat)
    else:
        seat.owner, seat.former_owners, seat.bot, seat.next_name = None, [], REPLACEMENT_BOT, setup.free_name()


def _bar(setup: Setup, seat: Seat, devices: list[str]) -> None:
    guest = next((guest for guest in setup.removed if devices[-1] in guest["devices"]), None)
    if guest is None:
        setup.keys_used += 1
        name = seat.stand_in_name if seat.stand_in and seat.stand_in_name else seat.name
        guest = RemovedGuest(key=setup.keys_used, name=name, devices=devices, seats=[])
        setup.removed = [*setup.removed, guest][-MAX_REMOVED:]
    if setup.playing is not None and not seat.stand_in:
        guest["seats"].append(seat.key)


def readmit(setup: Setup, key: int) -> None:
    """In the game that they were removed from, the guest also gets their seats back from the bots."""
    guest = next((guest for guest in setup.removed if guest["key"] == key), None)
    if guest is None:
        raise Refusal("stale", say("seating-already-readmitted"))
    setup.removed.remove(guest)
    for seat in setup.seats:
        if seat.key in guest["seats"] and seat.owner is None and seat.next_name is not None:
            seat.owner, seat.bot, seat.next_name = guest["devices"][-1], None, None
