"""Looks inside a workbook's zip archive before any XML is parsed."""

import io
import re
import zlib
from contextlib import suppress
from typing import Final
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from pondside.cardsets.limits import (
    MAX_BYTES,
    MAX_OTHER_TAGS,
    MAX_PARTS,
    MAX_SHEET_ROWS,
    MAX_SHEET_TAGS,
    MAX_SHEETS,
    MAX_UNPACKED,
)
from pondside.games.top_frog.cards.faults import BadCardSet, refusal
from pondside.i18n import say

ZIP_STARTS: Final = (b"PK\3\4", b"PK\5\6")
ZIP_ERRORS: Final = (BadZipFile, EOFError, OverflowError, RuntimeError, ValueError, zlib.error)
_CONTENT_TYPES: Final = "[Content_Types].xml"
_OTHER_FORMATS: Final = {
    "content.xml": "upload-kind-ods",
    "Index/Document.iwa": "upload-kind-numbers",
    "Index.zip": "upload-kind-numbers",
    "xl/workbook.bin": "upload-kind-xlsb",
    "word/document.xml": "upload-kind-word",
}
_FIRST_PARTS: Final = (b"[Content_Types]", b"_rels/", b"docProps/", b"xl/", b"mimetype")
_FIRST_NAME_AT: Final = 30


def damaged() -> BadCardSet:
    return refusal(say("upload-workbook-damaged"), say("upload-try-save-as"))


def is_document(data: bytes) -> bool:
    """Whether a zip archive is a workbook or the like, and not a set's folder. A damaged one is judged by its start."""
    marks = (_CONTENT_TYPES, *_OTHER_FORMATS)
    if len(data) <= MAX_BYTES:  # a larger archive may take long to list
        with suppress(*ZIP_ERRORS), ZipFile(io.BytesIO(data)) as archive:
            return not set(marks).isdisjoint(archive.namelist())
    return data.startswith(_FIRST_PARTS, _FIRST_NAME_AT)


def _check_contents(archive: ZipFile) -> None:
    parts, names = archive.infolist(), archive.namelist()
    for name, kind in _OTHER_FORMATS.items():
        if name in names:
            raise refusal(say("upload-other-format", kind=say(kind)), say("upload-try-save-as"))
    if sum(part.file_size for part in parts) > MAX_UNPACKED:
        raise refusal(say("upload-workbook-over-bytes", most=MAX_UNPACKED), say("upload-try-new-workbook"))
    if len(parts) > MAX_PARTS:
        raise refusal(say("upload-workbook-over-parts", most=MAX_PARTS), say("upload-try-new-workbook"))
    if _CONTENT_TYPES not in names or any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
        raise damaged()


def _check_xml(parts: dict[str, bytes]) -> None:
    xml = b"".join(parts.values()).replace(b"\0", b"")  # a part may be UTF-16
    if b"<!DOCTYPE" in xml:
        raise refusal("the workbook declares XML entities, as no spreadsheet program does", say("upload-try-save-as"))
    tags = {name: part.count(b"<") for name, part in parts.items()}
    in_sheets = sum(count for name, count in tags.items() if name.startswith("xl/worksheets/"))
    if in_sheets > MAX_SHEET_TAGS or sum(tags.values()) - in_sheets > MAX_OTHER_TAGS:
        raise refusal(say("upload-workbook-over-cells"), say("upload-try-new-workbook"))
    for tag, limit in (("sheet", MAX_SHEETS), ("row", MAX_SHEET_ROWS)):
        if len(re.findall(rb"<(?:[^\s<>:/]+:)?%b[\s/>]" % tag.encode(), xml)) > limit:
            raise refusal(say(f"upload-workbook-over-{tag}s", most=limit), say("upload-try-new-workbook"))


def unpacked(data: bytes) -> io.BytesIO:
    """The workbook's XML in a new archive with no compression, since the stated sizes of its own may be false."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            _check_contents(archive)
            parts = {}
            for part in archive.infolist():
                if part.filename.lower().endswith((".xml", ".rels")):
                    with archive.open(part) as file:
                        parts[part.filename] = file.read(part.file_size)
    except BadCardSet:
        raise
    except ZIP_ERRORS:
        raise damaged() from None
    _check_xml(parts)
    plain = io.BytesIO()
    with ZipFile(plain, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return plain
