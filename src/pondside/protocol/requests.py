"""What a client may send. Any request may carry an `id`, which comes back in its `ok` or `refused`."""

from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, Final, Literal, dataclass_transform, get_args

from pondside.core.options import Value
from pondside.protocol.checking import Between, Check, Longest, Matching, Misfit, fields_checker
from pondside.tables.messages import Reaction
from pondside.tables.setup import MAX_SEATS, Frog, Pace

Decision = Annotated[str, Matching(r"[0-9]{1,9}(\.[0-9]{1,9}){3,4}")]


@dataclass_transform(kw_only_default=True, field_specifiers=(field,))
@dataclass(kw_only=True, eq=False, repr=False)
class Base:
    """Every subclass is a dataclass, whose annotations say what `parse` accepts."""

    id: int | None = None

    def __init_subclass__(cls) -> None:
        dataclass(kw_only=True, eq=False, repr=False)(cls)


class Hello(Base):
    type: Literal["hello"]
    token: Annotated[str, Matching(r"[A-Za-z0-9_-]{43}")] | None = None


class Ping(Base):
    type: Literal["ping"]


class Echo(Base):
    type: Literal["echo"]
    probe: int


class ListGames(Base):
    type: Literal["list"]


class Dismiss(Base):
    """Take an entry off this device's list. Nothing is deleted."""

    type: Literal["dismiss"]
    code: str
    record: Annotated[str, Matching(r"records/[A-Za-z0-9_-]+\.json")] | None = None
    """The entry's own. None means the table's unfinished game or its lobby."""
    undo: bool = False


class Create(Base):
    type: Literal["create"]
    game: str
    options: dict[str, Value] = field(default_factory=dict)
    name: str
    frog: Frog | None = None
    bots: Annotated[list[str], Longest(MAX_SEATS - 1)] = field(default_factory=list)
    start: bool = False
    lesson: bool = False
    """Start the guided game, against one bot."""


class Join(Base):
    type: Literal["join"]
    code: str
    ticket: Annotated[str, Matching(r"[A-Za-z0-9_-]{1,64}")] | None = None
    """From another device's `hand_over`."""


class Follow(Base):
    """Be told what a spectator is told, without being at the table."""

    type: Literal["follow"]
    code: str
    screen: bool = False
    """This is a big screen that the players can see."""


class Leave(Base):
    type: Literal["leave"]


class Sit(Base):
    type: Literal["sit"]
    name: str
    frog: Frog | None = None


class Rename(Base):
    type: Literal["rename"]
    key: int
    name: str
    frog: Frog | None = None


class Remove(Base):
    type: Literal["remove"]
    key: int


class AddBot(Base):
    type: Literal["add_bot"]
    level: str


class ChooseGame(Base):
    type: Literal["choose_game"]
    game: str
    options: dict[str, Value] = field(default_factory=dict)


class ChooseCards(Base):
    type: Literal["choose_cards"]
    ticket: str | None = None
    """From an upload."""
    name: str | None = None
    """A set that comes with the game. With neither this nor a ticket, the table goes back to the default set."""


class ClearWins(Base):
    type: Literal["clear_wins"]


class SetRules(Base):
    """A rule that is left out stays as it is."""

    type: Literal["set_rules"]
    reflexes: bool | None = None
    turn_seconds: Annotated[int, Between(0, 3600)] | None = None
    pace: Pace | None = None
    spot_counter: bool | None = None
    hints: bool | None = None
    help_count: bool | None = None


class HeadStart(Base):
    type: Literal["head_start"]
    key: int
    ms: Annotated[int, Between(0, 3000)]


class Start(Base):
    type: Literal["start"]


class ToLobby(Base):
    type: Literal["to_lobby"]


class Act(Base):
    type: Literal["act"]
    decision: Decision
    action: str
    reaction_ms: Annotated[float, Between(-1e6, 1e10)] | None = None


class TakeBack(Base):
    type: Literal["take_back"]
    decision: Decision


class AskHint(Base):
    type: Literal["hint"]
    decision: Decision


class Pause(Base):
    type: Literal["pause"]
    on: bool


class React(Base):
    type: Literal["react"]
    reaction: Reaction
    seat: int | None = None


class GiveToBot(Base):
    type: Literal["give_to_bot"]
    key: int
    level: str


class AskFor(Base):
    type: Literal["ask_for"]
    key: int
    name: str


class Answer(Base):
    type: Literal["answer"]
    request: int
    grant: bool


class Reclaim(Base):
    type: Literal["reclaim"]
    key: int


class Withdraw(Base):
    type: Literal["withdraw"]


class HandOver(Base):
    type: Literal["hand_over"]


class Readmit(Base):
    type: Literal["readmit"]
    key: int


class Lock(Base):
    type: Literal["lock"]
    locked: bool


class NewLink(Base):
    type: Literal["new_link"]


class CheckName(Base):
    type: Literal["check_name"]
    name: str


Seating = Remove | Readmit | Lock | GiveToBot | AskFor | Withdraw | Answer | Reclaim
InLobby = Sit | Rename | AddBot | ChooseGame | ClearWins
Arrangement = InLobby | SetRules | HeadStart | Start | ToLobby | Seating
Request = (
    Hello
    | Ping
    | Echo
    | ListGames
    | Dismiss
    | Create
    | Join
    | Follow
    | Leave
    | Act
    | TakeBack
    | AskHint
    | Pause
    | ChooseCards
    | React
    | HandOver
    | NewLink
    | CheckName
    | Arrangement
)

KINDS: Final[dict[str, type[Request]]] = {get_args(kind.__annotations__["type"])[0]: kind for kind in get_args(Request)}
"""Each request's class, by its `type`."""


@cache
def _checker(name: str) -> Check:
    return fields_checker(KINDS[name])


def parse(data: Any) -> Request:
    """The request that decoded JSON holds. Raises `Misfit`."""
    if type(data) is not dict:
        raise Misfit("should be a JSON object")
    name = data.get("type")
    if type(name) is not str or name not in KINDS:
        raise Misfit(f"should be one of {', '.join(KINDS)}", "type")
    _checker(name)(data)
    return KINDS[name](**data)
