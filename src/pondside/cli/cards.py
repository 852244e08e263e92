"""`pondside cards`: Top Frog's card sets as files."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from pondside import cardsets
from pondside.cardsets import printing
from pondside.cardsets.reading import holds_cards
from pondside.cli.arguments import Cards, card_faults, mistakes, needs_extra, read_cards, warn
from pondside.cli.screen import Screen
from pondside.core.game import Rows
from pondside.core.words import counted, listed
from pondside.games.top_frog.cards.parse.shipped import shipped

cards = typer.Typer(no_args_is_help=True, help="Export, check and print Top Frog card sets.")

Force = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]
ToDraw = Annotated[
    Path | None,
    typer.Argument(metavar="FILE", help="A card set: CSV, xlsx, a folder, a zip, or masquerade.  [default: ours]"),
]
Language = Annotated[str, typer.Option(metavar="CODE", help="Print in this language, such as de, es, fr or ja.")]
_PRINTED = (".html", ".htm", ".pdf")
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
    """Write one of our card sets as CSV or xlsx, for you to edit."""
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


def _to_draw(file: Path | None) -> tuple[Rows, str, dict[str, cardsets.Picture]]:
    """A set's rows, title and pictures."""
    if file is None:
        return shipped().rows, "", {}
    with mistakes():
        try:
            report, pictures = cardsets.check_with_pictures(file)
        except cardsets.BadCardSet as error:
            raise card_faults(file, error) from None
    warn(report.warnings)
    return report.rows, file.resolve().name if file.is_dir() else file.stem, pictures


@cards.command("print")
def print_sheets(
    file: ToDraw = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="PAGE", help="A .pdf or .html file.  [default: FILE with the ending .html]"),
    ] = None,
    paper: Annotated[str | None, typer.Option(metavar="SIZE", help="A PDF's: A4 or Letter.  [default: A4]")] = None,
    bleed: Annotated[float, typer.Option(metavar="MM", help="Carry a PDF's cards this far past the cut.")] = 0,
    no_backs: Annotated[bool, typer.Option("--no-backs", help="Leave out the backs, to print on one side.")] = False,
    language: Language = "en",
    force: Force = False,
) -> None:
    """Make print-and-play sheets. A PDF has the cards' backs too, and an HTML page prints from a browser."""
    if file is not None and out is None and file.suffix.lower() in _PRINTED:
        file, out = None, file
    rows, title, pictures = _to_draw(file)
    if out is None:
        beside = Path() if file is None else file.resolve() if file.is_dir() else file
        out = beside.parent / f"{title or 'top-frog'}.html"
    is_pdf = out.suffix.lower() == ".pdf"
    with mistakes():
        if out.suffix.lower() not in _PRINTED:
            raise ValueError("--out ends in .pdf or .html")
        if not is_pdf and (paper or bleed):
            raise ValueError("--paper and --bleed are for a PDF, so add --out with a name that ends in .pdf")
        if out.is_file() and holds_cards(out):
            raise ValueError(f"can't write {out}: it is a card set")
        ours = out.is_file() and cardsets.is_sheets(out.read_bytes())
    with needs_extra("print"), mistakes():
        if is_pdf:
            made = printing.pdf(
                rows, title, pictures, paper=paper or "a4", bleed=bleed, backs=not no_backs, language=language
            )
        else:
            made = printing.html(rows, title, pictures, language=language)
    _save(out, made.data, force or ours)
    warn(made.warnings)
    if is_pdf:
        sides = "one side" if no_backs else "both sides, flipped on the long edge"
        Screen().say(f"Wrote {out}: {made.pages} pages of {(paper or 'a4').title()}. Print it at 100% on {sides}.")
    else:
        Screen().say(f"Wrote {out}. Open it in a browser, and print it at 100% on A4 or Letter.")


@cards.command()
def tabletop(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write.")],
    file: ToDraw = None,
    url: Annotated[
        str | None,
        typer.Option("--url", metavar="URL", help="Where you will publish the folder, for friends to load the images."),
    ] = None,
    language: Language = "en",
) -> None:
    """Export a set to Tabletop Simulator: images, sheets and an object."""
    rows, title, pictures = _to_draw(file)
    with needs_extra("print"), mistakes(f"can't write {out}"):
        if file is not None and file.is_dir() and out.resolve().is_relative_to(file.resolve()):
            raise ValueError("its images would become part of the card set; choose a folder outside it")
        saved, warnings = printing.tabletop(rows, out, title, pictures, url=url, language=language)
    warn(warnings)
    screen = Screen()
    screen.say(
        f"Wrote {saved}. Copy it and {saved.with_suffix('.png').name} to Tabletop Simulator's Saves/Saved Objects."
    )
    if url:
        screen.say(f"Publish {out} at {url} before you load it.")
    else:
        screen.say(f"Leave {out} where it is. Friends see the images after Modding > Cloud Manager > Upload All.")
