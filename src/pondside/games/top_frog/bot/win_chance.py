"""Each seat's chance of winning from the start of a round, fitted to how games between `normal` bots went on."""

from math import exp, sqrt
from typing import Final

from pondside.games.top_frog.bot.card_value import points, rounds_left
from pondside.games.top_frog.bot.policy import Policy
from pondside.games.top_frog.bot.selection_value import SelectionValues, among
from pondside.games.top_frog.cards.model import BASIC_CARDS
from pondside.games.top_frog.rules.state import TopFrogState

FEATURES: Final = (
    *("points", "room", "hat_hope", "pad_hope", "power", "held_frog", "open_stacks"),
    *("best_move", "catch_in_hand", "rest_in_hand", "leaps_in_hand", "purple_catches", "purple_others", "can_spend"),
)


def features(policy: Policy, state: TopFrogState, seat: int) -> list[float]:
    """The figures that predict a seat's final score, in the order of `FEATURES`."""
    player, lookups, card_values = state.players[seat], state.lookups, policy.card_values(state, seat)
    room = hat_hope = pad_hope = power = 0.0
    for stack_value in card_values.stack_values:
        room += stack_value.room
        hat_hope += stack_value.hat_hope
        pad_hope += stack_value.pad_hope
        power += stack_value.power
    selections = SelectionValues(state, card_values)
    purple, time = 0, card_values.context.time
    for card in range(len(BASIC_CARDS), len(player.hand)):
        purple += player.hand[card] + player.discards[card]
    catches = among(player.hand, lookups.catches)
    purple_catches = catches + among(player.discards, lookups.catches) - 1
    return [
        float(player.gnats + points(card_values.stack_values)),
        room,
        hat_hope,
        pad_hope,
        power,
        card_values.holding(player.held),
        card_values.context.hat_chance * len(player.open_stacks()),
        selections.best(),
        float(catches > 0),
        selections.future * float(among(player.hand, lookups.rests) > 0),
        selections.future * among(player.hand, lookups.leaps),
        time * purple_catches,
        time * (purple - purple_catches),
        float(player.gnats > 0),
    ]


class WinModel:
    def __init__(self, policy: Policy, fitted: dict[str, float]) -> None:
        self._policy = policy
        self._coefficients = [fitted[feature] for feature in FEATURES]
        self._variance = fitted["variance"]
        self._variance_per_round = fitted["variance_per_round"]

    def chances(self, state: TopFrogState) -> list[float]:
        """A lead in the expected final scores counts for more, the fewer rounds are left. Reads every lily pad."""
        if state.is_over():
            return state.returns()
        spread = sqrt(self._variance + self._variance_per_round * rounds_left(state))
        scores = [self._expected(state, seat) / spread for seat in range(len(state.players))]
        best, whole = max(scores), 0.0
        strengths = [exp(score - best) for score in scores]
        for share in strengths:
            whole += share
        return [share / whole for share in strengths]

    def _expected(self, state: TopFrogState, seat: int) -> float:
        score = 0.0
        for n, feature in enumerate(features(self._policy, state, seat)):
            score += self._coefficients[n] * feature
        return score
