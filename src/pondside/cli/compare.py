"""`pondside compare`: did a change make the card set better?"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from pondside.cli.arguments import Options, load_game, mistakes, warn
from pondside.cli.balance_options import BotName, Games, Players, load_counts, planned, print_json
from pondside.cli.running import AsJson, Jobs, MoveSeconds, Run, Scheduler, Seed
from pondside.cli.screen import Screen
from pondside.core.words import counted, listed

if TYPE_CHECKING:
    from pondside.lab.balance.compare import Comparison

GAME: Final = "top_frog"


def compare(
    first: Annotated[Path, typer.Argument(metavar="A", help="A Top Frog card set, as CSV or xlsx.")],
    second: Annotated[Path, typer.Argument(metavar="B", help="The set after your change.")],
    games: Games = None,
    players: Players = None,
    bot: BotName = "normal",
    seed: Seed = 0,
    option: Options = None,
    as_json: AsJson = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    move_seconds: MoveSeconds = 0,
) -> None:
    """Say whether card set B is better balanced than A. Both are played on the same seeds."""
    from pondside.lab.balance import compare as lab
    from pondside.lab.balance.findings import STRONG_BOT, WEAK_BOTS
    from pondside.lab.balance.job import TwoJobs

    with mistakes():
        both, notes = load_counts(GAME, players, lambda n: [load_game(GAME, n, option, s) for s in (first, second)])
        sides = map(list, zip(*both, strict=True))
        (before, total), (after, _) = (planned(side, bot, seed, games, move_seconds, sets=2) for side in sides)
    pairs, run = TwoJobs(before, after), Run(jobs, scheduler, move_seconds)
    warn(notes)
    with run.playing(pairs, total) as samples:
        comparison = lab.compare(pairs, samples)
    if as_json:
        print_json(comparison)
    else:
        screen = Screen()
        screen.say(_verdict(comparison, first, second), "bold")
        counts = listed([str(game.players) for game in before.games])
        screen.say(f"{comparison.games:,} games of each set, on the same seeds, at {counts} players (seed {seed}).")
        _details(screen, comparison)
        if before.bot in WEAK_BOTS:
            screen.say()
            screen.say(f"The {before.bot} bot played these games. For good players' games, add --bot {STRONG_BOT}.")
    run.end()


def _verdict(comparison: Comparison, first: Path, second: Path) -> str:
    less, more = (listed([flaw.measure for flaw in comparison.flaws if flaw.change == way]) for way in ("down", "up"))
    match comparison.verdict:
        case "better":
            return f"{second} is better than {first}. It improves on {less}."
        case "worse":
            return f"{second} is worse than {first}. It suffers from {more}."
        case "mixed":
            return f"{second} is a trade-off against {first}. It improves on {less}, but suffers from {more}."
        case "same":
            return f"Can't tell {second} from {first}: there is no difference in balance that matters."
    assert comparison.more_games is not None
    total, roughly = comparison.games + comparison.more_games, "about" if comparison.flaws else "at least"
    return f"Can't tell yet: {roughly} {comparison.more_games:,} more games at each player count (--games {total})."


def _details(screen: Screen, comparison: Comparison) -> None:
    from pondside.lab.balance.measures import FLAWS, TRAITS

    if comparison.left_out:
        cause = comparison.first_failure or "a game reached the step limit"
        screen.say(f"Left out: {counted(comparison.left_out, 'pair')} of games. The first cause: {cause}")
    if not comparison.flaws:
        return
    for heading, measures, differences in (("flaws", FLAWS, comparison.flaws), ("taste", TRAITS, comparison.traits)):
        rows = [[heading, "A", "B", "B - A, 95% interval", ""]]
        for measure, line in zip(measures, differences, strict=True):
            form = ".2%" if measure.is_share else ".2f"
            interval = f"{line.difference.low:+{form}} to {line.difference.high:+{form}}"
            change = "" if line.change == "open" and line.matters is None else line.change
            rows.append([line.measure, f"{line.first:{form}}", f"{line.second:{form}}", interval, change])
        screen.say()
        screen.table(rows)
