"""What a client may send. Any request may carry an `id`, which comes back in its `ok` or `refused`."""

from typing import Annotated, Final, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from pondside.core.options import Value
from pondside.tables.messages import Reaction
from pondside.tables.setup import MAX_SEATS, Frog, Pace

Decision = Annotated[str, Field(pattern=r"^[0-9]{1,9}(\.[0-9]{1,9}){3,4}$")]


class Base(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")
    id: int | None = None


class Hello(Base):
    type: Literal["hello"]
    token: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{43}$")] | None = None


class Ping(Base):
    type: Literal["ping"]


class Echo(Base):
    type: Literal["echo"]
    probe: int


class ListGames(Base):
    type: Literal["list"]


class Create(Base):
    type: Literal["create"]
    game: str
    options: dict[str, Value] = {}
    name: str
    frog: Frog | None = None
    bots: Annotated[list[str], Field(max_length=MAX_SEATS - 1)] = []
    start: bool = False
    lesson: bool = False
    """Start the guided game, against one bot."""


class Join(Base):
    type: Literal["join"]
    code: str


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
    options: dict[str, Value] = {}


class ChooseCards(Base):
    type: Literal["choose_cards"]
    ticket: str | None = None
    """From an upload. None goes back to the set that ships."""


class SetRules(Base):
    """A rule that is left out stays as it is."""

    type: Literal["set_rules"]
    reflexes: bool | None = None
    turn_seconds: Annotated[int, Field(ge=0, le=3600)] | None = None
    pace: Pace | None = None
    spot_counter: bool | None = None
    hints: bool | None = None


class HeadStart(Base):
    type: Literal["head_start"]
    key: int
    ms: Annotated[int, Field(ge=0, le=3000)]


class Start(Base):
    type: Literal["start"]


class ToLobby(Base):
    type: Literal["to_lobby"]


class Act(Base):
    type: Literal["act"]
    decision: Decision
    action: str
    reaction_ms: Annotated[float, Field(ge=-1e6, le=1e10)] | None = None


class TakeBack(Base):
    type: Literal["take_back"]
    decision: Decision


class AskHint(Base):
    type: Literal["hint"]
    decision: Decision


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


InLobby = Sit | Rename | Remove | AddBot | ChooseGame
Arrangement = InLobby | SetRules | HeadStart | Start | ToLobby | GiveToBot | AskFor | Answer | Reclaim
Request = (
    Hello
    | Ping
    | Echo
    | ListGames
    | Create
    | Join
    | Leave
    | Act
    | TakeBack
    | AskHint
    | ChooseCards
    | React
    | Arrangement
)

REQUEST: Final[TypeAdapter[Request]] = TypeAdapter(Annotated[Request, Field(discriminator="type")])
