"""The bot levels. They know no game by name, and see only a `Perspective`."""

from abc import abstractmethod
from random import Random
from typing import Any, ClassVar, Final

from pondside.bots import master, mixing
from pondside.bots.own import load_bot
from pondside.bots.search import Hurry, decide
from pondside.bots.weights import learned_policy
from pondside.core.bot import Bot
from pondside.core.errors import not_one_of
from pondside.core.game import Game
from pondside.core.perspective import Perspective
from pondside.core.sealed import SealedProblem
from pondside.core.state import State


class Level(Bot):
    """A built-in bot. Equal seeds and equal perspectives give equal moves."""

    reaction_ms: ClassVar[int]
    """Its median time in a live race."""

    def __init__(self, game: Game, rng: Random) -> None:
        self._take_up(game)
        self._rng = rng

    def _take_up(self, game: Game) -> None:
        self._game, self._strategy = game, game.strategy()

    def choose(self, seen: Perspective) -> int:
        if isinstance(seen, State) or not hasattr(seen, "view"):
            given = "the state, which holds secrets" if isinstance(seen, State) else type(seen).__name__
            raise TypeError(
                f"choose wants a Perspective, not {given}. Pass state.perspective(seat),"
                " or in OpenSpiel state.engine.perspective(player)"
            )
        legal = seen.legal_actions
        if not legal:
            raise ValueError(f"seat {seen.seat} isn't due, so there is nothing to choose")
        if seen.game is not self._game:  # a strategy may be made for one player count and one card set
            self._take_up(seen.game)
        return legal[0] if len(legal) == 1 else self._decide(seen)

    @abstractmethod
    def _decide(self, seen: Perspective) -> int:
        """Choose among two or more legal actions."""

    def __getstate__(self) -> dict[str, Any]:
        """A compiled strategy may not pickle, and holds nothing that bears on a move."""
        return {name: value for name, value in vars(self).items() if name not in ("_strategy", "_learned")}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._take_up(self._game)


class RandomBot(Level):
    reaction_ms = 1200

    def _decide(self, seen: Perspective) -> int:
        return self._rng.choice(seen.legal_actions)


class EasyBot(Level):
    reaction_ms = 1500

    def _decide(self, seen: Perspective) -> int:
        return self._strategy.easy(seen, self._rng)


class NormalBot(Level):
    reaction_ms = 700

    def _decide(self, seen: Perspective) -> int:
        return self._strategy.choose(seen, self._rng)


class ExpertBot(Level):
    reaction_ms = 500

    def __init__(self, game: Game, rng: Random, iterations: int | None = None, hurry: Hurry | None = None) -> None:
        super().__init__(game, rng)
        self._iterations = iterations
        self._hurry = hurry

    def _decide(self, seen: Perspective) -> int:
        problem = self._strategy.search_problem(seen, self._rng)
        if isinstance(problem, SealedProblem) and problem.rivals():
            return mixing.draw(problem, self._rng, self._iterations, self._hurry)
        return decide(problem, self._rng, self._iterations, self._hurry)


class MasterBot(ExpertBot):
    reaction_ms = 450

    def __init__(
        self,
        game: Game,
        rng: Random,
        iterations: int | None = None,
        hurry: Hurry | None = None,
        weights: str | None = None,
    ) -> None:
        self._weights = weights
        super().__init__(game, rng, iterations, hurry)

    def _take_up(self, game: Game) -> None:
        super()._take_up(game)
        self._learned = learned_policy(game, self._strategy, self._weights)

    def _decide(self, seen: Perspective) -> int:
        if self._learned is not None:
            return master.decide(seen, self._strategy, self._learned, self._rng, self._iterations, self._hurry)
        return self._strategy.choose(seen, self._rng) if self._iterations == 0 else super()._decide(seen)


LEVELS: Final[dict[str, type[Level]]] = {
    "random": RandomBot,
    "easy": EasyBot,
    "normal": NormalBot,
    "expert": ExpertBot,
    "master": MasterBot,
}

AT_ONCE: Final = {"expert": "normal", "master": "master:0"}
"""For each level that searches, the bot that moves for it when there is no time."""

BOT_NAMES: Final = f"{', '.join(LEVELS)}, expert:N, master:N, master@FILE or module:Class"
"""What `make_bot` takes."""

NAMES: Final = ("Lily", "Moss", "Reed", "Puddle", "Bramble", "Fern")
"""What bots are called at a table."""

MAX_ITERATIONS: Final = master.MAX_ITERATIONS


def make_bot(name: str, game: Game, seed: int | str | None = None, hurry: Hurry | None = None) -> Bot:
    """A bot by its level's name, as `expert:N` or `master:N`, or as `module:Class`. A master's name may end in `@FILE`.

    Without a seed it plays differently each time. An expert or a master asks `hurry` as it searches, and moves as soon
    as the answer is true.
    """
    if not isinstance(name, str):
        raise ValueError(not_one_of("bot", name, LEVELS))
    if parts := master.master_name(name):
        return MasterBot(game, Random(seed), parts.worlds, hurry, parts.weights)
    level, colon, budget = name.partition(":")
    if level == "expert":
        return ExpertBot(game, Random(seed), master.named_worlds(level, budget, 1) if colon else None, hurry)
    if colon and level not in LEVELS:
        return load_bot(name, game, seed)
    if name not in LEVELS:
        raise ValueError(not_one_of("bot", name, LEVELS))
    return LEVELS[name](game, Random(seed))


def level_of(name: str) -> str:
    """A bot's name without its budget or its weights. For a user's own bot, that is its module."""
    return name.partition("@")[0].partition(":")[0]
