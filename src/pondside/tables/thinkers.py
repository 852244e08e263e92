"""Runs bots in other processes, under a deadline."""

import asyncio
import json
import logging
import os
import secrets
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Final

from pondside.core.perspective import Perspective
from pondside.tables.clock import Pending

logger = logging.getLogger(__name__)

WORKER: Final = (sys.executable, "-P", "-m", "pondside.tables.worker")
DEADLINE: Final = 3.0
START_UP: Final = 20.0


class _Wish:
    """Cancelling leaves the worker to finish, which is cheaper than starting another."""

    wanted = True

    def cancel(self) -> None:
        self.wanted = False


class Thinkers:
    """Workers start when all are busy, so a stalled bot holds up only its own seat."""

    def __init__(self, command: Sequence[str] = WORKER, deadline: float = DEADLINE) -> None:
        self._command = command
        self._deadline = deadline
        self._places = asyncio.Semaphore(max(8, os.cpu_count() or 1))
        self._idle: list[Process] = []
        self._tasks: set[asyncio.Task[None]] = set()

    def think(self, level: str, seen: Perspective, answer: Callable[[int], None]) -> Pending:
        wish = _Wish()
        task = asyncio.create_task(self._think(level, seen, answer, wish))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return wish

    async def _think(self, level: str, seen: Perspective, answer: Callable[[int], None], wish: _Wish) -> None:
        async with self._places:
            if not wish.wanted:
                return
            try:
                action = await self._ask(level, seen)
                if action not in seen.legal_actions:
                    raise ValueError("its move is illegal")
            except (OSError, ValueError) as error:
                cause = "it ran out of time" if isinstance(error, TimeoutError) else error
                logger.warning("The %s bot failed in %s, so a random move is made: %s", level, seen.game.name, cause)
                action = secrets.choice(seen.legal_actions)
        if wish.wanted:
            answer(action)

    async def _ask(self, level: str, seen: Perspective) -> int:
        game = seen.game
        job = {
            "level": level,
            "game": [game.name, game.players, game.options, game.card_rows()],
            "seen": [seen.seat, seen.view, seen.legal_actions],
        }
        self._idle = [worker for worker in self._idle if worker.returncode is None]
        fresh = not self._idle
        worker = (
            await asyncio.create_subprocess_exec(*self._command, stdin=PIPE, stdout=PIPE) if fresh else self._idle.pop()
        )
        assert worker.stdin is not None
        try:
            if fresh:
                await _line(worker, START_UP)
            worker.stdin.write(json.dumps(job).encode() + b"\n")
            action = int(await _line(worker, self._deadline))
        except BaseException:
            await _end(worker)
            raise
        self._idle.append(worker)
        return action

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await asyncio.gather(*map(_end, self._idle))


async def _line(worker: Process, patience: float) -> bytes:
    assert worker.stdout is not None
    async with asyncio.timeout(patience):
        line = await worker.stdout.readline()
    if not line:
        raise ChildProcessError("it crashed")
    return line


async def _end(worker: Process) -> None:
    assert worker.stdin is not None
    assert worker.stdout is not None
    if not worker.stdout.at_eof():
        with suppress(ProcessLookupError):
            worker.kill()
    worker.stdin.close()
    await worker.wait()
