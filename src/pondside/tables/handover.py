"""Moving a device's seats to another device by a one-time ticket, and taking them back."""

import hashlib
import secrets
from typing import Final

from pondside.i18n import say
from pondside.tables.refusal import Refusal
from pondside.tables.setup import Handover, Seat, Setup

TICKET_SECONDS: Final = 900
REMEMBERED: Final = 8
"""How many of a seat's earlier devices can take it back."""


def _digest(ticket: str) -> str:
    return hashlib.sha256(ticket.encode()).hexdigest()


def issue_ticket(setup: Setup, device: str, date: float) -> str:
    """A ticket for all that the device has at the table. It cancels the device's earlier ticket."""
    if device not in setup.devices():
        raise Refusal("not_allowed", say("seating-nothing-to-hand-over"))
    ticket = secrets.token_urlsafe(16)
    setup.handovers = {giver: handover for giver, handover in setup.handovers.items() if handover["expires"] > date}
    setup.handovers[device] = Handover(digest=_digest(ticket), expires=date + TICKET_SECONDS, taker=None)
    return ticket


def redeem_ticket(setup: Setup, taker: str, ticket: str, date: float) -> None:
    """Nothing changes if the device that made the ticket shows it, or if the one that used it shows it again."""
    for giver, handover in setup.handovers.items():
        if handover["digest"] != _digest(ticket):
            continue
        if taker in (giver, handover["taker"]):
            return
        if handover["taker"] is None and handover["expires"] > date and giver in setup.devices():
            handover["taker"] = taker
            _move(setup, giver, taker)
            return
    raise Refusal("stale", say("seating-link-spent"))


def _move(setup: Setup, giver: str, taker: str) -> None:
    def remembered(earlier: list[str]) -> list[str]:
        return [device for device in [*earlier, giver] if device != taker][:REMEMBERED]

    for seat in setup.seats:
        if seat.owner == giver:
            seat.owner, seat.former_owners = taker, remembered(seat.former_owners)
        if seat.stand_in == giver:
            seat.stand_in = taker
        if seat.stand_in == seat.owner:
            seat.stand_in = None
    if setup.founder == giver:
        setup.founder, setup.former_founders = taker, remembered(setup.former_founders)
    for guest in setup.removed:
        if giver in guest["devices"]:
            guest["devices"] = [*remembered(guest["devices"][:-1]), taker]


def take_back_seat(setup: Setup, seat: Seat, device: str) -> None:
    """An owner takes a seat back from anyone, and a stand-in takes it back from a bot.

    So does a device that handed the seat over, in case the wrong person used its ticket. Those who have had the seat
    since then lose their claim to it, and a founder gets the table back too.
    """
    if not seat.is_claimed_by(device):
        raise Refusal("not_allowed", say("seating-not-yours"))
    if device in seat.former_owners:
        if setup.founder == seat.owner and device in setup.former_founders:
            setup.founder = device
            del setup.former_founders[setup.former_founders.index(device) :]
        seat.owner = device
        del seat.former_owners[seat.former_owners.index(device) :]
    seat.bot = None
    if seat.owner == device:
        seat.stand_in = None
