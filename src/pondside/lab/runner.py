"""Plays a job's numbered games on many cores, and gives their outcomes in order."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from typing import Final, NamedTuple, Protocol, Self, TypeVar

from pondside.core.options import whole_number
from pondside.lab.execution.batch import Batch, Task
from pondside.lab.execution.workers import MAX_JOBS, Halted, LocalWorkers, Workers
from pondside.lab.watch import checked_seconds
from pondside.processes.pool import cores
from pondside.processes.worker import WorkerDied

T_co = TypeVar("T_co", covariant=True)

BATCH_SECONDS: Final = 0.25
MAX_BATCH: Final = 500
QUEUED: Final = 4
"""Batches under way for each worker. With `MAX_BATCH` it bounds the memory, however long the run."""
MAX_DEATHS: Final = 5
"""A run is given up when this many games in a row have hung or killed their workers."""
DIED: Final = "the process playing it died, twice"


class Job(Protocol[T_co]):
    """Numbered games. A job pickles, and each outcome depends only on the job and the number."""

    def outcome(self, number: int) -> T_co:
        """Play a game."""

    def lost(self, number: int) -> T_co:
        """What stands for a game that kills whichever process plays it."""


class _Started(NamedTuple):
    numbers: range
    future: Future[Batch]
    again: bool


class Runner:
    """Local processes, one a core unless `jobs` says otherwise, or the workers of a Dask scheduler.

    A user's own bot has `move_seconds` for each move, where 0 is no limit.

    >>> import pondside
    >>> from pondside.lab.simulate import Simulation
    >>> with Runner(jobs=1) as runner:
    ...     simulation = Simulation(pondside.load("king_toad"), ["normal", "random"])
    ...     [outcome.number for outcome in runner.outcomes(simulation, 3)]
    [0, 1, 2]
    """

    def __init__(self, jobs: int | None = None, scheduler: str | None = None, move_seconds: float = 0) -> None:
        self._move_seconds = checked_seconds(move_seconds)
        self._workers: Workers
        if scheduler is None:
            self._workers = LocalWorkers(cores() if jobs is None else whole_number("--jobs", jobs, 1, MAX_JOBS))
        elif jobs is None:
            from pondside.lab.execution.cluster import Cluster

            self._workers = Cluster(scheduler)
        else:
            raise ValueError("give --jobs or --scheduler, not both: a cluster's workers decide how many play")
        self.interrupted = False
        self.hangs = 0
        """In how many of the outcomes so far a bot hung or crashed."""
        self.trouble: str | None = None
        """Why the workers couldn't finish the run, if they couldn't."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._workers.close()

    def interrupt(self) -> None:
        """Make `outcomes` end after those that are ready. A signal handler may call it."""
        self.interrupted = True

    def outcomes(self, job: Job[T_co], games: int) -> Iterator[T_co]:
        """The outcomes of games 0 to `games` - 1. A run that stops early leaves no gap, so it favours no short game."""
        try:
            yield from self._in_order(job, games)
        except Halted as error:
            self.trouble = str(error)

    def _in_order(self, job: Job[T_co], games: int) -> Iterator[T_co]:
        workers, task = self._workers, Task.of(job.outcome, self._move_seconds)
        queue: deque[_Started] = deque()
        given, size, deaths = 0, 1, 0

        def singly(numbers: range, again: bool) -> None:
            singles = [range(number, number + 1) for number in numbers]
            retried = task._replace(last_try=again)
            queue.extendleft(reversed([_Started(one, workers.start(retried, one), again) for one in singles]))

        while queue or (given < games and not self.interrupted):
            if deaths == MAX_DEATHS:
                raise Halted(f"{MAX_DEATHS} games in a row hung or killed their workers")
            while given < games and len(queue) < QUEUED * workers.count() and not self.interrupted:
                fair = (games - given) // (2 * workers.count()) + 1  # so that all finish together
                numbers = range(given, given + min(size, fair))
                queue.append(_Started(numbers, workers.start(task, numbers), again=False))
                given = numbers.stop
            if not queue or (self.interrupted and not queue[0].future.done()):
                return
            try:
                batch = workers.collect(queue[0].future, 0.1)
            except TimeoutError:
                continue
            except WorkerDied:
                numbers, _, again = queue.popleft()
                if again:
                    deaths += 1
                    yield job.lost(numbers.start)
                else:
                    singly(numbers, again=True)
                continue
            played = len(batch.outcomes)
            singly(queue.popleft().numbers[played:], again=False)
            deaths = (deaths if played == 1 else 0) + 1 if batch.hung else 0
            size = max(1, min(MAX_BATCH, 4 * played, int(played * BATCH_SECONDS / (batch.seconds + 1e-6))))
            *before, last = batch.outcomes
            yield from before
            self.hangs += batch.hung
            yield last
