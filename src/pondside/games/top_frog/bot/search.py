"""Top Frog for the search: `normal` plays a few rounds on, and then the win model judges the position."""

from random import Random
from typing import Final, cast

from pondside.core.dice import Dice
from pondside.core.notation import CHANCE
from pondside.core.perspective import Perspective
from pondside.core.sealed import SealedProblem
from pondside.core.state import NOBODY, State
from pondside.games.top_frog.bot.inference import Worlds
from pondside.games.top_frog.bot.policy import Policy
from pondside.games.top_frog.bot.selection_value import SelectionValues
from pondside.games.top_frog.bot.win_chance import WinModel
from pondside.games.top_frog.rules.legal import selections
from pondside.games.top_frog.rules.phases import Phase
from pondside.games.top_frog.rules.state import TopFrogState

WORLDS: Final = 100
SELECTION_ROUNDS: Final = 3
"""How many rounds a try plays, this one included, before the win model judges it."""
DECISION_ROUNDS: Final = 2
FAR_BEHIND: Final = 4.0
"""A selection that `normal` puts so many points below its best isn't searched, unless it is a Catch or a Rest."""


class TopFrogProblem(SealedProblem):
    def __init__(self, seen: Perspective, rng: Random, policy: Policy, win_model: WinModel) -> None:
        state = cast(TopFrogState, seen.sample(rng))
        super().__init__(seen, policy.choose(state, seen.seat, Dice(rng.getrandbits(32))))
        self._state = state
        self._seat = seen.seat
        self._policy = policy
        self._win_model = win_model
        self._others = [seat for seat in range(len(state.players)) if seat != seen.seat]
        self._worlds = Worlds(seen, state, policy.card_values(state, seen.seat).context)

    def budget(self) -> int:
        return WORLDS

    def required_margin(self) -> float:
        return 1.0

    def candidates(self) -> list[int]:
        if self._state.phase is not Phase.SELECT:
            return self.seen.legal_actions
        promising = self._promising(self._seat, self.seen.legal_actions)
        return promising if self.default_action in promising else [*promising, self.default_action]

    def rivals(self) -> list[int]:
        """Those on the seat's space, who can spoil its Catch; failing them, all who might come."""
        return (self._state.company(self._seat) or self._others) if self._state.phase is Phase.SELECT else []

    def options(self, rival: int) -> list[int]:
        """A rival's open discard pile tells its hand. A spend is no option: it would be seen, and answered."""
        return self._promising(rival, selections(self._state, self._state.players[rival]))

    def _promising(self, seat: int, actions: list[int]) -> list[int]:
        weigher = SelectionValues(self._state, self._policy.card_values(self._state, seat))
        acts = self._state.config.actions.acts
        values = [weigher.weigh(acts[action]) for action in actions]
        least = max(values) - FAR_BEHIND
        return [
            action for n, action in enumerate(actions) if values[n] >= least or acts[action].kind in ("catch", "rest")
        ]

    def world(self, rng: Random) -> State:
        return self._worlds.deal(rng)

    def playout(self, world: State, action: int, luck: int) -> float:
        return self.outcome(world, {self._seat: action}, luck)[self._seat]

    def outcome(self, world: State, choices: dict[int, int], luck: int) -> list[float]:
        """The seat's own move comes last, since a spend hands the others' choices back to them."""
        state = cast(TopFrogState, world).clone()
        for seat, action in choices.items():
            if seat != self._seat:
                state.apply_unchecked(seat, action, None)
        if self._seat in choices:
            state.apply_unchecked(self._seat, choices[self._seat], None)
        rounds = SELECTION_ROUNDS if self._state.phase is Phase.SELECT else DECISION_ROUNDS
        play_on(state, self._policy, self._state.round + rounds, luck)
        return self._win_model.chances(state)


def play_on(state: TopFrogState, policy: Policy, until: int, luck: int) -> None:
    """Play as `normal` until a round begins.

    The deck, and each seat in each round, have their own dice, so that tries with equal luck stay alike.
    It pays to be first to spend a gnat, so luck also says from which seat the asking goes round.
    """
    deck, seats = Dice(luck), len(state.players)
    first = int(deck.below(seats))
    while state.round < until:
        actor = state.first_due()
        if actor == NOBODY:
            return
        if actor == CHANCE:
            action = state.random_outcome(deck)
        else:
            actor = first
            while not state.is_due(actor):
                actor = (actor + 1) % seats
            action = policy.choose(state, actor, Dice(luck + state.round * seats + actor + 1))
        state.apply_unchecked(actor, action, None)
