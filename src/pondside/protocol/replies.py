"""What the server sends, besides what tables do."""

from typing import Literal, TypedDict

from pondside.bots.coach import Review
from pondside.core.game import About, AboutCards
from pondside.i18n import Words
from pondside.protocol.replay import Replay
from pondside.tables.card_sets import CardSummary
from pondside.tables.messages import (
    AnswerMessage,
    GameEntry,
    GameMessage,
    NewCodeMessage,
    Reaction,
    ReactionMessage,
    SeatChangedMessage,
    TableMessage,
)
from pondside.tables.refusal import Why


class BotLevel(TypedDict):
    name: str
    summary: Words
    games: list[str]
    """Those that it can play."""
    own: bool
    """Whether the server's host has added it."""


class Welcome(TypedDict):
    type: Literal["welcome"]
    token: str
    games: list[About]
    bots: list[BotLevel]
    reactions: list[Reaction]
    public_url: str | None
    lan_url: str | None
    keep_days: int
    card_games: list[str]
    """Those for which a host can upload a card set."""
    card_sets: dict[str, list[AboutCards]]
    """For each of those, the sets that `choose_cards` takes by name. The first is the default."""


class Ok(TypedDict):
    type: Literal["ok"]
    id: int


class Refused(TypedDict):
    type: Literal["refused"]
    id: int | None
    why: Why
    reason: Words


class Pong(TypedDict):
    type: Literal["pong"]


class Probe(TypedDict):
    """To be echoed at once: it is how the server measures a link for races."""

    type: Literal["probe"]
    probe: int


class GameList(TypedDict):
    type: Literal["games"]
    games: list[GameEntry]
    lobbies: list[GameEntry]
    """Tables that are between games. `begun` is when each last changed."""


class HandoverTicket(TypedDict):
    type: Literal["handover"]
    ticket: str
    seconds: int
    """How long the ticket lasts."""


class Dismissed(TypedDict):
    """This connection is no longer at its table."""

    type: Literal["dismissed"]
    reason: Words


SeatNews = SeatChangedMessage | AnswerMessage | NewCodeMessage | HandoverTicket | Dismissed
Message = SeatNews | Welcome | Ok | Refused | Pong | Probe | GameList | TableMessage | GameMessage | ReactionMessage


class FileFault(TypedDict):
    row: int | None
    column: str
    message: Words
    """The fault of a single row quotes the card-set grammar, and is in English."""
    suggestion: Words


class Faults(TypedDict):
    """All that is wrong with an uploaded file."""

    faults: list[FileFault]


class Ticket(TypedDict):
    """For a sound card set. `choose_cards` takes it."""

    ticket: str
    cards: CardSummary


FileAnswer = Faults | Ticket | Replay | Review
