"""Arguments that several commands take, and how a mistake in one is reported."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from pondside.core.errors import shown
from pondside.core.game import Game
from pondside.games import GAMES, find

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(GAMES)}.")]
Options = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="K=V", help="A game option, such as lives=2. May be repeated."),
]
Ascii = Annotated[bool, typer.Option("--ascii", help="Use only ASCII characters.")]
DataDir = Annotated[
    Path | None,
    typer.Option(envvar="PONDSIDE_DATA_DIR", metavar="D", help="Where games are kept.  [default: your data folder]"),
]


@contextmanager
def mistakes(doing: str = "") -> Iterator[None]:
    """Turn a bad value or an unusable file into one line and exit status 2."""
    try:
        yield
    except (ValueError, OSError) as error:
        cause = error.strerror or error if isinstance(error, OSError) else error
        print(f"Error: {doing}{': ' if doing else ''}{cause}", file=sys.stderr)
        raise typer.Exit(2) from None


def data_folder(given: Path | None) -> Path:
    return given or user_data_path("pondside", appauthor=False)


def bot_names(text: str) -> list[str]:
    return [name.strip().lower() for name in text.split(",")]


def load_game(name: str, players: int, options: list[str] | None) -> Game:
    """The game, whose name may also be written as in "King Toad" or "king-toad"."""
    values: dict[str, object] = {}
    for option in options or []:
        key, equals, text = (part.strip() for part in option.partition("="))
        if not equals:
            raise ValueError(f"an option is written as name=value, not {shown(option)}")
        values[key] = int(text) if re.fullmatch(r"-?\d{1,9}", text) else None if text.lower() == "none" else text
    return find(re.sub("[- ]", "_", name.lower()))(players, values)
