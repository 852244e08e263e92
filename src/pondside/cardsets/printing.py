"""Everything that a game needs, to print or for Tabletop Simulator. The drawing code is loaded when it is used."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Final, NamedTuple

from pondside.cardsets.pictures import Picture
from pondside.core.errors import not_one_of, shown
from pondside.core.game import Rows

PAPERS: Final = {"a4": (210, 297), "letter": (215.9, 279.4)}
MAX_BLEED: Final = 5

_MAKER: Final = "pondside cards print"
_MARK: Final = f'<meta name="generator" content="{_MAKER}">'


class Printed(NamedTuple):
    data: bytes
    pages: int
    warnings: list[str]
    """Of text that is very small, or that no font can draw."""


def html(
    rows: Rows, title: str = "", pictures: Mapping[str, Picture] | None = None, *, language: str = "en"
) -> Printed:
    from pondside.cardsets.paper import components, html_page, pages

    parts = components.components(rows, title, pictures or {}, language)
    laid_out = pages.pages(parts, html_page.SIZE)
    page = html_page.html_page(parts.translator, laid_out, parts.title, _MARK)
    return Printed(page.encode(), len(laid_out), parts.warnings())


def sheets(rows: Rows, title: str = "", pictures: Mapping[str, Picture] | None = None, *, language: str = "en") -> str:
    """One HTML page that needs no other file, for as many players as the set supports. Raises `BadCardSet`."""
    return html(rows, title, pictures, language=language).data.decode()


def pdf(
    rows: Rows,
    title: str = "",
    pictures: Mapping[str, Picture] | None = None,
    *,
    paper: str = "a4",
    bleed: float = 0,
    backs: bool = True,
    language: str = "en",
) -> Printed:
    """The same as a PDF file. `bleed` is in millimetres. It needs the `print` extra. Raises `ValueError`."""
    if paper.lower() not in PAPERS:
        raise ValueError(not_one_of("paper", paper, list(PAPERS)))
    if not 0 <= bleed <= MAX_BLEED:
        raise ValueError(f"the bleed is from 0 to {MAX_BLEED} mm, not {bleed:g}")
    from pondside.cardsets.paper import components, pages, typeset

    parts = components.components(rows, title, pictures or {}, language)
    typeset.check_fonts(parts.translator)
    laid_out = pages.pages(parts, PAPERS[paper.lower()], bleed, backs)
    warnings = parts.warnings() + typeset.missing_letters(parts)
    return Printed(typeset.pdf(laid_out, parts.translator.language, parts.title, _MAKER), len(laid_out), warnings)


def tabletop(
    rows: Rows,
    folder: Path,
    title: str = "",
    pictures: Mapping[str, Picture] | None = None,
    *,
    url: str | None = None,
    language: str = "en",
) -> tuple[Path, list[str]]:
    """Write the files for Tabletop Simulator, and give the saved object's path and the warnings.

    `url` is where the folder will be published; without it, the images are found on this computer. It needs the
    `print` extra. Raises `ValueError` rather than replace a file that an earlier export didn't write.
    """
    if url is not None and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", url):
        raise ValueError(f"{shown(url)} isn't a folder's address, such as https://example.org/frogs")
    from pondside.cardsets.paper import components, tabletop, typeset
    from pondside.cardsets.paper.folder import write_folder

    def address_of(name: str) -> str:
        """The program writes a local address like this, with nothing escaped."""
        return f"{url.rstrip('/')}/images/{name}" if url else f"file:///{folder.resolve() / 'images' / name}"

    parts = components.components(rows, title, pictures or {}, language)
    typeset.check_fonts(parts.translator)
    files = tabletop.files(parts, address_of)
    write_folder(folder, files, tidy="cards")
    saved = next(name for name in files if name.endswith(".json"))
    return folder / saved, parts.warnings() + typeset.missing_letters(parts)


def is_sheets(page: bytes) -> bool:
    """Whether `sheets` or `pdf` made this file, which can then be made again at no loss."""
    if page.startswith(b"%PDF"):
        return f"/Keywords({_MAKER})".encode() in page and page.count(b"%%EOF") == 1  # a reader appends its notes
    return _MARK.encode() in page[:500]
