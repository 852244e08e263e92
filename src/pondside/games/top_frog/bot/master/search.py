"""Top Frog for the master's search.

The policy makes this round's sealed choices. `normal`, which is several times quicker, plays a few rounds on. The value
and the expert's win model then judge the position together, since they err in different ways.
"""

from random import Random
from typing import Final, cast

from pondside.core.bot import SearchProblem
from pondside.core.dice import Dice
from pondside.core.learning import LearnedPolicy, shares
from pondside.core.notation import CHANCE
from pondside.core.perspective import Perspective
from pondside.core.state import NOBODY, State
from pondside.games.top_frog.bot.inference import Worlds
from pondside.games.top_frog.bot.policy import Policy
from pondside.games.top_frog.bot.search import DECISION_ROUNDS, SELECTION_ROUNDS
from pondside.games.top_frog.bot.win_chance import WinModel
from pondside.games.top_frog.rules.phases import Phase
from pondside.games.top_frog.rules.state import TopFrogState

PLAIN_RIVALS: Final = 4
"""In one world of so many, the rivals choose as `normal` would."""
FEWEST_CANDIDATES: Final = 3
RARE: Final = 0.03
"""Beyond those, a move that the policy makes less often than this isn't a candidate."""
STRIDES: Final[tuple[float, ...]] = (0.6180339887, 0.4142135624, 0.7320508076, 0.3027756377, 0.1622776602, 0.6457513111)
"""From world to world, each rival's luck moves on by one of these. That covers its choices more evenly than dice."""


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
        self._spends: dict[int, int] = {}
        """In the latest world, what each rival who would spend a gnat would spend it on."""
        self._latest: State | None = None

    def budget(self) -> int:
        return self._learned.problem.worlds

    def candidates(self) -> list[int]:
        return self._candidates

    def world(self, rng: Random) -> State:
        """The rivals' sealed choices are made here, once for all the moves that are tried."""
        world = self._worlds.deal(rng)
        self._latest, self._spends, self._dealt = world, {}, self._dealt + 1
        if world.phase is Phase.SELECT:
            for rival in range(len(world.players)):
                if rival != self.seen.seat:
                    self._fractions[rival] = (self._fractions[rival] + STRIDES[rival]) % 1.0
                    action = self._selection(world, rival, Dice(rng.getrandbits(32)))
                    if world.config.actions.acts[action].verb == "spend":
                        self._spends[rival] = action
                    else:
                        world.apply_unchecked(rival, action, None)
        return world

    def _selection(self, state: TopFrogState, seat: int, dice: Dice) -> int:
        """A choice in the round that is being searched."""
        if seat == self.seen.seat:
            return self._learned.choose(state, seat, dice)
        if self._dealt % PLAIN_RIVALS == 0:
            return self._policy.choose(state, seat, dice)
        return self._learned.choose_at(state, seat, self._fractions[seat])

    def playout(self, world: State, action: int, luck: int) -> float:
        """The deck, and each seat in each round, have their own dice, so that tries with equal luck stay alike."""
        state = cast(TopFrogState, world).clone()
        deck, seats, start = Dice(luck), len(state.players), state.round
        until = start + (SELECTION_ROUNDS if state.phase is Phase.SELECT else DECISION_ROUNDS)
        first = int(deck.below(seats))
        spends = self._spends if world is self._latest and state.config.actions.acts[action].verb != "spend" else {}
        state.apply_unchecked(self.seen.seat, action, None)
        if spends:
            spender = min(spends, key=lambda rival: (rival - first) % seats)
            state.apply_unchecked(spender, spends[spender], None)
        while state.round < until and (actor := state.first_due()) != NOBODY:
            if actor == CHANCE:
                action = state.random_outcome(deck)
            else:
                actor = first
                while not state.is_due(actor):
                    actor = (actor + 1) % seats
                dice = Dice(luck + state.round * seats + actor + 1)
                if state.round == start and state.phase is Phase.SELECT:  # a spend has handed the choices back
                    action = self._selection(state, actor, dice)
                else:
                    action = self._policy.choose(state, actor, dice)
            state.apply_unchecked(actor, action, None)
        if state.is_over():
            return state.returns()[self.seen.seat]
        return (self._learned.chances(state)[self.seen.seat] + self._win_model.chances(state)[self.seen.seat]) / 2
