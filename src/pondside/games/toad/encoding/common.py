"""What both of Toad's encodings read from a state."""

from typing import Final

from pondside.core.floats import Numbers
from pondside.core.native import i64
from pondside.games.toad.notation import NO_CARD
from pondside.games.toad.position import KNOWN, Phase, Status
from pondside.games.toad.rules import ToadState
from pondside.games.toad.view import PHASES, STATUSES

PHASE_PLACES: Final = {phase: PHASES.index(phase.value) for phase in Phase}
STATUS_PLACES: Final = {status: STATUSES.index(status.value) for status in Status}


def mark_cards(out: Numbers, start: i64, cards: list[int]) -> None:
    for card in cards:
        if card != NO_CARD:
            out.mark(start + card)


def mark_known(out: Numbers, start: i64, state: ToadState, seat: i64) -> None:
    """The cards of a hand that everyone has seen."""
    for card in state.hands[seat]:
        if state.last_shuffled[card] == KNOWN:
            out.mark(start + card)
