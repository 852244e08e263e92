"""`pondside simulate`: bots against each other."""

import json
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from pondside.bots import BOT_NAMES
from pondside.cli.arguments import Cards, GameName, Options, bot_names, check_output, load_game, mistakes
from pondside.cli.running import MAX_GAMES, AsJson, Jobs, MaxSteps, MoveSeconds, Run, Scheduler, Seed
from pondside.cli.screen import Screen
from pondside.core.match import MAX_STEPS
from pondside.core.options import whole_number
from pondside.core.words import counted
from pondside.games import restore
from pondside.lab.execution import single
from pondside.lab.rows import written
from pondside.lab.simulate import Simulation, Summary

Replay = Annotated[int | None, typer.Option(metavar="N", help="Play only game N, counted from 0, and save its record.")]
RecordFile = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Where --replay saves.  [default: GAME-SEED-N.json]")
]


def simulate(
    game: GameName,
    bots: Annotated[str, typer.Option(metavar="A,B", help=f"One bot a player: {BOT_NAMES}.")] = "normal,random",
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")] = 200,
    seed: Seed = 0,
    option: Options = None,
    cards: Cards = None,
    as_json: AsJson = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    move_seconds: MoveSeconds = 0,
    max_steps: MaxSteps = MAX_STEPS,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row for each game.")] = None,
    replay: Replay = None,
    record: RecordFile = None,
) -> None:
    """Find which bot wins how often. They play each other, and move a seat on with each game."""
    with mistakes():
        whole_number("--games", games, 1, MAX_GAMES)
        names = bot_names(bots)
        if len(names) < 2:
            raise ValueError("--bots seats one player per name, so it needs two or more, as in normal,random")
        simulation = Simulation(load_game(game, len(names), option, cards), names, seed, max_steps)
        single.check_bots(names, simulation.game, move_seconds)
        check_replay(replay, record, {"--csv": csv, "--json": as_json})
    if replay is not None:
        save_game(simulation, replay, record, move_seconds)
        return
    if csv:
        check_output(csv)
    run = Run(jobs, scheduler, move_seconds)
    with mistakes(f"can't write {csv}" if csv else ""), ExitStack() as stack:
        outcomes = stack.enter_context(run.playing(simulation, games))
        if csv:
            outcomes = written(stack.enter_context(csv.open("w", encoding="utf-8", newline="")), simulation, outcomes)
        summary = simulation.summary(outcomes)
    if as_json:
        print(json.dumps(summary, indent=2))
    else:
        _tell(simulation, summary)
    run.end()


def _tell(simulation: Simulation, summary: Summary) -> None:
    screen, title = Screen(), simulation.game.about["title"]
    screen.say(f"{title}: {counted(summary['games'], 'game')}, seed {simulation.seed}, seats rotated")
    if summary["games"] > summary["unfinished"] + summary["failed"]:
        rows = [[b["name"], f"{b['win_rate']:.1%}", f"{b['low']:.1%} to {b['high']:.1%}"] for b in summary["bots"]]
        screen.table([["bot", "wins", "95% interval"], *rows])
    if summary["round_limit"]:
        screen.say(f"Included: {counted(summary['round_limit'], 'game')} scored at the round limit.")
    if summary["stalemates"]:
        hands, games = counted(summary["stalemates"], "stalemate"), counted(summary["turn_limit"], "game")
        screen.say(f"Included: {hands} at the turn limit, which ended {games}.")
    if summary["unfinished"]:
        screen.say(f"Left out: {counted(summary['unfinished'], 'game')} stopped at {simulation.max_steps:,} steps.")
    if first := summary["first_failure"]:
        who = "" if first["bot"] is None else f", by {simulation.bots[first['bot']]}"
        screen.say(f"Left out: {counted(summary['failed'], 'game')} in which a bot failed.")
        screen.say(f"The first was game {first['game']}{who}: {first['cause']}")
        screen.say(f"Add --replay {first['game']} to see it happen.")


def check_replay(number: int | None, path: Path | None, reports: dict[str, object]) -> None:
    """`reports` has the values of the flags that are about a whole run."""
    if number is not None:
        whole_number("--replay", number, 0, MAX_GAMES - 1)
        if any(reports.values()):
            raise ValueError(f"--replay saves one game's record, so it goes without {' and '.join(reports)}")
    elif path:
        raise ValueError("--record needs --replay N, the number of the game to save")


def save_game(simulation: Simulation, number: int, path: Path | None, move_seconds: float) -> None:
    path = path or Path(f"{simulation.game.name}-{simulation.seed}-{number}.json")
    check_output(path)
    with mistakes():
        record, failure = single.replay(simulation, number, move_seconds)
    with mistakes(f"can't save the record to {path}"):
        path.write_text(record.to_json(), encoding="utf-8")
    print(failure, end="", file=sys.stderr)
    match, screen = restore(record), Screen()
    if match.state.is_over():
        screen.result(match)
    else:
        screen.say(f"Game {number} stopped after {counted(len(match.actions), 'step')}.")
    screen.say(f"The record is in {path}")
