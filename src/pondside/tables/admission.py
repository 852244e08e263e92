"""Who is let in to a table, and who must make way."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from pondside.i18n import say
from pondside.tables.messages import NewCodeMessage
from pondside.tables.presence import Link
from pondside.tables.refusal import Refusal
from pondside.tables.setup import MAX_SEATS, Setup

if TYPE_CHECKING:
    from pondside.tables.table import Table

MAX_WATCHERS: Final = 50
SPARE_PLACES: Final = 10
"""Places beyond those of the watchers, for newcomers while there is a seat to be had."""


def make_room(table: Table, newcomer: Link) -> None:
    """Raises `Refusal` if the table is too crowded.

    A crowd can't keep a friend from a seat: when the spare places are full too, whoever has had one longest gives way.
    """
    known = table.setup.known_devices()
    watchers = [link for link in table.presence.links if link.device not in known]
    if newcomer.device in known or len(watchers) < MAX_WATCHERS:
        return
    crowded = say("table-too-many-watchers", most=MAX_WATCHERS)
    if not _has_a_seat_to_offer(table) or table.setup.is_removed(newcomer.device):
        raise Refusal("limit", crowded)
    if len(watchers) >= MAX_WATCHERS + SPARE_PLACES:
        watchers[MAX_WATCHERS].dismiss(crowded)


def _has_a_seat_to_offer(table: Table) -> bool:
    setup = table.setup
    people = [seat for seat in setup.seats if seat.owner]
    is_free = setup.playing is None and not setup.locked and len(people) < MAX_SEATS
    return is_free or any(not table.presence.is_here(seat.holder) for seat in people)


def check_code(table: Table, link: Link, code: str) -> None:
    """An old code lets in only the table's own players, who are told the new one."""
    current = table.setup.new_code or table.code
    if code != current:
        if link.device not in table.setup.known_devices():
            raise Refusal("not_allowed", say("table-new-link"))
        link.send(NewCodeMessage(type="new_code", old=code, code=current))


def change_code(table: Table, changed: Setup) -> None:
    """Tell the players of the new code, and send everyone else away before they can learn it."""
    assert changed.new_code is not None
    known = changed.known_devices()
    for link in table.presence.links + [onlooker.link for onlooker in table.presence.onlookers]:
        if link.device in known:
            link.send(NewCodeMessage(type="new_code", old=table.setup.new_code or table.code, code=changed.new_code))
        else:
            link.dismiss(say("table-new-link"))
