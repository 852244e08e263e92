"""What a table tells the devices at it."""

from collections.abc import Iterable
from typing import Any, Literal, TypedDict

from pondside.bots.coach import Advice
from pondside.core.events import Event, Facts
from pondside.core.game import Game, Result
from pondside.core.lesson import LessonStep
from pondside.core.options import Value
from pondside.core.words import Voice, capitalised
from pondside.i18n import Words, say
from pondside.tables.card_sets import CardSummary
from pondside.tables.setup import Frog, HouseRules

Reaction = Literal["Ribbit!", "Well hopped!", "Oh no!", "Ha ha!", "Hop to it!", "Good game!"]


class SeatInfo(TypedDict):
    key: int
    name: str
    frog: Frog
    bot: str | None
    person: bool
    """The seat has an owner, though a bot may be standing in."""
    present: bool
    host: bool
    head_start_ms: int
    wins: int
    """The games that it has won at this table, before the one that is on the table now."""
    yours: bool
    """This device plays it."""
    reclaimable: bool
    """This device owns it or handed it over, and a bot or another device plays it."""
    stand_in: str | None
    """The name that was given by a person who has the seat in its owner's place."""
    founder: bool
    """It belongs to the device that opened the table."""


class RemovedInfo(TypedDict):
    key: int
    name: str


class SeatRequest(TypedDict):
    request: int
    key: int
    name: str
    yours: bool


class TableMessage(TypedDict):
    type: Literal["table"]
    code: str
    game: str
    options: dict[str, Value]
    rules: HouseRules
    seats: list[SeatInfo]
    requests: list[SeatRequest]
    watchers: int
    screens: int
    """How many big screens show this table."""
    you_host: bool
    may_pause: bool
    """This device plays alone against bots."""
    in_lobby: bool
    locked: bool
    host_present: bool
    """Someone is here who can answer a request for a seat."""
    deserted: bool
    """A request for an absent person's seat would be granted at once."""
    removed: list[RemovedInfo]
    """Only the host is told of them."""
    you_removed: bool
    cards: CardSummary | None
    """The host's own card set, where the chosen game uses it."""


class NewsItem(TypedDict):
    event: Any
    text: Words


class Offer(TypedDict):
    """A move that can be taken back."""

    decision: str
    action: str
    sealed: bool
    ms: int | None
    """How long the offer lasts from this message's arrival, where it has a limit."""


class SeatState(TypedDict):
    """The game as one seat, or (seat None) a bystander, knows it. The view, moves and events are the game's own."""

    seat: int | None
    view: Any
    decision: str | None
    moves: list[Any]
    news: list[NewsItem]
    take_back: Offer | None
    suggested: str | None
    """The action that a lesson asks for, or a hint's best."""
    hint: list[Advice] | None
    timer_ms: int | None
    """What is left of this seat's own turn, while its time is running."""


class RaceInfo(TypedDict):
    id: str
    beats: int
    go_in_ms: int
    """From this message's arrival to the second "Ribbit!"; negative if that is past."""
    beat_ms: int
    lead_ms: int
    """From the first "Ribbit!" to the second."""
    by_lot: bool
    answered: bool
    """This device's answer is in."""


class RaceTime(TypedDict):
    seat: int
    reaction_ms: int
    penalty_ms: int
    head_start_ms: int


class Ending(TypedDict):
    result: Result
    record: str
    """The record's address, relative to the page."""
    wins: list[int]
    """Each seat's wins at this table, including this game."""


class GameMessage(TypedDict):
    type: Literal["game"]
    number: int
    """Counts the table's games."""
    whole: bool
    """The news replaces, rather than follows, what was told before; and the catalogue is included."""
    catalogue: Any
    sights: list[SeatState]
    waiting: list[int]
    timer_ms: int | None
    """The least time that any seat has left."""
    timed_out: list[int]
    """The seats that have made no move of their own since their time ran out."""
    race: RaceInfo | None
    times: list[RaceTime]
    """Of the race that this message settles, the quickest first."""
    ending: Ending | None
    taken_back: int | None
    """The seat that has just taken a move back."""
    lesson: LessonStep | None


class ReactionMessage(TypedDict):
    type: Literal["reaction"]
    seat: int
    reaction: Reaction


class SeatChangedMessage(TypedDict):
    type: Literal["seat_changed"]
    key: int
    text: Words


class AnswerMessage(TypedDict):
    """What came of this device's request for a seat."""

    type: Literal["answer"]
    key: int
    granted: bool
    text: Words


class NewCodeMessage(TypedDict):
    """The table that this connection knows by the code `old` now has another."""

    type: Literal["new_code"]
    old: str
    code: str


class GameEntry(TypedDict):
    code: str
    game: str
    names: list[str]
    lesson: bool
    begun: float
    winners: list[int] | None
    record: str | None
    """None until the game has ended."""


def told(game: Game, seen: Iterable[Facts | None], voice: Voice) -> list[NewsItem]:
    return [NewsItem(event=facts, text=_sentence(game, facts, voice)) for facts in seen if facts is not None]


def time_up(seat: int) -> Event:
    """The one event that is the table's own, and not the game's."""
    return Event({"type": "time_up", "seat": seat})


def _sentence(game: Game, facts: Facts, voice: Voice) -> str:
    if facts["type"] == "time_up":
        return capitalised(say("table-time-up", who=voice.who(facts["seat"])))
    return game.tell(facts, voice)


def record_address(game_id: str) -> str:
    return f"records/{game_id}.json"


def game_id_in(address: str) -> str:
    return address.removeprefix("records/").removesuffix(".json")
