"""What the lab's commands share: their flags, the progress bar and Ctrl-C."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Final, TypeVar

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from pondside.cli.arguments import mistakes
from pondside.core.match import MAX_STEPS
from pondside.core.options import whole_number
from pondside.lab.runner import Job, Runner

T = TypeVar("T")

MAX_GAMES: Final = 10**9
INTERRUPTED: Final = 130

Seed = Annotated[int, typer.Option(metavar="S", help="Equal seeds give equal results.")]
Jobs = Annotated[int | None, typer.Option(metavar="N", help="How many processes play.  [default: one a core]")]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers (the cluster extra).")
]
MoveSeconds = Annotated[
    float, typer.Option(metavar="N", help="A bot of your own has hung if a move takes longer. 0 is no limit.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def _checked_steps(steps: int) -> int:
    with mistakes():
        return whole_number("--max-steps", steps, 1, 100 * MAX_STEPS)


MaxSteps = Annotated[
    int, typer.Option(metavar="N", callback=_checked_steps, help="Stop a game after this many actions.")
]


class Run:
    """One job's games, for a command."""

    def __init__(self, jobs: int | None, scheduler: str | None, move_seconds: float) -> None:
        with mistakes():
            self._runner = Runner(jobs, scheduler, move_seconds)
        self._played = self._asked = 0

    @contextmanager
    def playing(self, job: Job[T], games: int) -> Iterator[Iterator[T]]:
        """The outcomes in order. Meanwhile Ctrl-C only ends them early, and a terminal shows a progress bar."""
        self._asked = games
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        bar = Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
        before = signal.signal(signal.SIGINT, lambda *_: self._runner.interrupt())
        try:
            with self._runner, bar:
                yield self._counted(self._runner.outcomes(job, games), bar)
        finally:
            signal.signal(signal.SIGINT, before)

    def _counted(self, outcomes: Iterator[T], bar: Progress) -> Iterator[T]:
        task, warned = bar.add_task("Playing", total=self._asked), False
        for outcome in outcomes:
            if self._runner.hangs and not warned and self._played + 1 < self._asked:
                warned = True
                print(
                    f"A bot hung or crashed in game {self._played}. Play goes on; Ctrl-C reports the games so far.",
                    file=sys.stderr,
                )
            self._played += 1
            bar.advance(task)
            yield outcome

    def cut_short(self) -> str:
        """How far the run got, if it stopped early."""
        if self._played == self._asked:
            return ""
        done, trouble = f"after {self._played:,} of {self._asked:,} games", self._runner.trouble
        return f"Stopped {done}: {trouble}." if trouble else f"Interrupted {done}."

    def end(self) -> None:
        """After the report: if the run stopped early, say so and exit with a status that tells why."""
        if news := self.cut_short():
            print(news, file=sys.stderr)
            raise typer.Exit(1 if self._runner.trouble else INTERRUPTED)
