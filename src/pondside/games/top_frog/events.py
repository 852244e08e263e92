"""What can happen in Top Frog. Cards are places in the catalogue's lists; spaces count in reading order.

A `source` is the name of the card whose effect it was.
"""

from typing import Literal, TypedDict

from pondside.games.top_frog.layout import Direction

Ending = Literal["last_hat", "pond_dry", "third_hat", "round_limit"]


class Play(TypedDict):
    """A selection: an action card with its bonus cards, or (card None) the held frog."""

    action: str
    card: int | None
    direction: Direction | None
    bonuses: list[int]


class Score(TypedDict):
    frogs: int
    hats: int
    pad: int
    gnats: int
    total: int


class LaidOut(TypedDict):
    type: Literal["laid_out"]
    pond: list[int]
    river: list[int]
    hats: list[int]


class Pads(TypedDict):
    type: Literal["pads_dealt", "pad_kept"]
    seat: int
    pads: list[int]


class SelectionBegan(TypedDict):
    type: Literal["round_began"]
    round: int
    last: bool


class Spent(TypedDict):
    type: Literal["spent"]
    seat: int
    card: int


class Chose(TypedDict):
    type: Literal["chose"]
    seat: int
    play: Play


class Revealed(TypedDict):
    type: Literal["revealed"]
    plays: list[Play]


class Leapt(TypedDict):
    type: Literal["leapt"]
    seat: int
    direction: Direction
    start: int
    end: int
    blocked: bool
    whirlpool: bool


class TookBack(TypedDict):
    type: Literal["took_back"]
    seat: int
    cards: list[int]
    source: str | None


class Rested(TypedDict):
    type: Literal["rested"]
    seat: int
    cards: list[int]
    gnats: int


class Squandered(TypedDict):
    type: Literal["squandered"]
    seats: list[int]
    space: int
    card: int
    gnats_on: list[int]


class WentUnder(TypedDict):
    type: Literal["went_under"]
    seat: int | None
    card: int


class Caught(TypedDict):
    type: Literal["caught"]
    seat: int
    space: int
    card: int
    gnats: int


class Placed(TypedDict):
    type: Literal["placed", "slid"]
    seat: int
    card: int
    stack: int


class Held(TypedDict):
    type: Literal["held"]
    seat: int
    card: int


class HatTaken(TypedDict):
    type: Literal["hat_taken"]
    seat: int
    hat: int
    stack: int
    points: int


class Gained(TypedDict):
    type: Literal["gained"]
    seat: int
    gnats: int
    source: str
    from_seat: int | None
    from_spaces: list[int]


class Lost(TypedDict):
    type: Literal["lost"]
    seat: int
    gnats: int
    source: str


class Dropped(TypedDict):
    type: Literal["dropped"]
    spaces: list[int]
    gnats: int
    source: str
    from_spaces: list[int]


class Got(TypedDict):
    type: Literal["got", "none_left"]
    seat: int
    card: int
    source: str


class KeepsPlayed(TypedDict):
    type: Literal["keeps_played"]
    seat: int
    source: str


class PassedUp(TypedDict):
    """A seat has said no to a "you may"."""

    type: Literal["passed_up"]
    seat: int
    source: str


class PawnMoved(TypedDict):
    """A seat has hopped, or pushed the pawn of another seat."""

    type: Literal["pawn_moved"]
    seat: int
    pawn: int
    start: int
    end: int
    source: str


class Aimed(TypedDict):
    """A seat will catch on this space when the Catches meet."""

    type: Literal["aimed"]
    seat: int
    space: int
    source: str


class WonSquander(TypedDict):
    type: Literal["won_squander"]
    seat: int
    seats: list[int]
    space: int


class Looked(TypedDict):
    type: Literal["looked"]
    seat: int
    count: int
    cards: list[int] | None
    """The deck's first cards, which only that seat is told."""
    source: str


class TookCard(TypedDict):
    """From a place in the river, or among the deck's first cards."""

    type: Literal["fished", "drew"]
    seat: int
    card: int
    place: int
    source: str


class TookFrog(TypedDict):
    type: Literal["took_frog"]
    seat: int
    card: int
    rival: int
    their_stack: int
    source: str


class MovedFrog(TypedDict):
    type: Literal["moved_frog"]
    seat: int
    card: int
    start: int
    end: int
    source: str


class Swapped(TypedDict):
    type: Literal["swapped"]
    seat: int
    stack: int
    got: int
    rival: int
    their_stack: int
    gave: int
    source: str


class Arrived(TypedDict):
    """A card enters a space of the pond, or (space None) the river."""

    type: Literal["arrived"]
    card: int
    space: int | None


class Scored(TypedDict):
    type: Literal["scored"]
    seat: int
    pad: int
    score: Score


class GameEnded(TypedDict):
    type: Literal["game_ended"]
    ending: Ending
    winners: list[int]


TopFrogEvent = (
    LaidOut
    | Pads
    | SelectionBegan
    | Spent
    | Chose
    | Revealed
    | Leapt
    | TookBack
    | Rested
    | Squandered
    | WentUnder
    | Caught
    | Placed
    | Held
    | HatTaken
    | Gained
    | Lost
    | Dropped
    | Got
    | KeepsPlayed
    | PassedUp
    | PawnMoved
    | Aimed
    | WonSquander
    | Looked
    | TookCard
    | TookFrog
    | MovedFrog
    | Swapped
    | Arrived
    | Scored
    | GameEnded
)
