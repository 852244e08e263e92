"""`pondside simulate`: bots against each other."""

import json
import sys
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from pondside.bots import LEVELS, make_bot
from pondside.cli.arguments import GameName, Options, bot_names, load_game, mistakes
from pondside.cli.screen import Screen
from pondside.core.options import whole_number
from pondside.core.words import counted
from pondside.lab.simulate import Simulation


def simulate(
    game: GameName,
    bots: Annotated[str, typer.Option(metavar="A,B", help=f"One bot a player: {', '.join(LEVELS)}.")] = "normal,random",
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")] = 200,
    seed: Annotated[int, typer.Option(metavar="S", help="Equal seeds give equal results.")] = 0,
    option: Options = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Play bots against each other with rotated seats, and report who wins how often."""
    with mistakes():
        whole_number("--games", games, 1, 10**9)
        names = bot_names(bots)
        if len(names) < 2:
            raise ValueError("--bots seats one player per name, so it needs two or more, as in normal,random")
        simulation = Simulation(load_game(game, len(names), option), names, seed)
        for name in names:
            make_bot(name, simulation.game)
    shares = simulation.shares(games)
    quiet = not sys.stderr.isatty()
    summary = simulation.summary(
        track(shares, "Playing", games, console=Console(stderr=True), transient=True, disable=quiet)
    )
    if as_json:
        print(json.dumps(summary, indent=2))
        return
    screen = Screen()
    screen.say(f"{simulation.game.about['title']}: {counted(games, 'game')}, seed {seed}, seats rotated")
    rows = [
        [bot["name"], f"{bot['win_rate']:.1%}", f"{bot['low']:.1%} to {bot['high']:.1%}"] for bot in summary["bots"]
    ]
    screen.table([["bot", "wins", "95% interval"], *rows])
    if summary["unfinished"]:
        screen.say(f"Left out: {counted(summary['unfinished'], 'game')} stopped at {simulation.max_steps:,} steps.")
