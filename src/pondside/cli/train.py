"""`pondside train`: teaches the master a game by self-play."""

import json
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from pondside.bots import BOT_NAMES, weights
from pondside.cli.arguments import Cards, GameName, Options, check_output, load_game, mistakes, needs_extra
from pondside.cli.balance_options import one_bot
from pondside.cli.running import INTERRUPTED, MAX_GAMES, Jobs, Scheduler, Seed
from pondside.core.errors import shown
from pondside.core.options import whole_number
from pondside.lab.runner import Runner
from pondside.lab.training.curve import Point, as_csv
from pondside.lab.training.self_play import ALL_PLAYERS, Course

if TYPE_CHECKING:
    from pondside.lab.training.trainer import Trainer

MAX_BATCH: Final = 100_000
SHIPPED: Final = "shipped"


def train(
    game: GameName,
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where the weights go. Seat them as master@FILE.")],
    games: Annotated[int, typer.Option(metavar="N", help="How many games to learn from.")] = 2000,
    cards: Cards = None,
    option: Options = None,
    players: Annotated[str | None, typer.Option(metavar="N,N", help="The player counts.  [default: all]")] = None,
    start: Annotated[
        str | None, typer.Option(metavar="FILE", help=f"Weights to go on from: a file, or {SHIPPED}.")
    ] = None,
    against: Annotated[
        str | None, typer.Option(metavar="BOT", help=f"Learn to beat this bot alone: {BOT_NAMES}.")
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with a training that was stopped.")] = False,
    seed: Seed = 0,
    batch: Annotated[int, typer.Option(metavar="N", help="How many games each update learns from.")] = 28,
    rate: Annotated[float, typer.Option(metavar="X", help="The learning rate.")] = 0.001,
    entropy: Annotated[float, typer.Option(metavar="X", help="The reward for keeping the play mixed.")] = 0.0,
    worlds: Annotated[
        int,
        typer.Option(metavar="N", help="Learn from trying moves in N worlds. With 0, learn from results alone."),
    ] = 1,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Teach the master a game, or your own cards, by self-play."""
    with mistakes():
        whole_number("--games", games, 1, MAX_GAMES)
        whole_number("--batch", batch, 1, MAX_BATCH)
        whole_number("--worlds", worlds, 0, MAX_BATCH)
        if not (0 < rate <= 0.1 and 0 <= entropy <= 1):
            raise ValueError("--rate is above 0 and at most 0.1, and --entropy is from 0 to 1")
        course = _course(game, players, option, cards, against, seed)._replace(worlds=worlds)
    files = _Files(out)
    with needs_extra("train"):
        from pondside.lab.training.trainer import Plan, Stopped, Trainer
    with mistakes(f"can't start from {start}"):
        first = (
            None if start is None else course.learning_problem().shipped() if start == SHIPPED else weights.read(start)
        )
        trainer = Trainer(Plan(course, games, batch, rate, entropy), first)
    if resume:
        with mistakes(f"can't resume from {files.checkpoint}"):
            trainer.resume(files.checkpoint)
    with mistakes():
        runner = Runner(jobs, scheduler)
    try:
        _run(trainer, runner, files)
    except Stopped as trouble:
        files.save(trainer)
        print(f"Stopped after {trainer.games:,} games: {trouble}.", file=sys.stderr)
        raise typer.Exit(1) from None
    files.save(trainer)
    if trainer.games < games:
        print(f"Interrupted after {trainer.games:,} of {games:,} games. Add --resume to go on.", file=sys.stderr)
        raise typer.Exit(INTERRUPTED)
    print(f"The learning curve is in {files.curve}, and the weights in {out}. Seat them as master@{out}")


def _course(
    name: str, players: str | None, options: list[str] | None, cards: Path | None, against: str | None, seed: int
) -> Course:
    parts = [] if players is None else [part.strip() for part in players.split(",")]
    if not all(part.isascii() and part.isdigit() and len(part) < 10 for part in parts):
        raise ValueError(f"--players is one or more numbers, as in 2,4, not {shown(players)}")
    counts = tuple(map(int, parts)) or ALL_PLAYERS
    game = load_game(name, min(counts), options, cards)
    given = {key: value for key, value in game.settings().items() if key != "cards" or cards is not None}
    fitting = []
    for count in sorted(set(counts)):
        try:
            type(game)(count, given)
            fitting.append(count)
        except ValueError:
            if parts:  # otherwise a set trains at the counts that it has enough cards for
                raise
    against = None if against is None else one_bot("--against", against, game, 0)
    settings = json.dumps(given) if options or cards else None
    course = Course(game.name, settings, tuple(count for count in counts if count in fitting), against, seed)
    course.learning_problem()
    return course


class _Files:
    def __init__(self, out: Path) -> None:
        check_output(out)
        self.weights = out
        self.checkpoint = out.with_name(f"{out.name}.checkpoint")
        self.curve = out.with_name(f"{out.name}.csv")
        check_output(self.checkpoint)
        check_output(self.curve)

    def save(self, trainer: "Trainer") -> None:
        """Each file is replaced at once, so that a crash leaves the last whole one."""
        curve = as_csv(trainer.curve).encode()
        for path, data in (
            (self.checkpoint, trainer.checkpoint()),
            (self.weights, trainer.weights()),
            (self.curve, curve),
        ):
            with mistakes(f"can't write {path}"):
                unfinished = path.with_name(f"{path.name}.part")
                unfinished.write_bytes(data)
                unfinished.replace(path)


def _run(trainer: "Trainer", runner: Runner, files: _Files) -> None:
    """Meanwhile Ctrl-C only ends it early, and a terminal shows a progress bar."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    print(f"Wins are those of a lone learner against {trainer.plan.course.against or 'normal'}, as it tries moves out.")
    print(f"{'games':>10}  {'two players':>11}  {'more players':>12}  {'entropy':>7}  {'value error':>11}", flush=True)
    before = signal.signal(signal.SIGINT, lambda *_: runner.interrupt())
    try:
        with runner, bar:
            task = bar.add_task("Training", total=trainer.plan.games, completed=trainer.games)
            for point in trainer.run(runner):
                bar.update(task, completed=trainer.games)
                if point is not None:
                    print(_line(point), flush=True)
                    files.save(trainer)
    finally:
        signal.signal(signal.SIGINT, before)


def _line(point: Point) -> str:
    two = "" if point.two_player_wins is None else f"{point.two_player_wins:.1%}"
    more = "" if point.larger_table_wins_over_par is None else f"{point.larger_table_wins_over_par:.2f} x par"
    return f"{point.games:>10,}  {two:>11}  {more:>12}  {point.entropy:>7.2f}  {point.value_error:>11.3f}"
