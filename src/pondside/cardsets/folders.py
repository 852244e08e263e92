"""The files of a set that is a folder or a zip archive. Nothing outside the set is ever opened."""

import io
import os
import stat
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Final, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from pondside.cardsets.archive import ZIP_ERRORS
from pondside.cardsets.limits import MAX_FILES
from pondside.core.errors import shown
from pondside.games.top_frog.cards.faults import BadCardSet, refusal
from pondside.i18n import say

_ENCRYPTED: Final = 0x1
_UTF_8: Final = 0x800
_DIRECTORY_ENTRY: Final = b"PK\1\2"


class Member(NamedTuple):
    """A file in a set."""

    path: str
    """From the top of the set, with / between folders."""
    size: int
    is_link: bool
    read: Callable[[], bytes]
    """Gives at most `size` bytes. Raises `BadCardSet`."""


def _is_clutter(name: str) -> bool:
    """What a system or a spreadsheet program leaves beside people's own files."""
    return name.startswith((".", "~$")) or name == "__MACOSX"


def _too_many() -> BadCardSet:
    return refusal(
        say("upload-set-over-files", most=MAX_FILES),
        say("upload-try-own-folder"),
    )


def _file_bytes(path: str, name: str, size: int) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise refusal(f"can't read {shown(name)}: {error.strerror}", "") from None


def _entries(folder: Path) -> Iterator[os.DirEntry[str]]:
    folders = [os.fspath(folder)]
    for each in folders:
        with os.scandir(each) as entries:
            for entry in entries:
                if not _is_clutter(entry.name):
                    yield entry
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(entry.path)


def in_folder(folder: Path) -> list[Member]:
    """Raises `OSError`."""
    members = []
    for count, entry in enumerate(_entries(folder), 1):
        if count > MAX_FILES:
            raise _too_many()
        if entry.is_symlink() or entry.is_file():
            name, size = Path(entry.path).relative_to(folder).as_posix(), entry.stat(follow_symlinks=False).st_size
            members.append(Member(name, size, entry.is_symlink(), partial(_file_bytes, entry.path, name, size)))
    return sorted(members, key=lambda member: member.path)


def _name(part: ZipInfo) -> str:
    """A Mac writes names in UTF-8 without saying so."""
    name = part.filename.replace("\\", "/")
    if not part.flag_bits & _UTF_8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.removeprefix("./").lstrip("/")


def _part_bytes(archive: ZipFile, part: ZipInfo) -> bytes:
    if part.flag_bits & _ENCRYPTED:
        raise refusal(say("upload-zip-password"), say("upload-try-no-password"))
    if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise refusal(say("upload-zip-unusual"), say("upload-try-zip-again"))
    try:
        with archive.open(part) as file:
            return file.read(part.file_size)
    except ZIP_ERRORS:
        raise refusal(say("upload-zip-damaged-at", file=shown(_name(part))), say("upload-try-zip-again")) from None


def in_zip(data: bytes) -> list[Member]:
    if data.count(_DIRECTORY_ENTRY) > 2 * MAX_FILES:  # before they are listed; a Mac adds a hidden twin to each
        raise _too_many()
    try:
        archive = ZipFile(io.BytesIO(data))
    except ZIP_ERRORS:
        raise refusal(say("upload-zip-damaged"), say("upload-try-zip-again")) from None
    parts = [part for part in archive.infolist() if not any(map(_is_clutter, _name(part).split("/")))]
    if len(parts) > MAX_FILES:
        raise _too_many()
    members = [
        Member(_name(part), part.file_size, stat.S_ISLNK(part.external_attr >> 16), partial(_part_bytes, archive, part))
        for part in parts
        if _name(part).rpartition("/")[2]
    ]
    return sorted(members, key=lambda member: member.path)
