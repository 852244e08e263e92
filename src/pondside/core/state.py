"""A game in progress."""

from __future__ import annotations

from abc import ABC, abstractmethod
from numbers import Integral
from typing import TYPE_CHECKING, Any, Final, NamedTuple, Self, SupportsIndex

from pondside.core.dice import Dice
from pondside.core.errors import IllegalAction, shown
from pondside.core.events import Log
from pondside.core.native import i64, mypyc_attr
from pondside.core.notation import CHANCE
from pondside.core.options import whole_number
from pondside.core.perspective import Perspective
from pondside.core.picture import plain
from pondside.core.words import Voice

if TYPE_CHECKING:
    from pondside.core.game import Game

NOBODY: Final = -2
"""What `State.first_due` gives when the game is over."""


class Race(NamedTuple):
    """Sealed choices that a live table settles by reaction time. A lot picks among those who `go`."""

    go: int
    stay: int
    beats: int
    """How many counts lead up to the start signal."""


@mypyc_attr(allow_interpreted_subclasses=True)
class State(ABC):
    """A position. It holds no random generator, no deck order and no history."""

    def __init__(self, game: Game) -> None:
        self.game = game

    # What a game's rules supply.

    @abstractmethod
    def to_act(self) -> tuple[int, ...]:
        """The seats that are due, ascending; or `(CHANCE,)`; or `()` when the game is over."""

    @abstractmethod
    def seat_actions(self, seat: int) -> list[int]:
        """The ascending legal actions of a seat that is known to be due."""

    @abstractmethod
    def chance_weights(self) -> list[tuple[int, int]]:
        """When chance is known to be due: each outcome, ascending, with its number of ways to happen."""

    @abstractmethod
    def chance_purpose(self) -> str:
        """What the due chance is for, such as one shuffle. Seeded play keeps a random stream for each."""

    @abstractmethod
    def apply_unchecked(self, actor: int, action: int, log: Log = None) -> None:
        """`apply` for an action that is known to be legal. Anything else corrupts the state."""

    @abstractmethod
    def winners(self) -> list[int]:
        """The seats that won, or none while the game goes on."""

    @abstractmethod
    def clone(self) -> Self:
        """An independent copy."""

    def race(self) -> Race | None:
        """The race that the due seats are answering, if they are."""
        return None

    def is_eliminated(self, seat: int) -> bool:
        """Whether this seat has lost for good, and will not be due again."""
        return False

    # What a game may answer more quickly, with the same result.

    def first_due(self) -> int:
        """The first of `to_act`, or `NOBODY`."""
        due = self.to_act()
        return due[0] if due else NOBODY

    def is_due(self, actor: int) -> bool:
        return actor in self.to_act()

    def allows(self, actor: int, action: int) -> bool:
        """Whether an action, which may be any whole number, is legal for an actor that is known to be due."""
        return action in self._actions(actor)

    def chance_actions(self) -> list[int]:
        """When chance is known to be due: the possible outcomes, ascending."""
        return [outcome for outcome, _ in self.chance_weights()]

    def random_outcome(self, dice: Dice) -> int:
        """When chance is known to be due: an outcome, with its true probability."""
        weights = self.chance_weights()
        return outcome_at(weights, dice.below(ways(weights)))

    def random_action(self, seat: int, dice: Dice) -> int:
        """Any legal action of a seat that is known to be due, each as likely as the next."""
        actions = self.seat_actions(seat)
        return actions[dice.below(len(actions))]

    # What every game gets from those.

    def is_over(self) -> bool:
        return self.first_due() == NOBODY

    def legal_actions(self, seat: SupportsIndex) -> list[int]:
        """Ascending, and empty for a seat that isn't due. For `CHANCE`, the possible outcomes."""
        if isinstance(seat, int):
            return self._actions(seat) if self.is_due(seat) else []
        return self.legal_actions(int(seat)) if _is_whole(seat) else []

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Each distinct outcome with its probability; empty unless chance is due."""
        if self.first_due() != CHANCE:
            return []
        weights = self.chance_weights()
        total = float(ways(weights))
        return [(outcome, weight / total) for outcome, weight in weights]

    def apply(self, actor: SupportsIndex, action: SupportsIndex, log: Log = None) -> None:
        """Act in place, adding the events to `log`. Raises `IllegalAction`, and then changes nothing."""
        who, what = _as_int("an actor", actor), _as_int("an action", action)
        if not (self.is_due(who) and self.allows(who, what)):
            raise IllegalAction(self._refusal(who, what))
        self.apply_unchecked(who, what, log)

    def play_out(self, dice: Dice, max_steps: int) -> int:
        """Play on in place at random, to the end or for `max_steps` actions. Returns the number of decisions."""
        decisions: i64 = 0
        for _ in range(max_steps):
            actor = self.first_due()
            if actor >= 0:
                self.apply_unchecked(actor, self.random_action(actor, dice), None)
                decisions += 1
            elif actor == CHANCE:
                self.apply_unchecked(actor, self.random_outcome(dice), None)
            else:
                break
        return decisions

    def returns(self) -> list[float]:
        """Zeros, until 1 is split among the winners."""
        winners = self.winners()
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(self.game.players)]

    def view(self, seat: SupportsIndex | None) -> Any:
        """What this seat may know, as the game's JSON-ready TypedDict. Seat None is a spectator."""
        return self.game.view(self, None if seat is None else self._seat(seat))

    def perspective(self, seat: SupportsIndex) -> Perspective:
        own = self._seat(seat)
        return Perspective(self.game, own, self.game.view(self, own), self.legal_actions(own))

    def __str__(self) -> str:
        """The position as a spectator sees it. It shows no hidden card."""
        names = [f"Seat {seat}" for seat in range(self.game.players)]
        return plain(self.game.picture(self.view(None), Voice(names)))

    def __copy__(self) -> Self:
        return self.clone()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.clone()

    def _actions(self, actor: int) -> list[int]:
        return self.chance_actions() if actor == CHANCE else self.seat_actions(actor)

    def _seat(self, seat: SupportsIndex) -> int:
        if type(seat) is int and 0 <= seat < self.game.players:
            return seat
        return whole_number("seat", int(seat) if _is_whole(seat) else seat, 0, self.game.players - 1)

    def _refusal(self, actor: int, action: int) -> str:
        due = self.to_act()
        if not due:
            return "the game is over"
        if actor not in due:
            return f"{_actor_name(actor)} isn't due: waiting for {', '.join(map(_actor_name, due))}"
        names = self.game.notation(actor).names
        tried = repr(names[action]) if 0 <= action < len(names) else f"action {action}"
        legal = [names[other] for other in self.legal_actions(actor)]
        some = ", ".join(legal[:12]) + (", ..." if len(legal) > 12 else "")
        return f"{tried} isn't legal for {_actor_name(actor)} now; legal: {some}"


def ways(weights: list[tuple[int, int]]) -> int:
    """In how many ways chance can fall."""
    total = 0
    for _, weight in weights:
        total += weight
    return total


def outcome_at(weights: list[tuple[int, int]], ticket: int) -> int:
    """The outcome that holds this ticket, when each holds as many as its weight."""
    for outcome, weight in weights:
        ticket -= weight
        if ticket < 0:
            return outcome
    raise AssertionError("the ticket is below the sum of the weights")


def _actor_name(actor: int) -> str:
    return "chance" if actor == CHANCE else f"seat {actor}"


def _is_whole(value: object) -> bool:
    """NumPy's integers count; True and 1.0 don't."""
    return isinstance(value, Integral) and not isinstance(value, bool)


def _as_int(what: str, value: Any) -> int:
    if type(value) is int:
        return value
    if not _is_whole(value):
        raise IllegalAction(f"{what} is a whole number, not {shown(value)}")
    return int(value)
