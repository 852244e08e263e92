"""`pondside balance`: is the game fair, and which cards are out of line?"""

from pathlib import Path
from typing import Annotated

import typer

from pondside.cli.arguments import Cards, Options, check_output, load_game, mistakes, warn
from pondside.cli.balance_options import BotName, Games, Players, load_counts, one_bot, planned, print_json
from pondside.cli.running import AsJson, Jobs, MoveSeconds, Run, Scheduler, Seed
from pondside.cli.screen import Screen
from pondside.games import GAMES


def balance(
    game: Annotated[str, typer.Option("--game", metavar="GAME", help=f"One of: {', '.join(GAMES)}.")] = "top_frog",
    cards: Cards = None,
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where the page goes.")] = Path("report.html"),
    games: Games = None,
    players: Players = None,
    bot: BotName = "normal",
    contrast: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Play the games again with this bot, and say where the two disagree."),
    ] = None,
    seed: Seed = 0,
    option: Options = None,
    as_json: AsJson = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    move_seconds: MoveSeconds = 0,
) -> None:
    """Write a page on how fair a game is. It covers each player count, and what each card is worth."""
    from pondside.lab.balance.figures import contrasted, figures
    from pondside.lab.balance.findings import findings
    from pondside.lab.balance.job import TwoJobs
    from pondside.lab.balance.page import page

    with mistakes():
        loaded, notes = load_counts(game, players, lambda count: load_game(game, count, option, cards))
        job, total = planned(loaded, bot, seed, games, move_seconds)
        other = None if contrast is None else one_bot("--contrast", contrast, loaded[0], move_seconds)
        if other == job.bot:
            raise ValueError(f"--contrast needs another bot than {job.bot}, which plays the report's own games")
    check_output(out)
    run = Run(jobs, scheduler, move_seconds)
    warn(notes)
    if other is None:
        with run.playing(job, total) as samples:
            found = figures(job, samples)
    else:
        jobs_of_both = TwoJobs(job, job._replace(bot=other, rivals=()))
        with run.playing(jobs_of_both, total) as pairs:
            found = contrasted(jobs_of_both, pairs)
    if not found.games:
        run.end()
        with mistakes():
            raise ValueError(f"no game came to an end: {found.first_failure or 'all reached the step limit'}")
    notes += [run.cut_short()] if run.cut_short() else []
    source = cards.name if cards else "Pondside's card set" if found.cards else ""
    with mistakes(f"can't write {out}"):
        out.write_text(page(loaded[0], found, source, notes), encoding="utf-8", errors="replace")
    if as_json:
        print_json(found)
    else:
        screen = Screen()
        for finding in findings(found, loaded[0].analysis()):
            screen.say(finding.headline, "bold red" if finding.tone == "problem" else "bold")
            screen.say(f"  {finding.detail}")
        screen.say(f"The report is in {out}")
    run.end()
