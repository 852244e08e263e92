"""King Toad as one seat sees it."""

from typing import Final, Literal, TypedDict, get_args

from pondside.core.bits import contains
from pondside.games.king_toad import clues
from pondside.games.king_toad.bot.hunches import WatchedPlayer, watched
from pondside.games.king_toad.clues import Clues
from pondside.games.king_toad.notation import ANY_CARD, FACES, NO_CARD, SEAT_ACTIONS, faces
from pondside.games.king_toad.piles import counts, size
from pondside.games.king_toad.player import UNANSWERED
from pondside.games.king_toad.position import Phase
from pondside.games.king_toad.rules import KingToadState

PhaseName = Literal["starter", "deal", "drawing", "quickest", "turn", "drawn", "race", "over"]
PHASES: Final[tuple[PhaseName, ...]] = get_args(PhaseName)

SPELLINGS: Final[tuple[str, ...]] = tuple(
    "".join(face for card, face in enumerate(FACES) if contains(kinds, card)) for kinds in range(ANY_CARD + 1)
)
"""Each bit set of kinds as text, such as "24K"."""


class KingToadSeat(TypedDict):
    cards: int
    tokens: int
    clues: list[str]
    """For each card in the hand, the kinds that it may be, as far as everyone can tell."""
    hunches: list[str]
    """The same, if this seat has never passed up a play: in a race, after a draw, or for a King Toad."""
    surprises: int
    """How often in this game the hunches have proved wrong."""


class KingToadView(TypedDict):
    """Piles are counts of 1, 2, 3, 4 and K, in that order."""

    seat: int | None
    phase: PhaseName
    round: int
    tokens_to_win: int
    starter: int
    turn: int
    needed: int
    """The needed number; in a race and an extra turn, the called one."""
    extra_turn: bool
    seats: list[KingToadSeat]
    top: str | None
    play_pile: list[int]
    draw_pile: int
    reshuffles: int
    stock: list[int]
    """The most that the draw pile can hold of each kind, as far as everyone can tell."""
    racers: list[int]
    hand: list[str]
    drawn: str | None
    kept: list[int]
    """What this seat has drawn and kept since the last shuffle."""
    answer: str | None


def view(state: KingToadState, seat: int | None) -> KingToadView:
    """Written as plain dicts: calling a TypedDict is slow when compiled."""
    own = None if seat is None else state.seats[seat]
    return {
        "seat": seat,
        "phase": state.phase.value,
        "round": state.round,
        "tokens_to_win": state.tokens_to_win,
        "starter": state.starter,
        "turn": state.turn,
        "needed": state.needed + 1,
        "extra_turn": state.extra_turn,
        "seats": [_seat(watched(player)) for player in state.seats],
        "top": None if state.top == NO_CARD else FACES[state.top],
        "play_pile": counts(state.play_pile),
        "draw_pile": size(state.draw_pile),
        "reshuffles": state.reshuffles,
        "stock": counts(state.stock),
        "racers": state.racers() if state.phase is Phase.QUICKEST else [],
        "hand": [] if own is None else faces(counts(own.hand)),
        "drawn": FACES[state.drawn] if state.phase is Phase.DRAWN and own is state.seats[state.turn] else None,
        "kept": [] if own is None else counts(own.kept),
        "answer": None if own is None or own.answer == UNANSWERED else SEAT_ACTIONS[own.answer],
    }


def _seat(player: WatchedPlayer) -> KingToadSeat:
    proved = _spelled(player.clues)
    return {
        "cards": size(player.hand),
        "tokens": player.tokens,
        "clues": proved,
        "hunches": proved.copy() if player.hunches == player.clues else _spelled(player.hunches),
        "surprises": player.surprises,
    }


def _spelled(hand: Clues) -> list[str]:
    return [SPELLINGS[clue] for clue in clues.each(hand)]
