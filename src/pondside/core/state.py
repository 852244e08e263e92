"""A game in progress."""

from __future__ import annotations

from abc import ABC, abstractmethod
from numbers import Integral
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from pondside.core.errors import IllegalAction, shown
from pondside.core.events import Log
from pondside.core.notation import CHANCE
from pondside.core.options import whole_number
from pondside.core.perspective import Perspective

if TYPE_CHECKING:
    from pondside.core.game import Game


class Race(NamedTuple):
    """Sealed choices that a live table settles by reaction time. A lot picks among those who `go`."""

    go: int
    stay: int
    beats: int
    """How many counts lead up to the start signal."""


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

    # What every game gets from those.

    def is_over(self) -> bool:
        return not self.to_act()

    def legal_actions(self, seat: int) -> list[int]:
        """Ascending, and empty for a seat that isn't due. For `CHANCE`, the possible outcomes."""
        if seat not in self.to_act():
            return []
        if seat == CHANCE:
            return [outcome for outcome, _ in self.chance_weights()]
        return self.seat_actions(seat)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Each distinct outcome with its probability; empty unless chance is due."""
        if self.to_act() != (CHANCE,):
            return []
        weights = self.chance_weights()
        total = sum(weight for _, weight in weights)
        return [(outcome, weight / total) for outcome, weight in weights]

    def apply(self, actor: int, action: int, log: Log = None) -> None:
        """Act in place, adding the events to `log`. Raises `IllegalAction`, and then changes nothing."""
        if type(actor) is not int or type(action) is not int:
            actor, action = _as_int("an actor", actor), _as_int("an action", action)
        if action not in self.legal_actions(actor):
            raise IllegalAction(self._refusal(actor, action))
        self.apply_unchecked(actor, action, log)

    def returns(self) -> list[float]:
        """Zeros, until 1 is split among the winners."""
        winners = self.winners()
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(self.game.players)]

    def view(self, seat: int | None) -> Any:
        """What this seat may know, as the game's JSON-ready TypedDict. Seat None is a spectator."""
        return self.game.view(self, None if seat is None else self._seat(seat))

    def perspective(self, seat: int) -> Perspective:
        seat = self._seat(seat)
        return Perspective(self.game, seat, self.game.view(self, seat), self.legal_actions(seat))

    def __copy__(self) -> Self:
        return self.clone()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.clone()

    def _seat(self, seat: int) -> int:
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


def _actor_name(actor: int) -> str:
    return "chance" if actor == CHANCE else f"seat {actor}"


def _is_whole(value: object) -> bool:
    """NumPy's integers count; True and 1.0 don't."""
    return isinstance(value, Integral) and not isinstance(value, bool)


def _as_int(what: str, value: Any) -> int:
    if not _is_whole(value):
        raise IllegalAction(f"{what} is a whole number, not {shown(value)}")
    return int(value)
