"""What can happen in Toad. Cards are named as in "10H"."""

from typing import Literal, TypedDict


class HandBegan(TypedDict):
    type: Literal["hand_began"]
    hand: int
    dealer: int
    first: int


class HandDealt(TypedDict):
    type: Literal["dealt"]
    seat: int
    cards: list[str]


class TurnedUp(TypedDict):
    """Open cards, for a seat's own row or (seat None) the shared one."""

    type: Literal["turned_up"]
    seat: int | None
    cards: list[str]


class Took(TypedDict):
    type: Literal["took"]
    seat: int
    source: Literal["row", "discards", "reserve"]
    card: str | None


class Discarded(TypedDict):
    type: Literal["discarded"]
    seat: int
    card: str


class Declined(TypedDict):
    type: Literal["declined"]
    seat: int
    step: Literal["take", "discard"]


class ReserveRefilled(TypedDict):
    type: Literal["reshuffled"]
    cards: int


class ShownHand(TypedDict):
    seat: int
    cards: list[str]
    red: int
    black: int


class Declared(TypedDict):
    type: Literal["declared"]
    hand: ShownHand
    verdict: Literal["false", "toad", "maximus"]


class LivesChanged(TypedDict):
    type: Literal["life_lost", "life_regained"]
    seat: int
    lives: int


class Stalemate(TypedDict):
    type: Literal["stalemate"]
    hands: list[ShownHand]
    loser: int


class LastAlive(TypedDict):
    type: Literal["game_won"]
    seat: int


ToadEvent = (
    HandBegan
    | HandDealt
    | TurnedUp
    | Took
    | Discarded
    | Declined
    | ReserveRefilled
    | Declared
    | LivesChanged
    | Stalemate
    | LastAlive
)
