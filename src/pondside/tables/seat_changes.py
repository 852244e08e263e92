"""What everyone is told when a seat changes hands. It is worked out from the seats, so no way of changing is missed."""

from pondside.core.words import isolated
from pondside.i18n import Words, say
from pondside.names import comparable
from pondside.tables.messages import SeatChangedMessage
from pondside.tables.setup import Seat, Setup


def seat_changes(before: Setup, after: Setup) -> list[SeatChangedMessage]:
    earlier = {seat.key: seat for seat in before.seats}
    return [
        SeatChangedMessage(type="seat_changed", key=seat.key, text=_sentence(old, seat))
        for seat in after.seats
        if (old := earlier.get(seat.key)) and (old.owner, old.holder) != (seat.owner, seat.holder)
    ]


def _sentence(old: Seat, new: Seat) -> Words:
    name = isolated(old.name)
    if new.owner is None:
        return say("seating-now-removed", name=name)
    if old.owner is None:
        return say("seating-now-person", name=isolated(new.next_name or new.name))
    if new.owner != old.owner:
        return say("seating-now-moved", name=name)
    if new.bot:
        return say("seating-bot-plays-for", name=name)
    if new.stand_in is None:
        return say("seating-now-back", name=name)
    if new.stand_in_name is None or comparable(new.stand_in_name) == comparable(new.name):
        return say("seating-now-elsewhere", name=name)
    return say("seating-person-plays-for", name=name, other=isolated(new.stand_in_name))
