"""Makes up the hidden cards of Toad so that they fit a view."""

from random import Random

from pondside.games.toad.notation import CARDS, NO_CARD, PACK
from pondside.games.toad.rules import KNOWN, ToadState
from pondside.games.toad.view import PHASES, STATUSES, ToadView


def fill(state: ToadState, view: ToadView, rng: Random) -> ToadState:
    """Turn a new state into one that gives this seat's view."""
    me, seats = view["seat"], view["seats"]
    assert me is not None
    state.phase = PHASES.index(view["phase"])
    state.hand_number, state.dealer, state.turn = view["hand_number"], view["dealer"], view["turn"]
    state.lives = [seat["lives"] for seat in seats]
    state.toads = [seat["toads"] for seat in seats]
    state.turns = [seat["turns"] for seat in seats]
    state.status = [STATUSES.index(seat["status"]) for seat in seats]
    state.rows = [[NO_CARD if face is None else CARDS[face] for face in row] for row in view["rows"]]
    state.discards = [CARDS[face] for face in view["discards"]]
    state.reshuffles = view["reshuffles"]
    state.hands = [[CARDS[face] for face in seat["known"]] for seat in seats]
    state.hands[me] = [CARDS[face] for face in view["hand"]]

    state.reserve = []
    state.last_shuffled = [KNOWN] * PACK
    for shuffle, hidden in enumerate(view["hidden"]):
        cards = [CARDS[face] for face in hidden["cards"]]
        for card in cards:
            state.last_shuffled[card] = shuffle
        unseen = [card for card in cards if card not in state.hands[me]]
        rng.shuffle(unseen)
        for seat, held in enumerate(hidden["held"]):
            if seat != me:
                state.hands[seat] += [unseen.pop() for _ in range(held)]
        state.reserve += sorted(unseen)
    return state
