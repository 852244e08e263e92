"""Who chooses moves."""

from __future__ import annotations

from abc import ABC, abstractmethod
from random import Random
from typing import Final

from pondside.core.chance import pick
from pondside.core.learning import LearnedPolicy, LearningProblem
from pondside.core.native import mypyc_attr
from pondside.core.notation import CHANCE
from pondside.core.perspective import Perspective
from pondside.core.state import State
from pondside.i18n import say

RANDOM_MOVES: Final = 0.3
"""How often a beginner moves at random, in a game that describes no mistakes of its own."""
PLAYOUT_STEPS: Final = 400


@mypyc_attr(native_class=False)
class Bot(ABC):
    """Plays one seat from what that seat may know."""

    @abstractmethod
    def choose(self, seen: Perspective) -> int:
        """One of `seen.legal_actions`."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Strategy(ABC):
    """How to play one game. Through it, the bots play a game without knowing its name. Only `choose` is required."""

    @abstractmethod
    def choose(self, seen: Perspective, rng: Random) -> int:
        """A sound move, found at once, where the seat has two or more."""

    def easy(self, seen: Perspective, rng: Random) -> int:
        """A beginner's move, where the seat has two or more."""
        return rng.choice(seen.legal_actions) if rng.random() < RANDOM_MOVES else self.choose(seen, rng)

    def search_problem(self, seen: Perspective, rng: Random) -> SearchProblem:
        """This decision, made ready for search."""
        return SearchProblem(seen, self.choose(seen, rng) if len(seen.legal_actions) > 1 else seen.legal_actions[0])

    def learning_problem(self) -> LearningProblem | None:
        """The game as numbers for `master` to learn from. Without them, `master` plays as `expert` does."""
        return None

    def guided_problem(self, seen: Perspective, rng: Random, learned: LearnedPolicy) -> SearchProblem:
        """This decision, made ready for the master's search. A game may have the network play and judge the tries."""
        return self.search_problem(seen, rng)

    def reason(self, seen: Perspective, action: int) -> str:
        """One true, specific sentence about a legal move, said to the seat, with no full stop."""
        moves = len(seen.legal_actions)
        return say("coach-only-move") if moves == 1 else say("coach-one-of-moves", moves=moves)


@mypyc_attr(allow_interpreted_subclasses=True)
class SearchProblem:
    """One decision, prepared for the search. A game's subclass reads the view once, and then serves many playouts."""

    def __init__(self, seen: Perspective, default_action: int) -> None:
        self.seen = seen
        self.default_action = default_action
        """The move to make unless the search finds a better one."""

    def budget(self) -> int:
        """How many worlds `expert` tries."""
        return 8

    def required_margin(self) -> float:
        """By how many standard errors a move must beat the default action to replace it."""
        return 2.0

    def candidates(self) -> list[int]:
        """The legal moves that are worth searching. The default action is one of them."""
        return self.seen.legal_actions

    def world(self, rng: Random) -> State:
        """A state that fits the perspective. States that explain the others' play are drawn more often."""
        return self.seen.sample(rng)

    def playout(self, world: State, action: int, luck: int) -> float:
        """The seat's chance of winning the whole game after any legal move, judged from one try.

        The world is left as it was. Every move is tried with the same `luck`, a seed of 32 bits. That cancels much
        of the noise, so fewer tries are needed to tell the moves apart.
        """
        state, rng = world.clone(), Random(luck)
        state.apply_unchecked(self.seen.seat, action)
        for _ in range(PLAYOUT_STEPS):
            due = state.to_act()
            if not due:
                return state.returns()[self.seen.seat]
            actor = due[0]
            state.apply_unchecked(actor, pick(state, rng) if actor == CHANCE else rng.choice(state.seat_actions(actor)))
        return 1 / state.game.players
