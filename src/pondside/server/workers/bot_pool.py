"""Runs bots, and the coach's hints, in other processes."""

import asyncio
import json
import logging
import os
import pickle
import secrets
from base64 import b64encode
from collections.abc import Awaitable, Callable, Sequence
from typing import Final, TypeVar

from pondside.bots.coach import Advice
from pondside.core.perspective import Perspective
from pondside.server.workers.processes import Workers, command
from pondside.tables.clock import Pending
from pondside.tables.play.pace import SEARCHERS

logger = logging.getLogger(__name__)

WORKER: Final = command("pondside.server.workers.bot_jobs")
DEADLINE: Final = 3.0

Answer = TypeVar("Answer")


def job_for(level: str | None, seen: Perspective) -> dict[str, str | None]:
    """What a worker is sent. Its answer is only ever read as JSON."""
    return {"level": level, "seen": b64encode(pickle.dumps(seen)).decode()}


class _Wish:
    """Cancelling leaves the worker to finish, which is cheaper than starting another."""

    wanted = True

    def cancel(self) -> None:
        self.wanted = False


class BotPool:
    """Workers start when all are busy, so a stalled bot holds up only its own seat."""

    def __init__(self, command: Sequence[str] = WORKER, deadline: float = DEADLINE) -> None:
        self._workers = Workers(command)
        self._deadline = deadline
        # Searches have places of their own, so that however many are asked for, the quick bots don't wait.
        self._places = {searching: asyncio.Semaphore(max(8, os.cpu_count() or 1)) for searching in (False, True)}
        self._tasks: set[asyncio.Task[None]] = set()

    def think(self, level: str, seen: Perspective, answer: Callable[[int], None], table: str, race: bool) -> Pending:
        async def choose() -> int:
            try:
                action = int(await self._ask(level, seen))
                if action not in seen.legal_actions:
                    raise ValueError("its move is illegal")
            except (OSError, ValueError) as error:
                cause = "it ran out of time" if isinstance(error, TimeoutError) else error
                logger.warning("The %s bot failed in %s, so a random move is made: %s", level, seen.game.name, cause)
                return secrets.choice(seen.legal_actions)
            return action

        return self._begin(level in SEARCHERS, choose, answer)

    def advise(self, seen: Perspective, answer: Callable[[list[Advice]], None], table: str) -> Pending:
        async def hint() -> list[Advice]:
            try:
                return list(json.loads(await self._ask(None, seen)))
            except (OSError, ValueError) as error:
                logger.warning("A hint failed in %s: %r", seen.game.name, error)
                return []

        return self._begin(True, hint, answer)

    def _begin(self, searching: bool, job: Callable[[], Awaitable[Answer]], answer: Callable[[Answer], None]) -> _Wish:
        async def run() -> None:
            async with self._places[searching]:
                if not wish.wanted:
                    return
                found = await job()
            if wish.wanted:
                answer(found)

        wish, task = _Wish(), asyncio.create_task(run())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return wish

    async def _ask(self, level: str | None, seen: Perspective) -> bytes:
        return await self._workers.ask(job_for(level, seen), self._deadline)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._workers.close()
