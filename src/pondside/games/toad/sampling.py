"""Makes up the hidden cards of Toad so that they fit a view."""

from random import Random
from typing import Final

from pondside.core import bits
from pondside.core.dice import Dice
from pondside.games.toad.notation import CARDS, NO_CARD, PACK, SEAT_ACTIONS, card_set
from pondside.games.toad.position import KNOWN, Phase, Status
from pondside.games.toad.rules import ToadState
from pondside.games.toad.turns import Turn
from pondside.games.toad.view import ToadTurn, ToadView

ACTIONS: Final = {name: action for action, name in enumerate(SEAT_ACTIONS)}


def fill(state: ToadState, view: ToadView, rng: Random) -> ToadState:
    """Turn a new state into one that gives this seat's view."""
    me, seats = view["seat"], view["seats"]
    assert me is not None
    state.phase = Phase(view["phase"])
    state.hand_number, state.dealer, state.turn = view["hand_number"], view["dealer"], view["turn"]
    state.lives = [seat["lives"] for seat in seats]
    state.toads = [seat["toads"] for seat in seats]
    state.turns = [seat["turns"] for seat in seats]
    state.last_turns = [_turn(seat.get("last_turn")) for seat in seats]
    state.status = [Status(seat["status"]) for seat in seats]
    state.rows = [[NO_CARD if face is None else CARDS[face] for face in row] for row in view["rows"]]
    state.discards = [CARDS[face] for face in view["discards"]]
    state.reshuffles = view["reshuffles"]
    state.hands = [[CARDS[face] for face in seat["known"]] for seat in seats]
    state.hands[me] = [CARDS[face] for face in view["hand"]]

    dice = Dice(rng.getrandbits(32))
    state.reserve = bits.EMPTY
    state.last_shuffled = [KNOWN] * PACK
    for place, hidden in enumerate(view["hidden"]):
        cards = [CARDS[face] for face in hidden["cards"]]
        # A view leaves out a shuffle whose cards have all shown, but the reserve is always the latest one's.
        shuffle = state.reshuffles if len(cards) > sum(hidden["held"]) else place
        for card in cards:
            state.last_shuffled[card] = shuffle
        unseen = card_set(cards) & ~card_set(state.hands[me])
        for seat, held in enumerate(hidden["held"]):
            for _ in range(0 if seat == me else held):
                dealt = bits.any_of(unseen, dice)
                state.hands[seat].append(dealt)
                unseen = bits.without(unseen, dealt)
        state.reserve |= unseen
    return state


def _turn(turn: ToadTurn | None) -> Turn | None:
    if turn is None:
        return None
    threw = NO_CARD if turn["threw"] is None else CARDS[turn["threw"]]
    return Turn(card_set([CARDS[face] for face in turn["offered"]]), ACTIONS[turn["take"]], threw)
