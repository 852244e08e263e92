"""What both of Top Frog's encodings read from a state, where a seat knows only some of it."""

from pondside.core.floats import Numbers
from pondside.core.native import i64
from pondside.games.top_frog.rules.phases import Phase
from pondside.games.top_frog.rules.pieces import NO_ACTION
from pondside.games.top_frog.rules.score import score
from pondside.games.top_frog.rules.state import TopFrogState


def score_known(state: TopFrogState, seat: int, observer: int) -> int:
    """With the lily pad's points only where the observer knows the pad."""
    return score(state.config.cards, state.players, seat, seat == observer or state.phase is Phase.OVER)["total"]


def choice_known(state: TopFrogState, seat: int, observer: int) -> int:
    """The seat's selection, or `NO_ACTION` while it is sealed from the observer."""
    return state.players[seat].choice if seat == observer or state.is_revealed() else NO_ACTION


def mark_any(out: Numbers, start: i64, place: i64) -> None:
    """The rules use -1 for no card, action, space or stack. That marks nothing."""
    if place >= 0:
        out.mark(start + place)
