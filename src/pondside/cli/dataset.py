"""`pondside dataset`: games as data to train on."""

from collections.abc import Iterable
from importlib.metadata import version
from itertools import cycle, islice
from pathlib import Path
from typing import Annotated, Any, Final, NamedTuple

import typer

from pondside.bots import BOT_NAMES
from pondside.cli.arguments import (
    Cards,
    GameName,
    Options,
    bot_names,
    game_kind,
    load_game,
    mistakes,
    needs_extra,
    warn,
)
from pondside.cli.running import MAX_GAMES, Jobs, MaxSteps, MoveSeconds, Run, Scheduler, Seed
from pondside.core.errors import not_one_of, shown
from pondside.core.game import Game
from pondside.core.match import MAX_STEPS
from pondside.core.options import whole_number
from pondside.core.words import counted
from pondside.lab.dataset.folder import survey
from pondside.lab.dataset.jobs import Played, Recorded, Wanted
from pondside.lab.execution.single import check_bots
from pondside.lab.simulate import Simulation

GAMES: Final = 200
MOST_NAMED: Final = 20


class _Faults:
    """The games that can't be used. Only the first few are kept by name."""

    def __init__(self, found: Iterable[tuple[str, str]] = ()) -> None:
        self._named: list[str] = []
        self._count = 0
        for source, fault in found:
            self.add(source, fault)

    def add(self, source: str, fault: str) -> None:
        self._count += 1
        if self._count <= MOST_NAMED:
            self._named.append(f"{source}: {fault}")

    def lines(self) -> list[str]:
        return self._named + ([f"{self._count - MOST_NAMED:,} more"] if self._count > MOST_NAMED else [])

    def after(self, words: str) -> str:
        return "\n  ".join([f"{words}:", *self.lines()]) if self._count else words

    def refuse_any(self) -> None:
        if self._count:
            advice = f"nothing was written. Add --skip-bad to leave out {counted(self._count, 'record')}"
            raise ValueError(self.after(advice))


class _Source(NamedTuple):
    game: Game
    job: Played | Recorded
    games: int
    origin: str
    faults: _Faults


def dataset(
    game: GameName,
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder for the data set.")],
    bots: Annotated[str | None, typer.Option(metavar="A,B", help=f"One bot a player: {BOT_NAMES}.")] = None,
    records: Annotated[Path | None, typer.Option(metavar="DIR", help="Take the games from these records.")] = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="Repeat the bots to fill N seats, or take records with N players.")
    ] = None,
    games: Annotated[int | None, typer.Option(metavar="N", help=f"How many games to play.  [default: {GAMES}]")] = None,
    encoding: Annotated[int, typer.Option(metavar="N", help="The version of the observations and actions.")] = 1,
    only: Annotated[str | None, typer.Option(metavar="NAME", help="Keep only this bot's or player's episodes.")] = None,
    skip_bad: Annotated[
        bool, typer.Option("--skip-bad", help="Leave out records that are damaged or don't match the rest.")
    ] = False,
    seed: Seed = 0,
    option: Options = None,
    cards: Cards = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    move_seconds: MoveSeconds = 0,
    max_steps: MaxSteps = MAX_STEPS,
) -> None:
    """Write games as data in Minari's format. Each seat of each game is an episode."""
    with needs_extra("dataset"):
        from pondside.lab.dataset.store import check_folder, writing
    from pondside.adapters.gymnasium import make

    with mistakes(f"can't write {out}"):
        check_folder(out)
    with mistakes():
        if records is not None and bots is None:
            if games is not None or option or cards:
                raise ValueError("--records goes without --games, --option and --cards, which the records settle")
            source = _recorded(records, game_kind(game), players, Wanted(encoding, only), skip_bad)
        elif bots is not None and records is None:
            names = bot_names(bots)
            loaded = load_game(game, max(len(names), 2) if players is None else players, option, cards)
            if len(names) > loaded.players:
                raise ValueError(f"--bots names {len(names)} bots, which is too many for --players {players}")
            simulation = Simulation(loaded, list(islice(cycle(names), loaded.players)), seed, max_steps)
            source = _played(simulation, GAMES if games is None else games, encoding, only, move_seconds)
        else:
            raise ValueError("give either --bots to play games, as in expert,normal, or --records to read them")
        settings: dict[str, Any] = source.game.settings()
        env = make(source.game.name, source.game.players, encoding=encoding, **settings)
    title = f"{source.game.about['title']} for {source.game.players}"
    metadata = {
        "algorithm_name": source.origin,
        "description": f"{title}, in encoding {encoding}. Each seat of each game is an episode.",
        "requirements": [f"pondside>={version('pondside')}"],
    }
    run, faults, used = Run(jobs, scheduler, move_seconds), source.faults, 0
    with mistakes(f"can't write {out}"), writing(out, env, metadata) as store:
        with run.playing(source.job, source.games) as outcomes:
            for name, episodes, fault in outcomes:
                if fault:
                    faults.add(name, fault)
                used += bool(episodes)
                for episode in episodes:
                    store.add(episode, name)
        with mistakes():
            if records is not None and not skip_bad:
                faults.refuse_any()
            warn(f"left out {line}" for line in faults.lines())
            if not store.episodes:
                run.end()
                raise ValueError(f"nothing was written, as no game has a choice{f' by {shown(only)}' if only else ''}")
    amount = f"{counted(store.steps, 'step')} in {counted(store.episodes, 'episode')}, from {counted(used, 'game')}"
    print(f"{title}: {amount}\nThe data set is in {out}")
    run.end()


def _played(simulation: Simulation, games: int, encoding: int, only: str | None, move_seconds: float) -> _Source:
    whole_number("--games", games, 1, MAX_GAMES)
    check_bots(simulation.bots, simulation.game, move_seconds)
    if only is not None and (only := ",".join(bot_names(only))) not in simulation.bots:
        raise ValueError(not_one_of("bot for --only", only, dict.fromkeys(simulation.bots)))
    origin = f"the bots {', '.join(simulation.bots)}, with seed {simulation.seed}"
    return _Source(simulation.game, Played(simulation, Wanted(encoding, only)), games, origin, _Faults())


def _recorded(folder: Path, kind: type[Game], players: int | None, wanted: Wanted, skip_bad: bool) -> _Source:
    if not folder.is_dir():
        raise ValueError(f"--records takes a folder, and {folder} isn't one")
    game, files, misfits = survey(folder, kind, players)
    faults = _Faults(misfits.items())
    if game is None:
        table = "" if players is None else f" for {players}"
        raise ValueError(faults.after(f"{folder} has no record of {kind.about['title']}{table}"))
    if not skip_bad:
        faults.refuse_any()
    return _Source(game, Recorded(game, folder.absolute(), files, wanted), len(files), "saved records", faults)
