"""King Toad as one seat sees it."""

from typing import Final, Literal, TypedDict, get_args

from pondside.games.king_toad.notation import FACES, NO_CARD, SEAT_ACTIONS, faces
from pondside.games.king_toad.rules import DRAWN, QUICKEST, UNANSWERED, KingToadState

Phase = Literal["starter", "deal", "drawing", "quickest", "turn", "drawn", "race", "over"]
PHASES: Final[tuple[Phase, ...]] = get_args(Phase)

SPELLINGS: Final = tuple(
    "".join(face for card, face in enumerate(FACES) if kinds >> card & 1) for kinds in range(1 << len(FACES))
)
"""Each bit set of kinds as text, such as "24K"."""


class KingToadSeat(TypedDict):
    cards: int
    tokens: int
    clues: list[str]
    """For each card in the hand, the kinds that it may be, as far as everyone can tell."""


class KingToadView(TypedDict):
    """Piles are counts of 1, 2, 3, 4 and K, in that order."""

    seat: int | None
    phase: Phase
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
    return KingToadView(
        seat=seat,
        phase=PHASES[state.phase],
        round=state.round,
        tokens_to_win=state.tokens_to_win,
        starter=state.starter,
        turn=state.turn,
        needed=state.needed + 1,
        extra_turn=state.extra_turn,
        seats=[
            KingToadSeat(cards=len(clues), tokens=tokens, clues=[SPELLINGS[maybe] for maybe in clues])
            for clues, tokens in zip(state.clues.hands, state.tokens, strict=True)
        ],
        top=None if state.top == NO_CARD else FACES[state.top],
        play_pile=state.play_pile[:],
        draw_pile=sum(state.draw_pile),
        reshuffles=state.reshuffles,
        stock=state.clues.stock[:],
        racers=state.racers() if state.phase == QUICKEST else [],
        hand=[] if seat is None else faces(state.hands[seat]),
        drawn=FACES[state.drawn] if state.phase == DRAWN and seat == state.turn else None,
        kept=[] if seat is None else state.clues.kept[seat][:],
        answer=None if seat is None or state.answers[seat] == UNANSWERED else SEAT_ACTIONS[state.answers[seat]],
    )
