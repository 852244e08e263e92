"""All that a bot is given."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pondside.core.game import Game
    from pondside.core.state import State


class Perspective:
    """A game as one seat knows it. It pickles, and holds nothing but the game, the view and the moves."""

    def __init__(self, game: Game, seat: int, view: Any, legal_actions: list[int]) -> None:
        self.game = game
        self.seat = seat
        self.view = view
        self.legal_actions = legal_actions

    def sample(self, rng: Random) -> State:
        """A full state that this seat can't tell from the true one. Others' sealed choices are open again."""
        return self.game.sample(self.view, rng)
