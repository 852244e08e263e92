"""Opens a set, which is a spreadsheet by itself, or a folder or zip archive that holds one with its pictures."""

import os
import posixpath
from pathlib import Path
from typing import Final, NamedTuple

from pondside.cardsets import delimited, folders
from pondside.cardsets.archive import SAVE_AS, ZIP_STARTS, is_document
from pondside.cardsets.folders import Member
from pondside.cardsets.grid import FileRow, header_at
from pondside.cardsets.limits import MAX_BYTES, MAX_SET_BYTES, MAX_SPREADSHEETS
from pondside.core.errors import shown
from pondside.core.words import listed
from pondside.games.top_frog.cards.faults import BadCardSet, Fault, refusal
from pondside.games.top_frog.cards.parse.shipped import NAMES, source_of

Source = str | os.PathLike[str] | bytes
"""The path of a file or folder, a file's bytes, or the name of a set that comes with Pondside."""

SPREADSHEETS: Final = (".csv", ".tsv", ".xlsx", ".txt", ".xls", ".ods", ".numbers")
"""The endings of the files in a set that may hold its cards. The last three get a message that says what to do."""
_OTHER_FORMATS: Final = {
    b"\xd0\xcf\x11\xe0": "an old Excel file (.xls), or a workbook with a password",
    b"%PDF": "a PDF file",
    b"{\\rtf": "a rich text file",
    b"<?xml": "an XML file",
}
_OTHER_ARCHIVES: Final = (b"7z\xbc\xaf", b"Rar!\x1a", b"\x1f\x8b")


class Opened(NamedTuple):
    lines: list[FileRow]
    warnings: list[Fault]
    members: list[Member] | None = None
    """The files of a folder or zip archive."""
    home: str = ""
    """The folder that the spreadsheet is in, among them."""


def _too_big() -> BadCardSet:
    return refusal(
        f"the file is over the limit of {MAX_BYTES:,} bytes",
        "leave out other sheets, and put pictures beside the file in a folder or zip archive",
    )


def _spreadsheet(data: bytes) -> Opened:
    """The format is told from the bytes, since an upload may have any name."""
    if data.startswith(_OTHER_ARCHIVES):
        raise refusal("this is a kind of archive that Pondside can't read", "pack the set as a zip archive")
    if len(data) > MAX_BYTES:
        raise _too_big()
    for start, kind in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise refusal(f"this is {kind}, which Pondside can't read", SAVE_AS)
    warnings: list[Fault] = []
    if data.startswith(ZIP_STARTS):
        from pondside.cardsets import workbook

        return Opened(workbook.read_lines(data), warnings)
    return Opened(delimited.read_lines(data, warnings), warnings)


def _among(members: list[Member]) -> Opened:
    """The spreadsheet with cards that is nearest the top. One further down is most likely an older copy."""
    candidates = [member for member in members if member.path.lower().endswith(SPREADSHEETS) and not member.is_link]
    candidates = [member for member in candidates if not member.path.lower().endswith(".txt")] or candidates
    if len(candidates) > MAX_SPREADSHEETS:
        raise refusal(f"the set has more than the limit of {MAX_SPREADSHEETS} spreadsheets", "keep the one with cards")
    found: dict[str, Opened] = {}
    unread: list[Fault] = []
    for member in candidates:
        try:
            if member.size > MAX_BYTES:
                raise _too_big()
            opened = _spreadsheet(member.read())
        except BadCardSet as error:
            first = error.faults[0]
            unread.append(Fault(first.row, "", f"in {shown(member.path)}, {first.message}", first.suggestion))
        else:
            if header_at(opened.lines) is not None:
                found[member.path] = opened
    if not found:
        cause = "no CSV or xlsx file in the set has a row that names the columns"
        cause = cause if candidates else "the set has no CSV or xlsx file"
        raise BadCardSet(unread or [Fault(None, "", cause, "`pondside cards export` writes one to start from")])
    depth = min(path.count("/") for path in found)
    path, *rivals = (path for path in found if path.count("/") == depth)
    if rivals:
        raise refusal(f"{listed(list(map(shown, [path, *rivals])))} each hold cards", "keep one of them in the set")
    others = [f"{shown(other)} also holds cards, and wasn't read" for other in found if other != path]
    warnings = [*found[path].warnings, *unread, *(Fault(None, "", other) for other in others)]
    return Opened(found[path].lines, warnings, members, posixpath.dirname(path))


def _file(data: bytes) -> Opened:
    if not data.startswith(ZIP_STARTS) or is_document(data):
        return _spreadsheet(data)
    if len(data) > MAX_SET_BYTES:
        raise _zip_too_big()
    return _among(folders.in_zip(data))


def _zip_too_big() -> BadCardSet:
    return refusal(f"the zip archive is over the limit of {MAX_SET_BYTES:,} bytes", "make its pictures smaller")


def _names_ours(path: Path) -> bool:
    """A user's own file or set of the same name comes first."""
    if str(path).lower() not in NAMES or path.is_file():
        return False
    return not any(file.suffix.lower() in (".csv", ".tsv", ".xlsx") for file in path.rglob("*"))


def open_set(source: Source) -> Opened:
    """Raises `BadCardSet`."""
    if isinstance(source, bytes):
        return _file(source)
    path = Path(source)
    try:
        if _names_ours(path):
            return _file(source_of(path.name))
        if path.is_dir():
            return _among(folders.in_folder(path))
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
            if data.startswith(ZIP_STARTS) and len(data) > MAX_BYTES:
                if path.stat().st_size > MAX_SET_BYTES:
                    raise _zip_too_big()
                data += file.read(MAX_SET_BYTES)
    except OSError as error:
        advice = f"give the path of a CSV or xlsx file, a folder or a zip archive, or the name {listed(NAMES, 'or')}"
        raise refusal(f"can't read the file: {error.strerror}", advice) from None
    return _file(data)
