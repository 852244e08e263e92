"""Runs bots, and the coach's hints, in other processes."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Sequence
from typing import Final, TypeVar

from pondside.bots import LEVELS
from pondside.bots.coach import Advice
from pondside.bots.search import SEARCHERS
from pondside.core.perspective import Perspective
from pondside.processes.pool import Pool, cores
from pondside.server.workers import bot_jobs, own_bots
from pondside.server.workers.calls import FAILURES, STARTING_AT_ONCE, call
from pondside.server.workers.fair_queue import FairQueue
from pondside.server.workers.lane import Lane
from pondside.server.workers.own_bots import OwnBot
from pondside.tables.clock import Pending
from pondside.tables.play.pace import HINTING, THINKING

logger = logging.getLogger(__name__)

DEADLINE: Final = 3.0
"""A worker that spends this long on one job has stalled."""
RACING: Final = 0.3
"""The time for deciding whether to race, which is well inside the count that comes before every race."""
QUICK_PLACES: Final = 4
"""For the bots that don't search. They need little time, but one that stalls shouldn't hold up the others."""

Answer = TypeVar("Answer")


class _Job:
    """Cancelling takes a job out of its queue. One that has begun runs on, which is cheaper than a new worker."""

    task: asyncio.Task[None]
    begun = False
    wanted = True

    def cancel(self) -> None:
        self.wanted = False
        if not self.begun:
            self.task.cancel()


class _OwnWorkers:
    """Each of the host's bots has workers and lanes to itself, so whatever it does holds up no other bot."""

    def __init__(self, bot: OwnBot) -> None:
        self._code = bot.code
        self.pool = bot.pool()
        self.races = Lane(f"{bot.level.name}'s decisions to race", FairQueue(max(cores(), 2)), RACING)
        self.moves = Lane(f"{bot.level.name}'s moves", FairQueue(max(cores(), 2)), DEADLINE)

    async def move(self, seen: Perspective) -> int:
        action = await call(self.pool, DEADLINE, own_bots.move, self._code, seen)
        if isinstance(action, ValueError):
            raise action
        return action


class BotPool:
    """Races, hints, searches and quick moves have lanes of their own, and in each lane the tables take turns."""

    def __init__(self, own: Sequence[OwnBot] = ()) -> None:
        self._own = {bot.level.name: _OwnWorkers(bot) for bot in own}
        self._pool = Pool(bot_jobs.prepare, STARTING_AT_ONCE)
        places = max(cores(), 2)
        self._races = Lane("bots' decisions to race", FairQueue(places), RACING)
        self._hints = Lane("hints", FairQueue(places), 2 * HINTING)
        self._searches = Lane("experts' searches", FairQueue(places), THINKING)
        self._quick = Lane("bots' moves", FairQueue(QUICK_PLACES), THINKING)
        self._tasks: set[asyncio.Task[None]] = set()

    def think(
        self, level: str, seen: Perspective, answer: Callable[[int], None], table: str, race: bool, pause: float = 0
    ) -> Pending:
        own = self._own.get(level)

        async def choose(seconds: float) -> int:
            try:
                if own:
                    return await own.move(seen)
                if level not in LEVELS:  # any other name would be imported as a user's own bot
                    raise ValueError("there is no such level")
                action = await call(self._pool, DEADLINE, bot_jobs.move, level, seen, seconds)
                if action not in seen.legal_actions:
                    raise ValueError("its move is illegal")
            except (*FAILURES, ValueError) as error:
                logger.warning("The %s bot failed in %s, so a random move is made: %s", level, seen.game.name, error)
                return secrets.choice(seen.legal_actions)
            return action

        if own:
            lane = own.races if race else own.moves
        else:
            lane = self._races if race else self._searches if level in SEARCHERS else self._quick
        return self._begin(lane, table, choose, answer)

    def advise(self, seen: Perspective, answer: Callable[[list[Advice]], None], table: str) -> Pending:
        async def hint(seconds: float) -> list[Advice]:
            try:
                return await call(self._pool, DEADLINE, bot_jobs.advice, seen, seconds)
            except FAILURES as error:
                logger.warning("A hint failed in %s: %s", seen.game.name, error)
                return []

        return self._begin(self._hints, table, hint, answer)

    def _begin(
        self, lane: Lane, table: str, work: Callable[[float], Awaitable[Answer]], answer: Callable[[Answer], None]
    ) -> _Job:
        async def run() -> None:
            async with lane.turn(table) as seconds:
                job.begun = True
                found = await work(seconds)
            if job.wanted:
                answer(found)

        job = _Job()
        job.task = asyncio.create_task(run())
        self._tasks.add(job.task)
        job.task.add_done_callback(self._tasks.discard)
        return job

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._pool.close()
        for own in self._own.values():
            own.pool.close()
