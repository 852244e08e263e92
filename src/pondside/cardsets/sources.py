"""Opens a set, which is a spreadsheet by itself, or a folder or zip archive that holds one with its pictures."""

import os
import posixpath
from pathlib import Path
from typing import Final, NamedTuple

from pondside.cardsets import delimited, folders
from pondside.cardsets.archive import ZIP_STARTS, is_document
from pondside.cardsets.blocks import type_named
from pondside.cardsets.folders import Member
from pondside.cardsets.grid import Omission, Tab, header_at
from pondside.cardsets.limits import MAX_BYTES, MAX_SET_BYTES, MAX_SHEETS
from pondside.core.errors import shown
from pondside.core.words import listed
from pondside.games.top_frog.cards.faults import BadCardSet, Fault, refusal
from pondside.games.top_frog.cards.ours import NAMES, source_of
from pondside.i18n import say

Source = str | os.PathLike[str] | bytes
"""The path of a file or folder, a file's bytes, or the name of a set that comes with Pondside."""

SPREADSHEETS: Final = (".csv", ".tsv", ".xlsx", ".txt", ".xls", ".ods", ".numbers")
"""The endings of the files in a set that may hold its cards. The last three get a message that says what to do."""
_OTHER_FORMATS: Final = {
    b"\xd0\xcf\x11\xe0": "upload-kind-xls",
    b"%PDF": "upload-kind-pdf",
    b"{\\rtf": "upload-kind-rtf",
    b"<?xml": "upload-kind-xml",
}
_OTHER_ARCHIVES: Final = (b"7z\xbc\xaf", b"Rar!\x1a", b"\x1f\x8b")


class Opened(NamedTuple):
    tabs: list[Tab]
    """Those that have a header."""
    warnings: list[Fault]
    members: list[Member] | None = None
    """The files of a folder or zip archive."""
    home: str = ""
    """The folder that the spreadsheets are in, among them."""


def _too_big() -> BadCardSet:
    return refusal(
        say("upload-file-over-bytes", most=MAX_BYTES),
        say("upload-try-fewer-sheets"),
    )


def _spreadsheet(data: bytes, name: str, warnings: list[Fault]) -> list[Tab]:
    """The format is told from the bytes, since an upload may have any name."""
    if data.startswith(_OTHER_ARCHIVES):
        raise refusal(say("upload-other-archive"), say("upload-try-zip"))
    if len(data) > MAX_BYTES:
        raise _too_big()
    for start, kind in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise refusal(say("upload-other-format", kind=say(kind)), say("upload-try-save-as"))
    if data.startswith(ZIP_STARTS):
        from pondside.cardsets import workbook

        tabs = workbook.read_tabs(data, warnings)
        is_named_by_file = name and len(tabs) == 1 and not type_named(tabs[0].title)
        return [Tab(name, tabs[0].lines)] if is_named_by_file else tabs
    return [Tab(name, delimited.read_lines(data, warnings))]


def _with_headers(tabs: list[Tab], warnings: list[Fault]) -> list[Tab]:
    kept = [tab for tab in tabs if header_at(tab.lines) is not None]
    for tab in tabs:
        if tab.lines and tab not in kept:
            kind = Omission if type_named(tab.title) else Fault
            warnings.append(kind(None, "", f"{shown(tab.title)} has no row that names the columns, and wasn't read"))
    return kept


def _alone(data: bytes) -> Opened:
    warnings: list[Fault] = []
    tabs = _spreadsheet(data, "", warnings)
    if not any(tab.lines for tab in tabs):
        raise refusal(say("upload-no-cards"), say("upload-try-export"))
    return Opened(_with_headers(tabs, warnings), warnings)


def _among(members: list[Member]) -> Opened:
    """The spreadsheets with cards that are nearest the top. One further down is most likely an older copy."""
    candidates = [member for member in members if member.path.lower().endswith(SPREADSHEETS) and not member.is_link]
    candidates = [member for member in candidates if not member.path.lower().endswith(".txt")] or candidates
    if len(candidates) > MAX_SHEETS:
        raise refusal(say("upload-set-over-spreadsheets", most=MAX_SHEETS), say("upload-try-fewer-spreadsheets"))
    if sum(member.size for member in candidates if member.size <= MAX_BYTES) > MAX_BYTES:
        raise refusal(say("upload-spreadsheets-over-bytes", most=MAX_BYTES), say("upload-try-fewer-spreadsheets"))
    tabs, warnings, unread, home = list[Tab](), list[Fault](), list[Fault](), None
    for member in sorted(candidates, key=lambda member: member.path.count("/")):
        folder, name = posixpath.split(member.path)
        if tabs and folder != home:
            warnings.append(Omission(None, "", f"{shown(member.path)} wasn't read", "keep the cards in one folder"))
            continue
        try:
            if member.size > MAX_BYTES:
                raise _too_big()
            found = _spreadsheet(member.read(), name, warnings)
        except BadCardSet as error:
            first = error.faults[0]
            unread.append(Omission(first.row, "", f"in {shown(member.path)}, {first.message}", first.suggestion))
        else:
            tabs, home = tabs + _with_headers(found, warnings), folder
    if not tabs:
        cause = say("upload-no-header-in-set" if candidates else "upload-no-spreadsheet")
        raise BadCardSet(unread or [Fault(None, "", cause, say("upload-try-export-file"))])
    return Opened(tabs, warnings + unread, members, home or "")


def _file(data: bytes) -> Opened:
    if not data.startswith(ZIP_STARTS) or is_document(data):
        return _alone(data)
    if len(data) > MAX_SET_BYTES:
        raise _zip_too_big()
    return _among(folders.in_zip(data))


def _zip_too_big() -> BadCardSet:
    return refusal(say("upload-zip-over-bytes", most=MAX_SET_BYTES), say("upload-try-smaller-zip"))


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
