"""Each seat's chance of winning from the start of a round, fitted to how games between `normal` bots went on."""

from math import exp, sqrt
from typing import Final

from pondside.games.top_frog.bot.card_value import points, rounds_left
from pondside.games.top_frog.bot.policy import Policy
from pondside.games.top_frog.bot.selection_value import NEVER, Scales, among
from pondside.games.top_frog.cards.model import BASIC_CARDS
from pondside.games.top_frog.rules.state import TopFrogState

SIGNS: Final = (
    *("points", "room", "hat_hope", "pad_hope", "power", "held_frog", "open_stacks"),
    *("best_move", "catch_in_hand", "rest_in_hand", "leaps_in_hand", "purple_catches", "purple_others", "can_spend"),
)


def signs(policy: Policy, state: TopFrogState, seat: int) -> list[float]:
    """What tells of a seat's final score, in the order of `SIGNS`."""
    player, index, appraiser = state.players[seat], state.index, policy.appraiser(state, seat)
    room = hat_hope = pad_hope = power = 0.0
    for prospect in appraiser.prospects:
        room += prospect.room
        hat_hope += prospect.hat_hope
        pad_hope += prospect.pad_hope
        power += prospect.power
    scales, best_move = Scales(state, appraiser), NEVER
    for action in state.seat_actions(seat):
        worth = scales.weigh(state.box.actions.acts[action])
        best_move = worth if worth > best_move else best_move
    purple, time = 0, appraiser.setting.time
    for card in range(len(BASIC_CARDS), len(player.hand)):
        purple += player.hand[card] + player.discards[card]
    catches = among(player.hand, index.catches)
    purple_catches = catches + among(player.discards, index.catches) - 1
    return [
        float(player.gnats + points(appraiser.prospects)),
        room,
        hat_hope,
        pad_hope,
        power,
        appraiser.holding(player.held),
        appraiser.setting.hat_odds * len(player.open_stacks()),
        best_move,
        float(catches > 0),
        scales.future * float(among(player.hand, index.rests) > 0),
        scales.future * among(player.hand, index.leaps),
        time * purple_catches,
        time * (purple - purple_catches),
        float(player.gnats > 0),
    ]


class Outlook:
    def __init__(self, policy: Policy, fitted: dict[str, float]) -> None:
        self._policy = policy
        self._worths = [fitted[sign] for sign in SIGNS]
        self._doubt = fitted["doubt"]
        self._doubt_a_round = fitted["doubt_a_round"]

    def chances(self, state: TopFrogState) -> list[float]:
        """A lead in the expected final scores counts for more, the fewer rounds are left. Reads every lily pad."""
        if state.is_over():
            return state.returns()
        spread = sqrt(self._doubt + self._doubt_a_round * rounds_left(state))
        scores = [self._expected(state, seat) / spread for seat in range(len(state.players))]
        best, whole = max(scores), 0.0
        odds = [exp(score - best) for score in scores]
        for share in odds:
            whole += share
        return [share / whole for share in odds]

    def _expected(self, state: TopFrogState, seat: int) -> float:
        score = 0.0
        for n, sign in enumerate(signs(self._policy, state, seat)):
            score += self._worths[n] * sign
        return score
