"""`pondside cards`: Top Frog's card sets as files."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from pondside import cardsets
from pondside.cli.arguments import Cards, card_faults, mistakes, read_cards, warn
from pondside.cli.screen import Screen
from pondside.core.game import Rows
from pondside.core.words import counted, listed
from pondside.games.top_frog.cards.parse.shipped import shipped

cards = typer.Typer(no_args_is_help=True, help="Export, check and print Top Frog card sets.")

Force = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]
_KINDS = {"bonus": "purple card", "action": "purple card", "pond": "pond layout"}


def _save(path: Path, data: bytes, force: bool) -> None:
    """A file that differs is somebody's work, and is replaced only on request."""
    with mistakes(f"can't write {path}"):
        if path.is_file() and not force and path.read_bytes() not in (data, b""):
            raise ValueError("it exists already; choose another name, or replace it with --force")
        path.write_bytes(data)


def _contents(rows: Rows) -> str:
    totals: dict[str, int] = {}
    for row in rows:
        kind = _KINDS.get(row["type"], row["type"])
        totals[kind] = totals.get(kind, 0) + int(row.get("copies", "1"))
    return listed([counted(total, kind) for kind, total in totals.items()])


@cards.command()
def export(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file, ending in .csv or .xlsx.")],
    ponds: Annotated[bool, typer.Option("--ponds", help="Add our pond layouts, as rows to change.")] = False,
    force: Force = False,
    source: Cards = None,
) -> None:
    """Write one of our card sets as CSV or xlsx, to edit in a spreadsheet."""
    with mistakes():
        rows = shipped().rows if source is None else read_cards(source)
        if ponds and any(row["type"] == "pond" for row in rows):
            raise ValueError(f"{source} has ponds of its own, so it takes no --ponds")
        rows = rows + (cardsets.our_ponds() if ponds else [])
        data = cardsets.export(rows, file.suffix)
    _save(file, data, force)
    Screen().say(f"Wrote {file}: {_contents(rows)}.")


@cards.command()
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A card set: CSV, xlsx, a folder or a zip.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the set normalised, or its faults, as JSON.")] = False,
) -> None:
    """List a set's faults. A sound set gets its player counts, and warnings of cards that can never work."""
    with mistakes():
        try:
            report = cardsets.check(file)
        except cardsets.BadCardSet as error:
            if as_json:
                print(json.dumps({"faults": list(map(asdict, error.faults))}, indent=2))
            raise card_faults(file, error) from None
    if as_json:
        print(json.dumps({"players": report.players, "cards": report.rows}, indent=2), flush=True)
    else:
        screen = Screen()
        screen.say(f"{file} has {_contents(report.rows)}.")
        screen.say(f"It can be played by {listed(list(map(str, report.players)), 'or')} players.")
        sys.stdout.flush()
    warn(report.warnings)


@cards.command("print")
def print_sheets(
    file: Annotated[Path | None, typer.Argument(metavar="FILE", help="A card set.  [default: ours]")] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="PAGE", help="The page to write.  [default: FILE with the ending .html]")
    ] = None,
    force: Force = False,
) -> None:
    """Make print-and-play sheets. They are one HTML page, to print from a browser on A4 or Letter."""
    if file is not None and out is None and file.suffix.lower() in (".html", ".htm"):
        file, out = None, file
    with mistakes():
        rows = shipped().rows if file is None else read_cards(file)
        out = out or (file or Path("top-frog")).with_suffix(".html")
        if out.suffix.lower() not in (".html", ".htm"):
            raise ValueError("--out ends in .html; for a PDF, open that page in a browser and print it to a file")
        ours = out.is_file() and cardsets.is_sheets(out.read_bytes())
    _save(out, cardsets.sheets(rows, file.stem if file else "").encode(), force or ours)
    Screen().say(f"Wrote {out}. Open it in a browser, and print it at 100% on A4 or Letter.")
