"""What `balance` and `compare` share."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from dataclasses import is_dataclass
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from pondside.cli.arguments import bot_names, game_kind
from pondside.cli.running import MAX_GAMES
from pondside.core.errors import shown
from pondside.core.game import Game
from pondside.core.options import whole_number
from pondside.lab.execution.single import check_bots
from pondside.lab.intervals import Estimate
from pondside.lab.simulate import DIGITS

if TYPE_CHECKING:
    from pondside.lab.balance.job import BalanceJob

T = TypeVar("T")

Games = Annotated[
    int | None, typer.Option(metavar="N", help="Games at each player count.  [default: a minute or two's worth]")
]
Players = Annotated[
    str | None, typer.Option(metavar="N,M", help="Player counts, as in 4 or 2,4 or 3-6.  [default: all]")
]
BotName = Annotated[
    str,
    typer.Option("--bot", metavar="NAME", help="The bot in every seat. In Top Frog, master:0 plays far better."),
]


def load_counts(game: str, players: str | None, load: Callable[[int], T]) -> tuple[list[T], list[str]]:
    """What `load` gives for each player count. Unless they are named, one that fails is left out, with a note."""
    if players is not None:
        return [load(count) for count in _counts(players)], []
    loaded, refusals, about = [], {}, game_kind(game).about
    for count in range(about["min_players"], about["max_players"] + 1):
        try:
            loaded.append(load(count))
        except ValueError as error:
            refusals[count] = error
    if not loaded:
        raise refusals[about["min_players"]]
    return loaded, [f"{count} players are left out: {error}" for count, error in refusals.items()]


def _counts(text: str) -> list[int]:
    counts: set[int] = set()
    for part in text.split(","):
        found = re.fullmatch(r"\s*([0-9]{1,2})\s*(?:-\s*([0-9]{1,2})\s*)?", part)
        if not found or not (some := range(int(found[1]), int(found[2] or found[1]) + 1)):
            raise ValueError(f"--players is written as 4, as 2,4 or as 3-6, not {shown(text)}")
        counts.update(some)
    return sorted(counts)


def one_bot(flag: str, text: str, game: Game, move_seconds: float) -> str:
    name, *others = bot_names(text)
    if others:
        raise ValueError(f"{flag} names one bot, not several")
    check_bots([name], game, move_seconds)
    return name


def planned(
    loaded: list[Game], bot: str, seed: int, games: int | None, move_seconds: float, sets: int = 1
) -> tuple[BalanceJob, int]:
    """The job, and its number of games at all player counts together. The default number is split among `sets`."""
    from pondside.lab.balance.job import BalanceJob

    name = one_bot("--bot", bot, loaded[0], move_seconds)
    each = (
        loaded[0].analysis().default_games() // sets if games is None else whole_number("--games", games, 1, MAX_GAMES)
    )
    return BalanceJob(loaded, name, seed), each * len(loaded)


def print_json(figures: object) -> None:
    print(json.dumps(_plain(figures), indent=2))


def _plain(value: object) -> object:
    if isinstance(value, Estimate):
        return _plain(value._asdict())
    if is_dataclass(value):
        return _plain(vars(value))
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return round(value, DIGITS) + 0 if isinstance(value, float) else value
