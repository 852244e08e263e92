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

SAVE_AS: Final = "in your spreadsheet program, save or export it as xlsx or CSV"
ZIP_STARTS: Final = (b"PK\3\4", b"PK\5\6")
ZIP_ERRORS: Final = (BadZipFile, EOFError, OverflowError, RuntimeError, ValueError, zlib.error)
_CONTENT_TYPES: Final = "[Content_Types].xml"
_SMALLER: Final = "copy the cards alone into a new workbook, or save them as CSV"
_OTHER_FORMATS: Final = {
    "content.xml": "an OpenDocument file (.ods)",
    "Index/Document.iwa": "a Numbers file",
    "Index.zip": "a Numbers file",
    "xl/workbook.bin": "a binary workbook (.xlsb)",
    "word/document.xml": "a Word document",
}
_FIRST_PARTS: Final = (b"[Content_Types]", b"_rels/", b"docProps/", b"xl/", b"mimetype")
_FIRST_NAME_AT: Final = 30


def damaged() -> BadCardSet:
    return refusal("the workbook is damaged or cut short", SAVE_AS)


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
            raise refusal(f"this is {kind}, which Pondside can't read", SAVE_AS)
    if sum(part.file_size for part in parts) > MAX_UNPACKED:
        raise refusal(f"the workbook unpacks to more than the limit of {MAX_UNPACKED:,} bytes", _SMALLER)
    if len(parts) > MAX_PARTS:
        raise refusal(f"the workbook has more than the limit of {MAX_PARTS} parts", _SMALLER)
    if _CONTENT_TYPES not in names or any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
        raise damaged()


def _check_xml(parts: dict[str, bytes]) -> None:
    xml = b"".join(parts.values()).replace(b"\0", b"")  # a part may be UTF-16
    if b"<!DOCTYPE" in xml:
        raise refusal("the workbook declares XML entities, as no spreadsheet program does", SAVE_AS)
    tags = {name: part.count(b"<") for name, part in parts.items()}
    in_sheets = sum(count for name, count in tags.items() if name.startswith("xl/worksheets/"))
    if in_sheets > MAX_SHEET_TAGS or sum(tags.values()) - in_sheets > MAX_OTHER_TAGS:
        raise refusal("the workbook is over the limit on rows, cells and styles", _SMALLER)
    for tag, limit in (("sheet", MAX_SHEETS), ("row", MAX_SHEET_ROWS)):
        if len(re.findall(rb"<(?:[^\s<>:/]+:)?%b[\s/>]" % tag.encode(), xml)) > limit:
            raise refusal(f"the workbook has more than the limit of {limit:,} {tag}s", _SMALLER)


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
