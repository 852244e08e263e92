"""The `pondside` command."""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from pondside.cli.balance import balance
from pondside.cli.cards import cards
from pondside.cli.compare import compare
from pondside.cli.dataset import dataset
from pondside.cli.play import play
from pondside.cli.replay import replay
from pondside.cli.serve import serve
from pondside.cli.simulate import simulate
from pondside.cli.site import site
from pondside.cli.tournament import tournament
from pondside.cli.train import train
from pondside.core.native import is_compiled

BUILDS = {
    True: "compiled engine",
    False: "interpreted engine: for quicker bots and simulations, install again with a C compiler and Python's headers",
}

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (serve, site, play, replay, simulate, tournament, dataset, balance, compare, train):
    app.command()(command)
app.add_typer(cards, name="cards")


def _print_version(asked: bool) -> None:
    if asked:
        print(f"pondside {version('pondside')} ({BUILDS[is_compiled()]})")
        raise typer.Exit


@app.callback()
def _pondside(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and build.")
    ] = False,
) -> None:
    """Play and study three frog games: King Toad, Toad and Top Frog."""


def main() -> None:
    """Typer would put the usage above a mistake in the flags. Here it gets one line, like any other."""
    try:
        sys.exit(app(prog_name="pondside", standalone_mode=False))
    except Exception as error:
        if not hasattr(error, "format_message"):  # its class is Click's or Typer's own, by Typer's version
            raise
        message, command = error.format_message(), getattr(getattr(error, "ctx", None), "command_path", "pondside")
        if not message.startswith("Usage:"):
            message = f"Error: {message}{'' if message[-1] in '.?' else '.'} See `{command} --help`."
        print(message, file=sys.stderr)
        sys.exit(2)
