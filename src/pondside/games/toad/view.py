"""Toad as one seat sees it."""

from typing import Final, Literal, TypedDict, get_args

from pondside.core import bits
from pondside.games.toad.notation import FACES, NO_CARD, SEAT_ACTIONS, faces
from pondside.games.toad.position import KNOWN
from pondside.games.toad.rules import ToadState
from pondside.games.toad.spots import spots
from pondside.games.toad.turns import Turn

PhaseName = Literal["dealer", "deal", "drawing", "replacing", "take", "discard", "declare", "over"]
PHASES: Final[tuple[PhaseName, ...]] = get_args(PhaseName)
StatusName = Literal["playing", "face_up", "declared", "out"]
STATUSES: Final[tuple[StatusName, ...]] = get_args(StatusName)


class ToadTurn(TypedDict):
    """The face-up cards that a seat could take, the name of its action in that step, and what it threw."""

    offered: list[str]
    take: str
    threw: str | None


class ToadSeat(TypedDict):
    lives: int
    toads: int
    status: StatusName
    turns: int
    cards: int
    known: list[str]
    """The cards in this hand that everyone has seen, in card order."""
    last_turn: ToadTurn | None
    """Its latest turn in this hand, which may still be going on."""


class HiddenCards(TypedDict):
    """The cards that one shuffle hid and that haven't shown since, and how many of them each seat holds.

    The rest, if any, are the reserve. Everyone could work this out, so a seat's own cards are among them.
    """

    cards: list[str]
    held: list[int]


class ToadView(TypedDict):
    seat: int | None
    phase: PhaseName
    hand_number: int
    starting_lives: int
    turn_limit: int
    dealer: int
    turn: int
    seats: list[ToadSeat]
    own_rows: bool
    rows: list[list[str | None]]
    """One row a seat, or a single shared one. None is a gap that is about to be filled."""
    discards: list[str]
    """The top card is last."""
    reserve: int
    reshuffles: int
    hidden: list[HiddenCards]
    hand: list[str]
    red: int
    black: int


def view(state: ToadState, seat: int | None) -> ToadView:
    """Written as plain dicts: calling a TypedDict is slow when compiled."""
    hand = [] if seat is None else state.hands[seat]
    red, black = spots(hand)
    return {
        "seat": seat,
        "phase": state.phase.value,
        "hand_number": state.hand_number,
        "starting_lives": state.telling.lives,
        "turn_limit": state.telling.turn_limit,
        "dealer": state.dealer,
        "turn": state.turn,
        "seats": [_seat(state, other) for other in range(state.players)],
        "own_rows": state.telling.own_rows,
        "rows": [[None if card == NO_CARD else FACES[card] for card in row] for row in state.rows],
        "discards": faces(state.discards),
        "reserve": bits.how_many(state.reserve),
        "reshuffles": state.reshuffles,
        "hidden": [_hidden(state, shuffle) for shuffle in sorted(set(state.last_shuffled)) if shuffle != KNOWN],
        "hand": faces(hand),
        "red": red,
        "black": black,
    }


def _seat(state: ToadState, seat: int) -> ToadSeat:
    hand = state.hands[seat]
    known = [card for card in hand if state.last_shuffled[card] == KNOWN]
    known.sort()
    return {
        "lives": state.lives[seat],
        "toads": state.toads[seat],
        "status": state.status[seat].value,
        "turns": state.turns[seat],
        "cards": len(hand),
        "known": faces(known),
        "last_turn": _turn(state.last_turns[seat]),
    }


def _turn(turn: Turn | None) -> ToadTurn | None:
    if turn is None:
        return None
    threw = None if turn.threw == NO_CARD else FACES[turn.threw]
    return {"offered": faces(bits.members(turn.offered)), "take": SEAT_ACTIONS[turn.take], "threw": threw}


def _hidden(state: ToadState, shuffle: int) -> HiddenCards:
    shuffles = state.last_shuffled
    return {
        "cards": [FACES[card] for card, hid_by in enumerate(shuffles) if hid_by == shuffle],
        "held": [sum(shuffles[card] == shuffle for card in hand) for hand in state.hands],
    }
