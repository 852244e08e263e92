"""The bot levels. They know no game by name, and see only a `Perspective`."""

from abc import abstractmethod
from random import Random
from typing import ClassVar, Final

from pondside.core.bot import Bot
from pondside.core.errors import not_one_of
from pondside.core.game import Game
from pondside.core.perspective import Perspective


class Level(Bot):
    """A built-in bot. Equal seeds and equal perspectives give equal moves."""

    summary: ClassVar[str]
    reaction_ms: ClassVar[int]
    """Its median time in a live race."""

    def __init__(self, game: Game, rng: Random) -> None:
        self._strategy = game.strategy()
        self._rng = rng

    def choose(self, seen: Perspective) -> int:
        legal = seen.legal_actions
        if not legal:
            raise ValueError(f"seat {seen.seat} isn't due, so there is nothing to choose")
        return legal[0] if len(legal) == 1 else self._decide(seen)

    @abstractmethod
    def _decide(self, seen: Perspective) -> int:
        """Choose among two or more legal actions."""


class RandomBot(Level):
    summary = "plays any legal move"
    reaction_ms = 1200

    def _decide(self, seen: Perspective) -> int:
        return self._rng.choice(seen.legal_actions)


class NormalBot(Level):
    summary = "plays sensibly"
    reaction_ms = 700

    def _decide(self, seen: Perspective) -> int:
        return self._strategy.choose(seen, self._rng)


LEVELS: Final[dict[str, type[Level]]] = {"random": RandomBot, "normal": NormalBot}

NAMES: Final = ("Lily", "Moss", "Reed", "Puddle", "Bramble", "Fern")
"""What bots are called at a table."""


def make_bot(name: str, game: Game, seed: int | str | None = None) -> Bot:
    """A bot by its level's name. Without a seed it plays differently each time."""
    if name not in LEVELS:
        raise ValueError(not_one_of("bot", name, LEVELS))
    return LEVELS[name](game, Random(seed))
