"""Top Frog for the master's search.

The policy makes this round's sealed choices. `normal`, which is many times quicker, plays on. The value
and the expert's win model then judge the position together, since they err in different ways.
"""

from random import Random
from typing import Final, cast

from pondside.core.bot import SearchProblem
from pondside.core.dice import Dice
from pondside.core.learning import LearnedPolicy, drawn, shares
from pondside.core.perspective import Perspective
from pondside.core.state import State
from pondside.games.top_frog.bot.inference import Worlds
from pondside.games.top_frog.bot.policy import Policy
from pondside.games.top_frog.bot.search import play_on
from pondside.games.top_frog.bot.win_chance import WinModel
from pondside.games.top_frog.rules.phases import Phase
from pondside.games.top_frog.rules.pieces import NO_ACTION
from pondside.games.top_frog.rules.state import TopFrogState

SELECTION_ROUNDS: Final = 2
"""How many rounds a try plays, this one included. A third was no stronger, and one alone was weaker."""
DECISION_ROUNDS: Final = 1
PLAIN_RIVALS: Final = 4
"""In one world of so many, the rivals choose as `normal` would."""
UNSURE: Final = 1.5
"""Otherwise their choices are drawn from the policy's scores divided by this, since they don't think as it does."""
FEWEST_CANDIDATES: Final = 3
RARE: Final = 0.03
"""Beyond those, a move that the policy makes less often than this isn't a candidate."""
STRIDES: Final[tuple[float, ...]] = (0.6180339887, 0.4142135624, 0.7320508076, 0.3027756377, 0.1622776602, 0.6457513111)
"""From world to world, each seat's luck moves on by one of these. That covers its choices more evenly than dice."""


class GuidedProblem(SearchProblem):
    def __init__(
        self, seen: Perspective, rng: Random, learned: LearnedPolicy, policy: Policy, win_model: WinModel
    ) -> None:
        state, seat = cast(TopFrogState, seen.sample(rng)), seen.seat
        moves = learned.problem.moves(state, seat)
        odds = shares(learned.scores(state, seat, moves), 1.0)
        order = sorted(range(len(moves)), key=lambda place: -odds[place])
        super().__init__(seen, moves[order[0]])
        self._candidates = [moves[at] for rank, at in enumerate(order) if rank < FEWEST_CANDIDATES or odds[at] >= RARE]
        self._learned = learned
        self._policy = policy
        self._win_model = win_model
        self._dealt = 0
        self._worlds = Worlds(seen, state, policy.card_values(state, seat).context)
        self._fractions = [rng.random() for _ in state.players]
        self._mixes: dict[tuple[int, ...], tuple[list[int], list[float]]] = {}
        """Moves and their odds, by seat, lily pad and the spends so far. Nothing else differs between the worlds."""

    def budget(self) -> int:
        return self._learned.problem.worlds

    def candidates(self) -> list[int]:
        return self._candidates

    def world(self, rng: Random) -> State:
        self._dealt += 1
        self._fractions = [(fraction + STRIDES[seat]) % 1.0 for seat, fraction in enumerate(self._fractions)]
        return self._worlds.deal(rng)

    def playout(self, world: State, action: int, luck: int) -> float:
        state, seat = cast(TopFrogState, world).clone(), self.seen.seat
        if state.phase is Phase.SELECT:
            until = state.round + SELECTION_ROUNDS
            self._select(state, action, luck)
        else:
            until = state.round + DECISION_ROUNDS
            state.apply_unchecked(seat, action, None)
        play_on(state, self._policy, until, luck)
        if state.is_over():
            return state.returns()[seat]
        return (self._learned.chances(state)[seat] + self._win_model.chances(state)[seat]) / 2

    def _select(self, state: TopFrogState, action: int, luck: int) -> None:
        """Make this round's sealed choices. A spend hands them back, and the seat then chooses by the policy too."""
        seat, seats, start = self.seen.seat, len(state.players), state.round
        for player in state.players:
            player.choice = NO_ACTION
        spends: list[int] = []
        while True:
            state.apply_unchecked(seat, action, None)
            if state.config.actions.acts[action].verb == "spend":
                spends += [seat, action]
            if state.pending or state.phase is not Phase.SELECT or state.round > start:
                return
            seat = luck % seats
            while not state.is_due(seat):
                seat = (seat + 1) % seats
            action = self._selection(state, seat, spends, luck)

    def _selection(self, state: TopFrogState, seat: int, spends: list[int], luck: int) -> int:
        is_own = seat == self.seen.seat
        if not is_own and self._dealt % PLAIN_RIVALS == 0:
            return self._policy.choose(state, seat, Dice(luck + seat))
        key = (seat, state.players[seat].pad, *spends)
        if key not in self._mixes:
            problem = self._learned.problem
            moves = problem.moves(state, seat)
            scores = self._learned.scores(state, seat, moves)
            self._mixes[key] = moves, shares(scores, problem.temperature if is_own else UNSURE)
        moves, odds = self._mixes[key]
        return moves[drawn(odds, self._fractions[seat])]
