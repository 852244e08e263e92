"""A queue for a few places, shared fairly among those who ask, such as tables or addresses."""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from math import ceil


class QueueFull(Exception):
    """The queue is full, and nobody else has more in it."""


@dataclass(eq=False)
class _Turn:
    decided: asyncio.Event = field(default_factory=asyncio.Event)
    served: bool = False


class FairQueue:
    """One asker, such as a classroom's address, may use it all, but only while nobody else wants it."""

    def __init__(self, places: int, most_waiting: int | None = None) -> None:
        self.places = places
        self._most_waiting = most_waiting
        self._held = Counter[str]()
        self._waiting: dict[str, deque[_Turn]] = {}
        """Whoever has just been served goes to the end."""

    def askers(self) -> int:
        """How many are waiting or being served."""
        return len(self._waiting) + sum(asker not in self._waiting for asker in self._held)

    def rounds(self, asker: str) -> int:
        """How many turns each place must give, one after another, until this asker's have all been served."""
        return ceil(self._turns(asker) * self.askers() / self.places)

    def _turns(self, asker: str) -> int:
        return self._held[asker] + len(self._waiting.get(asker, ()))

    @asynccontextmanager
    async def place(self, asker: str) -> AsyncIterator[None]:
        """Wait for a place, and hold it. Raises `QueueFull`, at once or when a newcomer needs the room."""
        turn = _Turn()
        self._waiting.setdefault(asker, deque()).append(turn)
        self._move_up()
        try:
            await turn.decided.wait()
            if not turn.served:
                raise QueueFull
            yield
        finally:
            if turn.served:
                self._held -= Counter([asker])
            elif not turn.decided.is_set():
                self._decide(asker, turn)
            self._move_up()

    def _move_up(self) -> None:
        """A free place goes to the next asker of those who hold fewest. A full queue drops its greediest's latest."""
        while self._waiting and self._held.total() < self.places:
            empty_handed = next((asker for asker in self._waiting if asker not in self._held), None)
            asker = min(self._waiting, key=self._held.__getitem__) if empty_handed is None else empty_handed
            turns = self._waiting[asker] = self._waiting.pop(asker)
            turns[0].served = True
            self._held[asker] += 1
            self._decide(asker, turns[0])
        if self._most_waiting is not None and sum(map(len, self._waiting.values())) > self._most_waiting:
            asker = max(reversed(self._waiting), key=self._turns)
            self._decide(asker, self._waiting[asker][-1])

    def _decide(self, asker: str, turn: _Turn) -> None:
        self._waiting[asker].remove(turn)
        if not self._waiting[asker]:
            del self._waiting[asker]
        turn.decided.set()
