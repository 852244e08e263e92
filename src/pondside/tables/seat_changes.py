"""What everyone is told when a seat changes hands. It is worked out from the seats, so no way of changing is missed."""

from pondside.core.words import isolated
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


def _sentence(old: Seat, new: Seat) -> str:
    name = isolated(old.name)
    if new.owner is None:
        return f"{name} has been removed, and a bot has the seat."
    if old.owner is None:
        return f"{isolated(new.next_name or new.name)} has taken over from a bot."
    if new.owner != old.owner:
        return f"{name} has moved to another device."
    if new.bot:
        return f"A bot is playing for {name}."
    if new.stand_in is None:
        return f"The seat has gone back to {name}."
    if new.stand_in_name is None or comparable(new.stand_in_name) == comparable(new.name):
        return f"{name} is now playing on another device."
    return f"{isolated(new.stand_in_name)} is playing for {name}."
