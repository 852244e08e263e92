"""Work with users' bots outside a run: checking that they load, and playing one game again."""

import sys
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from functools import partial
from traceback import FrameSummary, format_exception, format_list
from typing import Any, NamedTuple

from pondside.core.game import Game
from pondside.core.record import Record
from pondside.lab import watch
from pondside.lab.execution.batch import Task, play_batch
from pondside.lab.simulate import Simulation
from pondside.processes.pool import Pool
from pondside.processes.worker import WorkerDied


class Replayed(NamedTuple):
    record: Record
    failure: str
    """The bot at fault with a traceback, or nothing if no bot failed."""


def check_bots(names: Iterable[str], game: Game, move_seconds: float) -> None:
    """Raises a ValueError for a bot that can't be made."""
    watch.checked_seconds(move_seconds)
    for name in dict.fromkeys(names):
        if fault := _once(partial(_fault, name, game), 0, move_seconds if watch.is_own(name) else 0, name)[0]:
            raise ValueError(fault)


def replay(simulation: Simulation, number: int, move_seconds: float) -> Replayed:
    """Play one game as far as it goes. Raises a ValueError if a bot crashes a worker."""
    (record, failure), stack = _once(partial(_replay, simulation), number, move_seconds, f"game {number}")
    ours = [place for place, frame in enumerate(stack) if frame.filename == watch.__file__]
    if ours:
        failure += "It was stuck here:\n" + "".join(format_list(stack[ours[-1] + 1 :]))
    return Replayed(record, failure)


def _once(play: Callable[[int], Any], number: int, move_seconds: float, what: str) -> tuple[Any, list[FrameSummary]]:
    """With no limit it runs in this process, where a debugger works. Gives the result, and where a bot hung."""
    if not move_seconds:
        with watch.without_limit():
            return play(number), []
    try:
        with Pool() as pool:
            batch = play_batch(pool, Task.of(play, move_seconds), range(number, number + 1))
    except WorkerDied:
        raise ValueError(f"{what} crashed the process that ran it") from None
    return batch.outcomes[0], list(batch.stack)


def _fault(name: str, game: Game, _: int) -> str | None:
    try:
        with redirect_stdout(sys.stderr):  # a user's module may print as it loads
            watch.watched_bot(name, game)
    except ValueError as error:
        return str(error)
    return None


def _replay(simulation: Simulation, number: int) -> Replayed:
    match, error, bot = simulation.attempt(number)
    match.names = [f"{simulation.bots[bot][-30:]} (bot {bot + 1})" for bot in simulation.seated(number)]
    if error is None:
        return Replayed(match.record(), "")
    who = "The game" if bot is None else f"Bot {bot + 1}, {simulation.bots[bot]},"
    how = f" {error}\n" if isinstance(error, watch.Hung) else "\n" + "".join(format_exception(error))
    return Replayed(match.record(), f"{who} failed:{how}")
