"""What can happen in King Toad. Numbers are 1 to 4, and cards are "1" to "4" or "K"."""

from typing import Literal, TypedDict


class RoundBegan(TypedDict):
    type: Literal["round_began"]
    round: int
    starter: int


class Dealt(TypedDict):
    type: Literal["dealt"]
    seat: int
    cards: list[str]


class Played(TypedDict):
    type: Literal["played"]
    seat: int
    number: int


class Called(TypedDict):
    type: Literal["called"]
    seat: int
    number: int


class Drew(TypedDict):
    type: Literal["drew"]
    seat: int
    card: str | None


class TurnEnded(TypedDict):
    """Nothing was played: the drawn card was kept, or there was nothing to draw."""

    type: Literal["kept", "passed"]
    seat: int


class Reshuffled(TypedDict):
    type: Literal["reshuffled"]
    cards: int


class Answered(TypedDict):
    type: Literal["answered"]
    seat: int
    slapped: bool


class Raced(TypedDict):
    type: Literal["raced"]
    king: int
    number: int
    racers: list[int]
    winner: int | None


class RoundWon(TypedDict):
    type: Literal["round_won"]
    seat: int
    tokens: int
    game_over: bool


KingToadEvent = RoundBegan | Dealt | Played | Called | Drew | TurnEnded | Reshuffled | Answered | Raced | RoundWon
