"""The things that are still to happen in a round. They wait in `Position.pending`."""

from enum import Enum
from typing import Final

from pondside.core.native import mypyc_attr
from pondside.games.top_frog.cards.effects import Effect
from pondside.games.top_frog.cards.model import NO_CARD

NO_EFFECT: Final = Effect("")
NO_STACK: Final = -1
NO_RIVAL: Final = -1


class Step(Enum):
    # These happen by themselves.
    EFFECT = "effect"
    AFTER_LEAP = "after_leap"
    REST = "rest"
    CHECK_HANDS = "check_hands"
    # These wait for their seat, or for chance.
    QUESTION = "question"
    REGAIN_REST = "regain_rest"
    REGAIN_CATCH = "regain_catch"
    SETTLE = "settle"
    STACK_PLAYED = "stack_played"
    PEEK = "peek"


@mypyc_attr(serializable=True)
class Task:
    """It never changes once made, so clones of a state share it."""

    def __init__(
        self,
        step: Step,
        seat: int,
        effect: Effect = NO_EFFECT,
        stack: int = NO_STACK,
        rival: int = NO_RIVAL,
        answers: tuple[int, ...] = (),
        waiting: int = NO_CARD,
    ) -> None:
        self.step = step
        self.seat = seat
        self.effect = effect
        self.stack = stack
        """The stack of the frog whose effect it is."""
        self.rival = rival
        """The rival whose catch set the effect off."""
        self.answers = answers
        """The actions with which the effect's questions have been answered so far."""
        self.waiting = waiting
        """Another card that the seat has yet to settle, and returns to after this one."""

    def asking(self, answers: tuple[int, ...]) -> "Task":
        return Task(Step.QUESTION, self.seat, self.effect, self.stack, self.rival, answers)

    def for_part(self, part: Effect) -> "Task":
        return Task(Step.EFFECT, self.seat, part, self.stack, self.rival)

    def settles(self) -> bool:
        return self.step is Step.SETTLE or self.step is Step.STACK_PLAYED

    def regains(self) -> bool:
        return self.step is Step.REGAIN_REST or self.step is Step.REGAIN_CATCH
