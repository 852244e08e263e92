"""`pondside replay`: a record told in plain words."""

from pathlib import Path
from typing import Annotated

import typer

from pondside.cli.arguments import Ascii, mistakes
from pondside.cli.screen import Screen
from pondside.core.events import Event
from pondside.core.options import whole_number
from pondside.core.words import Voice, counted, listed
from pondside.games import restore
from pondside.lab.records import read_record


def replay(
    record: Annotated[Path, typer.Argument(metavar="RECORD", help="A saved game.")],
    seat: Annotated[int | None, typer.Option(metavar="N", help="Tell only what this seat saw. The first is 0.")] = None,
    ascii_only: Ascii = False,
) -> None:
    """Check a saved game, and tell it in plain words."""
    log: list[Event] = []
    with mistakes(f"can't replay {record}"):
        match = restore(read_record(record), log)
        if seat is not None:
            whole_number("--seat", seat, 0, match.game.players - 1)
    game, screen, voice = match.game, Screen(ascii_only), Voice(match.names, seat)
    options = ", ".join(f"{name}={value}" for name, value in game.options.items() if value is not None)
    screen.say(f"{game.about['title']}, played by {listed(match.names)} ({options})", "bold")
    screen.tell(game, (event.in_full() if seat is None else event.seen_by(seat) for event in log), voice)
    if match.state.is_over():
        screen.result(match)
    else:
        screen.say(f"The record stops here, unfinished, after {counted(len(match.actions), 'step')}.")
