"""Everything that each seat has been told and has done: the memory that a state leaves out."""

import json
from hashlib import blake2b
from typing import Any, Final, Self

from pondside.core.events import Event, Facts
from pondside.core.state import State

compact: Final = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Recall:
    """A line of JSON for each event. Events become text only when it is asked for, since most rollouts never ask."""

    def __init__(self, told: dict[int | None, str], fresh: list[Event], past: list[Event] | None = None) -> None:
        self._told = told
        self.fresh = fresh
        """The log to give to `apply`."""
        self._past = past
        """The events before the fresh ones, if they are kept."""

    @classmethod
    def blank(cls, players: int, keeps_events: bool = False) -> Self:
        return cls(dict.fromkeys([None, *range(players)], ""), [], [] if keeps_events else None)

    def events(self, seat: int) -> list[Facts]:
        """All that the seat was told, in a recall that keeps events."""
        assert self._past is not None
        return [facts for event in self._past + self.fresh if (facts := event.seen_by(seat)) is not None]

    def note_move(self, state: State, seat: int, action: int) -> None:
        """Before a seat's action is applied to the state."""
        self.fresh.append(Event(None, seat, {"did": state.game.action_name(seat, action)}))

    def key(self, state: State, seat: int | None) -> str:
        """The information state: what the seat remembers, and what it sees now."""
        return self._extended(self.text(seat), [compact(state.view(seat))])

    def _extended(self, memory: str, lines: list[str]) -> str:
        return memory + "".join(lines)

    def text(self, seat: int | None) -> str:
        """What the seat remembers. Seat None is a spectator."""
        if self.fresh:
            for listener in self._told:
                heard = [event.seen_by(listener) for event in self.fresh]
                lines = [compact(facts) + "\n" for facts in heard if facts is not None]
                self._told[listener] = self._extended(self._told[listener], lines)
            self._past = None if self._past is None else self._past + self.fresh  # a new list, since copies share it
            self.fresh = []
        return self._told[seat]

    def known_to(self, seat: int) -> Self:
        """As one seat can reconstruct it: the others remember only what was public."""
        told = {other: self.text(seat if other == seat else None) for other in self._told}
        past = self._past and [event if event.seat == seat else Event(event.public) for event in self._past]
        return type(self)(told, [], past)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return type(self)(dict(self._told), self.fresh[:], self._past)


class CompactRecall(Recall):
    """The same memory as a running hash of 128 bits, so a key has 32 characters however long the game."""

    def note_move(self, state: State, seat: int, action: int) -> None:
        """With the view, so that each of a seat's keys follows from its previous key and action: perfect recall."""
        self.fresh.append(Event(None, seat, {"saw": state.view(seat), "did": action}))

    def _extended(self, memory: str, lines: list[str]) -> str:
        for line in lines:  # one at a time, so that it makes no difference when the key was last asked for
            memory = blake2b((memory + line).encode(), digest_size=16).hexdigest()
        return memory


RECALLS: Final[dict[str, type[Recall]]] = {"full": Recall, "compact": CompactRecall}
