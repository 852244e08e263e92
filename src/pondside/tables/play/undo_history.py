"""The latest steps of a game, back to the last one that showed anybody something new."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from pondside.core.events import Event
from pondside.core.state import State

LONGEST: Final = 32


class UndoStep(NamedTuple):
    """A seat's step, with what it takes to undo it."""

    seat: int
    action: int
    decision: str
    before: State
    log: Sequence[Event]

    @property
    def is_sealed(self) -> bool:
        return bool(self.log) and all(event.public is None for event in self.log)


class UndoHistory:
    def __init__(self) -> None:
        self.steps: list[UndoStep] = []

    def add(self, made: UndoStep, after: State) -> None:
        revealing = after.game.revealing_events
        told = [event.public["type"] for event in made.log if event.public is not None]
        if after.is_over() or made.before.race() or any(revealing is None or kind in revealing for kind in told):
            self.steps = []
        else:
            self.steps = [*self.steps[1 - LONGEST :], made]

    def sealed_by(self, seat: int) -> list[UndoStep]:
        """The seat's sealed choice, and the others' that came after it. Empty if it has none."""
        for back, made in enumerate(reversed(self.steps), 1):
            if not made.is_sealed:
                break
            if made.seat == seat:
                return self.steps[-back:]
        return []

    def played_by(self, seat: int) -> list[UndoStep]:
        """The seat's last move, unless another seat has acted since.

        A step of which nothing is told, such as the end of a turn, belongs to the move before it.
        """
        for back, made in enumerate(reversed(self.steps), 1):
            if made.seat != seat:
                break
            if made.log:
                return self.steps[-back:]
        return []
