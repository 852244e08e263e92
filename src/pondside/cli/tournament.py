"""`pondside tournament`: ratings for any number of bots."""

from __future__ import annotations

import json
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from pondside.bots import BOT_NAMES
from pondside.cli.arguments import Cards, GameName, Options, bot_names, check_output, load_game, mistakes
from pondside.cli.running import MAX_GAMES, AsJson, Jobs, MaxSteps, MoveSeconds, Run, Scheduler, Seed
from pondside.cli.screen import Screen
from pondside.cli.simulate import RecordFile, Replay, check_replay, save_game
from pondside.core.match import MAX_STEPS
from pondside.core.options import whole_number
from pondside.core.words import counted, listed
from pondside.lab.execution.single import check_bots
from pondside.lab.tournament.schedule import Tournament

if TYPE_CHECKING:
    from pondside.lab.tournament.standings import Standings

GAMES_EACH: Final = 120
"""Whole deals at every player count."""
PLOT_WIDTH: Final = 24
COLUMNS: Final = 10
"""A wider cross-table is printed in parts."""


def tournament(
    game: GameName,
    bots: Annotated[str, typer.Option(metavar="A,B,C", help=f"Two or more of: {BOT_NAMES}.")] = "normal,easy,random",
    players: Annotated[int, typer.Option(metavar="N", help="The seats at each game.")] = 2,
    games: Annotated[
        int | None, typer.Option(metavar="N", help=f"How many games in all.  [default: {GAMES_EACH} times the bots]")
    ] = None,
    seed: Seed = 0,
    option: Options = None,
    cards: Cards = None,
    plot: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw the result as an SVG picture.")] = None,
    as_json: AsJson = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    move_seconds: MoveSeconds = 0,
    max_steps: MaxSteps = MAX_STEPS,
    replay: Replay = None,
    record: RecordFile = None,
) -> None:
    """Rate any number of bots. Each deal is played once for each seat, with the bots moved on."""
    from pondside.lab.tournament.plot import svg
    from pondside.lab.tournament.standings import Tally

    with mistakes():
        names = bot_names(bots)
        if len(names) < 2:
            raise ValueError("a tournament needs two or more --bots, as in normal,easy,random")
        games = whole_number("--games", GAMES_EACH * len(names) if games is None else games, 1, MAX_GAMES)
        job = Tournament(load_game(game, players, option, cards), names, seed, max_steps)
        if plot and plot.suffix.lower() != ".svg":
            raise ValueError(f"--plot draws an SVG picture, so its name must end in .svg, unlike {plot}")
        check_replay(replay, record, {"--plot": plot, "--json": as_json})
        check_bots(names, job.game, move_seconds)
    if replay is not None:
        save_game(job.table(replay), replay, record, move_seconds)
        return
    if plot:
        check_output(plot)
    run = Run(jobs, scheduler, move_seconds)
    with run.playing(job, games) as outcomes:
        tally = Tally(job, outcomes)
    standings = tally.standings()
    if not standings["bots"]:
        run.end()
        with mistakes():
            first = standings["first_failure"]
            raise ValueError(f"no game came to an end: {first['cause'] if first else 'all reached --max-steps'}")
    if as_json:
        print(json.dumps(standings, indent=2))
    else:
        _tell(job, standings)
    if plot:
        with mistakes(f"can't write {plot}"):
            plot.write_text(svg(job.game.about["title"], standings), encoding="utf-8")
        if not as_json:
            print(f"The plot is in {plot}")
    run.end()


def _tell(job: Tournament, standings: Standings) -> None:
    from pondside.lab.tournament.plot import heading, whiskers

    screen, bots = Screen(), standings["bots"]
    labels = [f"{place:>{len(str(len(bots)))}} {bot['name']}" for place, bot in enumerate(bots, 1)]
    screen.say(heading(job.game.about["title"], standings))
    rows = [["bot", "rating", "95% interval", "", "games", "wins"]]
    for label, bot, whisker in zip(labels, bots, whiskers(standings, PLOT_WIDTH), strict=True):
        interval, won = f"{round(bot['low'])} to {round(bot['high'])}", f"{bot['wins'] / bot['games']:.1%}"
        rows.append([label, str(round(bot["rating"])), interval, whisker, f"{bot['games']:,}", won])
    screen.table(rows)
    screen.say()
    screen.say("Of the wins that two bots had between them, the share of the one in the row:")
    for start in range(0, len(bots), COLUMNS):
        others = bots[start : start + COLUMNS]
        rows = [["", *(str(start + place + 1) for place in range(len(others)))]]
        for label, bot in zip(labels, bots, strict=True):
            shares = [bot["against"].get(other["name"]) for other in others]
            rows.append([label, *("-" if share is None else f"{share:.0%}" for share in shares)])
        screen.table(rows)
    if notes := _notes(job, standings):
        screen.draw([[], *([(note, "")] for note in notes)])


def _notes(job: Tournament, standings: Standings) -> list[str]:
    bots = standings["bots"]
    notes = [
        f"Too few games to say whether {bot['name']} or {following['name']} is better."
        for bot, following in pairwise(bots)
        if bot["lead"] and bot["lead"]["low"] <= 0
    ]
    if standings["unrated"]:
        notes.append(f"Not rated, for want of games: {listed(standings['unrated'])}.")
    if standings["left_out"]:
        notes.append(f"Left out: {counted(standings['left_out'], 'game')} that didn't come to an end.")
    notes += [f"{bot['name']} lost {counted(bot['forfeits'], 'game')} by failing." for bot in bots if bot["forfeits"]]
    if first := standings["first_failure"]:
        who = "" if first["bot"] is None else f", by {job.bots[first['bot']]}"
        notes.append(f"The first failure was in game {first['game']}{who}: {first['cause']}")
        notes.append(f"Add --replay {first['game']} to see it happen.")
    return notes
