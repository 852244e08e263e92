"""Finds the pictures that a set's `image` cells name, and holds them to the limits."""

import posixpath
import re
from collections.abc import Callable
from difflib import get_close_matches
from typing import Final, NamedTuple

from pondside.cardsets.folders import Member
from pondside.cardsets.limits import MAX_ALL_PIXELS, MAX_PICTURE_BYTES, MAX_PICTURES, MAX_PIXELS, MAX_SET_BYTES
from pondside.cardsets.table import CardRows
from pondside.core.errors import shown
from pondside.core.words import first_unprintable, listed
from pondside.games.top_frog.cards.faults import Fault, Mistake, refusal
from pondside.games.top_frog.cards.parse.row import MAX_CELL
from pondside.i18n import say
from pondside.names import cleaned, comparable

ENDINGS: Final = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".bmp")
UNREADABLE: Final = "can't be read as a picture"
_OTHER_ENDINGS: Final = (".ai", ".avif", ".eps", ".heic", ".heif", ".pdf", ".psd", ".svg", ".tif", ".tiff", ".xcf")
_ADDRESS: Final = re.compile(r"[a-z][a-z0-9+.-]+://|data:|file:|www\.|//", re.IGNORECASE)
_ABSOLUTE: Final = re.compile(r"/|~/|[a-z]:/", re.IGNORECASE)
_MOST_GUESSES: Final = 20
"""A guess at a misspelt name is slow among many files."""
_COPY_IT: Final = "put the picture in the set's folder, and write its name here"
_SAVE_AS: Final = f"save it as a PNG or JPEG file of at most {MAX_PIXELS:,} pixels and {MAX_PICTURE_BYTES:,} bytes"


class Picture(NamedTuple):
    """A picture that has been encoded afresh, upright, in sRGB and without metadata."""

    data: bytes
    media_type: str
    """Such as "image/png"."""


class Unusable(ValueError):
    """Its text says why, and follows the picture's name in a sentence."""


class Encoder(NamedTuple):
    """Both take a file's bytes, and may raise `Unusable`."""

    pixels: Callable[[bytes], int]
    """Counts them without decoding any."""
    encode: Callable[[bytes], Picture]


def _stem(path: str) -> str:
    stem, ending = posixpath.splitext(path)
    return stem if ending in ENDINGS + _OTHER_ENDINGS else path


class _Finder:
    """Looks among the set's own files, so a cell's text is never used as a path."""

    def __init__(self, members: list[Member], home: str) -> None:
        """`home` is the folder of the cards' file."""
        self._home = home
        self._guesses = 0
        self._files = [(f"/{comparable(member.path)}", member) for member in members]
        self._pictures = [(key, member) for key, member in self._files if key.endswith(ENDINGS)]

    def name(self, member: Member) -> str:
        """As the rows have it, so that a set gives the same rows however it was packed."""
        name = cleaned(posixpath.relpath(f"/{member.path}", f"/{self._home}"))
        if len(name) > MAX_CELL or first_unprintable(name):
            raise Mistake(f"the file's name, {shown(name)}, can't be used", "rename it")
        return name

    def _matches(self, path: str) -> list[Member]:
        """From the most exact reading of the cell to the loosest."""
        key = f"/{comparable(path)}"
        tail = "/" + comparable(posixpath.relpath(f"/{path}", f"/{self._home}")).replace("../", "")
        last = f"/{posixpath.basename(key)}"
        found = [member for _, member in self._files if member.path == path]
        for wanted in (key, tail, last):
            ends = str.__eq__ if wanted is key else str.endswith
            found = found or [member for known, member in self._files if ends(known, wanted)]
            found = found or [member for known, member in self._pictures if ends(_stem(known), wanted)]
        return found or [member for known, member in self._files if _stem(known).endswith(last)]

    def find(self, cell: str) -> Member:
        text = cell.strip('"').replace("\\", "/")
        if _ADDRESS.match(text):
            raise Mistake(f"{shown(cell)} is an address, and Pondside fetches nothing", _COPY_IT)
        path = posixpath.normpath(posixpath.join(self._home, text))
        if _ABSOLUTE.match(text) or path.split("/")[0] == "..":
            raise Mistake(f"{shown(cell)} is outside the set", _COPY_IT)
        found = self._matches(path)
        if len(found) > 1:
            names = listed([shown(self.name(member)) for member in found[:3]], "or")
            raise Mistake(f"{shown(cell)} could be {names}", "write one of these in full")
        if not found:
            raise Mistake(f"the set has no picture {shown(cell)}", self._suggestion(path))
        if found[0].is_link:
            raise Mistake(f"{shown(cell)} is a link, and Pondside follows none", _COPY_IT)
        return found[0]

    def _suggestion(self, path: str) -> str:
        self._guesses += 1
        known = {
            _stem(posixpath.basename(key)): member for key, member in self._pictures if self._guesses <= _MOST_GUESSES
        }
        near = get_close_matches(_stem(comparable(posixpath.basename(path)))[:60], known, 1)
        return f"did you mean {self.name(known[near[0]])!r}?" if near else "add it to the set, or clear the cell"


class _Used(NamedTuple):
    member: Member
    row: int
    """The first that names it."""


def _used(table: CardRows, finder: _Finder) -> dict[str, _Used]:
    used: dict[str, _Used] = {}
    for place, row in zip(table.places, table.rows, strict=True):
        if cell := row.pop("image", ""):
            try:
                member = finder.find(cell[:MAX_CELL])
                row["image"] = finder.name(member)
                used.setdefault(row["image"], _Used(member, place))
            except Mistake as mistake:
                table.faults.append(Fault(place, "image", mistake.message, mistake.suggestion))
    return used


def take_pictures(table: CardRows, members: list[Member], home: str, encoder: Encoder) -> dict[str, Picture]:
    """Gives each `image` cell its picture's full name, and adds to the table's faults and warnings.

    Every limit is checked before any picture is decoded.
    """
    finder = _Finder(members, home)
    used = _used(table, finder)
    if len(used) > MAX_PICTURES:
        raise refusal(
            say("upload-set-over-pictures", count=len(used), most=MAX_PICTURES), say("upload-try-shared-pictures")
        )
    if sum(min(member.size, MAX_PICTURE_BYTES) for member, _ in used.values()) > MAX_SET_BYTES:
        raise refusal(say("upload-pictures-over-bytes", most=MAX_SET_BYTES), say("upload-try-smaller-pictures"))

    def fault(name: str, cause: object) -> None:
        table.faults.append(Fault(used[name].row, "image", f"{shown(name)} {cause}", _SAVE_AS))

    sizes = {}
    for name, (member, _) in used.items():
        try:
            if member.size > MAX_PICTURE_BYTES:
                raise Unusable(f"is over the limit of {MAX_PICTURE_BYTES:,} bytes")
            sizes[name] = encoder.pixels(member.read())
        except Unusable as cause:
            fault(name, cause)
    if sum(sizes.values()) > MAX_ALL_PIXELS:
        raise refusal(say("upload-pictures-over-pixels", most=MAX_ALL_PIXELS), say("upload-try-smaller-pictures"))
    pictures = {}
    for name in sizes:
        try:
            pictures[name] = encoder.encode(used[name].member.read())
        except Unusable as cause:
            fault(name, cause)
    named = {member.path for member, _ in used.values()}
    if spare := sorted({member.path for member in members if member.path.lower().endswith(ENDINGS)} - named):
        some = [*map(shown, spare[:3]), *([f"{len(spare) - 3} more"] if spare[3:] else [])]
        table.warnings.append(Fault(None, "", f"no card shows {listed(some, 'or')}", "name it in the image column"))
    return pictures
