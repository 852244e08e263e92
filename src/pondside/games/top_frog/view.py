"""Top Frog as one seat sees it. Only lily pads and sealed choices are secret."""

from typing import Final, Literal, TypedDict, get_args

from pondside.games.top_frog.cards.model import NO_CARD, ActionKind
from pondside.games.top_frog.events import Ending, Play, Score
from pondside.games.top_frog.rules.phases import Phase
from pondside.games.top_frog.rules.pieces import NO_ACTION, Player, spread
from pondside.games.top_frog.rules.score import hat_points, score
from pondside.games.top_frog.rules.state import TopFrogState

PhaseName = Literal[
    "pawns", "pond", "hats", "river", "pads", "refill", "keep_pad", "select", "regain", "decide", "over"
]
PHASES: Final[tuple[PhaseName, ...]] = get_args(PhaseName)


class Stack(TypedDict):
    frogs: list[int]
    """From the bottom up."""
    hat: int | None
    hat_points: int


class Space(TypedDict):
    card: int | None
    gnats: int


class Regain(TypedDict):
    seat: int
    kind: ActionKind


class TopFrogSeat(TypedDict):
    space: int
    gnats: int
    hand: list[int]
    """Anyone can work it out from the open discard pile. It includes a choice that is still sealed."""
    discards: list[int]
    held: int | None
    stacks: list[Stack]
    """The first is on the lily pad."""
    pads_dealt: int
    pad: int | None
    """Known to its owner, and to everyone at the end."""
    play: Play | None
    """Known to its owner, and to everyone from the reveal to the clean-up."""
    spent: bool
    keeps_played: bool
    deciding: int | None
    score: Score
    """With the lily pad's points only where the pad is known."""


class TopFrogView(TypedDict):
    """Cards are places in the catalogue's lists."""

    seat: int | None
    phase: PhaseName
    round: int
    round_limit: int
    last_round: int | None
    ending: Ending | None
    pond: list[Space]
    river: list[int]
    """The card that enters the pond next is first."""
    deck: list[int]
    """How many of each card are among the shuffled ones."""
    under: list[int]
    hats: list[int]
    supply: list[int]
    regains: list[Regain]
    deciders: list[int]
    seats: list[TopFrogSeat]
    offered: list[int]
    """The lily pads that this seat was dealt."""
    hat_offers: list[list[int]]
    """For each hat on display, what it would score on each of this seat's stacks; empty for a spectator."""


def _card(card: int) -> int | None:
    return None if card == NO_CARD else card


def view(state: TopFrogState, seat: int | None) -> TopFrogView:
    """Written as plain dicts: calling a TypedDict is slow when compiled."""
    board = state.board
    return {
        "seat": seat,
        "phase": state.phase.value,
        "round": state.round,
        "round_limit": state.config.round_limit,
        "last_round": state.last_round,
        "ending": state.ending,
        "pond": [{"card": _card(card), "gnats": board.gnats[space]} for space, card in enumerate(board.pond)],
        "river": board.river.copy(),
        "deck": board.deck.copy(),
        "under": board.under.copy(),
        "hats": board.hats.copy(),
        "supply": board.supply.copy(),
        "regains": [{"seat": leaper, "kind": kind} for leaper, kind in state.regains],
        "deciders": state.deciders.copy(),
        "seats": [_seat(state, player, other == seat) for other, player in enumerate(state.players)],
        "offered": [] if seat is None else list(state.players[seat].offered),
        "hat_offers": [] if seat is None else _hat_offers(state, state.players[seat]),
    }


def _hat_offers(state: TopFrogState, player: Player) -> list[list[int]]:
    cards = state.config.cards
    stacks = [cards.stack(frogs) for frogs in player.stacks]
    return [[cards.hats[hat].score(stack) for stack in stacks] for hat in state.board.hats]


def _seat(state: TopFrogState, player: Player, own: bool) -> TopFrogSeat:
    cards = state.config.cards
    pad_known = own or state.phase is Phase.OVER
    play_known = player.choice != NO_ACTION if own else state.phase is Phase.REGAIN or state.phase is Phase.DECIDE
    return {
        "space": player.space,
        "gnats": player.gnats,
        "hand": spread(player.hand),
        "discards": spread(player.discards),
        "held": _card(player.held),
        "stacks": [
            {"frogs": frogs.copy(), "hat": _card(player.hats[n]), "hat_points": hat_points(cards, player, n)}
            for n, frogs in enumerate(player.stacks)
        ],
        "pads_dealt": len(player.offered),
        "pad": _card(player.pad) if pad_known else None,
        "play": state.play(player.choice) if play_known else None,
        "spent": player.spent,
        "keeps_played": player.keeps_played,
        "deciding": _card(player.deciding),
        "score": score(cards, player, pad_known),
    }
