"""The latest steps of a game, back to the last one that showed anybody something new."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from pondside.core.events import Event
from pondside.core.state import State

LONGEST: Final = 32
SHOWING: Final = {"king_toad": (), "toad": ("declared",), "top_frog": ("revealed",)}
"""For each game, the events that tell a secret with no card being turned. A verdict on a toad is one: it would count
the spots for a player whose counter is off. In a game that isn't listed, only a sealed choice can be taken back."""


class Made(NamedTuple):
    """A seat's step, with what it takes to undo it."""

    seat: int
    action: int
    decision: str
    before: State
    log: Sequence[Event]

    @property
    def is_sealed(self) -> bool:
        return bool(self.log) and all(event.public is None for event in self.log)


class Trail:
    def __init__(self) -> None:
        self.steps: list[Made] = []

    def add(self, made: Made, after: State) -> None:
        showing = SHOWING.get(after.game.name)
        told = [event.public["type"] for event in made.log if event.public is not None]
        if after.is_over() or made.before.race() or any(showing is None or kind in showing for kind in told):
            self.steps = []
        else:
            self.steps = [*self.steps[1 - LONGEST :], made]

    def sealed_by(self, seat: int) -> list[Made]:
        """The seat's sealed choice, and the others' that came after it. Empty if it has none."""
        for back, made in enumerate(reversed(self.steps), 1):
            if not made.is_sealed:
                break
            if made.seat == seat:
                return self.steps[-back:]
        return []

    def played_by(self, seat: int) -> list[Made]:
        """The seat's last move, unless another seat has acted since.

        A step of which nothing is told, such as the end of a turn, belongs to the move before it.
        """
        for back, made in enumerate(reversed(self.steps), 1):
            if made.seat != seat:
                break
            if made.log:
                return self.steps[-back:]
        return []
