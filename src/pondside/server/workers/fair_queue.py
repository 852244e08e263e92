"""A short line for a few places, shared fairly among addresses."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field


class QueueFull(Exception):
    """The line is full, and no other address has more in it."""


@dataclass(eq=False)
class _Turn:
    address: str
    decided: asyncio.Event = field(default_factory=asyncio.Event)


class FairQueue:
    """One address, such as a family's, may use it all, but only while nobody else wants it."""

    def __init__(self, places: int, most_waiting: int) -> None:
        self._places = places
        self._most_waiting = most_waiting
        self._served: list[_Turn] = []
        self._waiting: list[_Turn] = []

    @asynccontextmanager
    async def place(self, address: str) -> AsyncIterator[None]:
        """Wait for a place, and hold it. Raises `QueueFull`, at once or when a newcomer needs the room."""
        turn = _Turn(address)
        self._waiting.append(turn)
        self._move_up()
        try:
            await turn.decided.wait()
            if turn not in self._served:
                raise QueueFull
            yield
        finally:
            for turns in (self._served, self._waiting):
                if turn in turns:
                    turns.remove(turn)
            self._move_up()

    def _move_up(self) -> None:
        """A free place goes to the address that holds fewest. An overfull line loses the greediest one's latest."""
        while self._waiting and len(self._served) < self._places:
            held = Counter(turn.address for turn in self._served)
            self._served.append(self._decide(min(self._waiting, key=lambda turn: held[turn.address])))
        if len(self._waiting) > self._most_waiting:
            asked = Counter(turn.address for turn in self._served + self._waiting)
            self._decide(max(reversed(self._waiting), key=lambda turn: asked[turn.address]))

    def _decide(self, turn: _Turn) -> _Turn:
        self._waiting.remove(turn)
        turn.decided.set()
        return turn
