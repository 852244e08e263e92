"""Who chooses moves."""

from abc import ABC, abstractmethod
from random import Random

from pondside.core.perspective import Perspective


class Bot(ABC):
    """Plays one seat from what that seat may know."""

    @abstractmethod
    def choose(self, seen: Perspective) -> int:
        """One of `seen.legal_actions`."""


class Strategy(ABC):
    """A game's own know-how, through which bots play it without knowing it by name."""

    @abstractmethod
    def choose(self, seen: Perspective, rng: Random) -> int:
        """A sound move, found at once, where the seat has two or more."""
