"""Arguments that several commands take, and how a mistake in one is reported."""

import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from textwrap import indent
from typing import Annotated

import typer
from platformdirs import user_data_path

from pondside import cardsets
from pondside.bots import level_of
from pondside.bots.search import SEARCHERS
from pondside.cardsets.grid import Omission
from pondside.cardsets.reading import holds_cards
from pondside.core.errors import shown
from pondside.core.game import Game, Rows
from pondside.games import GAMES, find

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(GAMES)}.")]
Options = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="K=V", help="A game option, such as lives=2. May be repeated."),
]
Cards = Annotated[
    Path | None,
    typer.Option("--cards", metavar="FILE", help="A Top Frog card set: CSV, xlsx, a folder, a zip, or masquerade."),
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


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Around a command's imports of what an extra provides."""
    try:
        yield
    except ModuleNotFoundError as error:
        with mistakes(f"this command needs the {extra} extra"):
            raise ValueError(f"{error.name} isn't installed. In a checkout: pip install '.[{extra}]'") from None


def warn(warnings: Iterable[object]) -> None:
    for warning in warnings:
        print(f"Warning: {warning}", file=sys.stderr)


def check_output(path: Path) -> None:
    """A file that can't be written is better found before the games than after them. This leaves it as it is."""
    with mistakes(f"can't write {path}"):
        if not path.exists():
            TemporaryFile(dir=path.parent).close()
        elif path.is_file() and holds_cards(path):
            raise ValueError("it is the card set, which goes after --cards")
        elif not path.is_fifo():
            path.open("a").close()


def data_folder(given: Path | None) -> Path:
    return given or user_data_path("pondside", appauthor=False)


def bot_names(text: str) -> list[str]:
    """In lower case, except for a user's own `module:Class` and the FILE of `master@FILE`."""
    names = [name.strip().partition("@") for name in text.split(",")]
    return [
        (name if ":" in name and level_of(name.lower()) not in SEARCHERS else name.lower()) + at + weights
        for name, at, weights in names
    ]


def card_faults(path: Path, error: cardsets.BadCardSet) -> ValueError:
    """The file's name, and a line for each fault."""
    if len(error.faults) == 1:
        return ValueError(f"{path}: {error}")
    return ValueError(f"{path} has {len(error.faults)} faults:\n{indent(str(error), '  ')}")


def read_cards(path: Path) -> Rows:
    """Of its warnings, only those of something that went unread are shown."""
    try:
        report = cardsets.check(path)
    except cardsets.BadCardSet as error:
        raise card_faults(path, error) from None
    warn(f"{path}: {warning}" for warning in report.warnings if isinstance(warning, Omission))
    return report.rows


def game_kind(name: str) -> type[Game]:
    """The name may also be written as in "King Toad" or "king-toad"."""
    return find(re.sub("[- ]", "_", name.lower()))


def load_game(name: str, players: int, options: list[str] | None, cards: Path | None = None) -> Game:
    values: dict[str, object] = {}
    for option in options or []:
        key, equals, text = (part.strip() for part in option.partition("="))
        if not equals:
            raise ValueError(f"an option is written as name=value, not {shown(option)}")
        values[key] = int(text) if re.fullmatch(r"-?\d{1,9}", text) else None if text.lower() == "none" else text
    kind = game_kind(name)
    if values.get("cards") is not None:
        raise ValueError("a card set is given as --cards FILE, not as an option")
    game = kind(players, values)
    if cards is None:
        return game
    if game.card_rows() is None:
        raise ValueError(f"{kind.about['title']} has no card sets, so it takes no --cards")
    try:
        return kind(players, {**values, "cards": read_cards(cards)})
    except cardsets.BadCardSet as shortages:
        raise ValueError(f"{cards}: {'; '.join(map(str, shortages.faults))}") from None
