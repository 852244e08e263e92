"""A record as a page steps through it: every position and event, for each seat and with all cards shown."""

from collections.abc import Iterator, Sequence
from typing import Any, Final, TypedDict

from pondside.core.errors import BadRecord
from pondside.core.events import Event
from pondside.core.game import Result
from pondside.core.match import Match
from pondside.core.notation import CHANCE
from pondside.core.record import Record
from pondside.core.words import Voice
from pondside.games import restore
from pondside.i18n import say
from pondside.tables.messages import NewsItem, told
from pondside.tables.setup import FROGS, Frog

MAX_ACTIONS: Final = 20_000


class Frame(TypedDict):
    """The position after a seat's step and the chance that follows it.

    Its lists have an entry for each seat, and a last one for a bystander who is told the secrets too.
    """

    step: int
    """How many of the record's actions have been made."""
    waiting: list[int]
    changes: list[Any]
    """How each view differs from the frame before: see `change`."""
    news: list[list[NewsItem]]


class Replay(TypedDict):
    game: str
    names: list[str]
    frogs: list[Frog] | None
    """None unless the record gives every player a frog that this Pondside knows."""
    catalogue: Any
    has_pictures: bool
    """Its cards name pictures. A record doesn't hold them, but the table at which it was played does."""
    frames: list[Frame]
    result: Result | None


def change(old: Any, new: Any) -> Any:
    """`[new]`, or an object with a change under each key or index that differs.

    >>> change({"top": None, "hand": [1, 2], "turn": 0}, {"top": 2, "hand": [1, 3], "turn": 0})
    {'top': [2], 'hand': {1: [3]}}
    """
    if isinstance(new, dict) and isinstance(old, dict) and new.keys() == old.keys():
        return {key: change(old[key], part) for key, part in new.items() if part != old[key]}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return {place: change(old[place], part) for place, part in enumerate(new) if part != old[place]}
    return [new]


def checked_record(data: bytes) -> Record:
    """Raises `BadRecord`."""
    record = Record.from_json(data)
    if len(record.actions) > MAX_ACTIONS:
        raise BadRecord(say("upload-record-too-long", actions=len(record.actions), most=MAX_ACTIONS))
    return record


def replay(record: Record) -> Replay:
    """Raises `BadRecord` if it can't be played, or there is nothing to show."""
    match = restore(record)
    game, frames = match.game, list(_frames(match))
    if not frames:
        raise BadRecord(say("upload-record-no-deal"))
    result = game.result(match.state) if match.state.is_over() else None
    frogs = [frog for named in record.frogs or [] for frog in FROGS if frog == named]
    return Replay(
        game=game.name,
        names=match.names,
        frogs=frogs if len(frogs) == game.players else None,
        catalogue=game.catalogue(),
        has_pictures=any("image" in row for row in record.cards or []),
        frames=frames,
        result=result,
    )


def _frames(match: Match) -> Iterator[Frame]:
    state, log = match.game.new_state(), list[Event]()
    audiences = [*range(match.game.players), None]
    shown: list[Any] = [None] * len(audiences)
    for step, (actor, action) in enumerate(match.actions, 1):
        state.apply(actor, action, log)
        if state.to_act() != (CHANCE,):
            views = [state.view(seat) for seat in audiences]
            changes, news = list(map(change, shown, views)), [_told(match, seat, log) for seat in audiences]
            yield Frame(step=step, waiting=list(state.to_act()), changes=changes, news=news)
            shown, log = views, []


def _told(match: Match, seat: int | None, log: Sequence[Event]) -> list[NewsItem]:
    seen = (event.in_full() if seat is None else event.seen_by(seat) for event in log)
    return told(match.game, seen, Voice(match.names, seat))
