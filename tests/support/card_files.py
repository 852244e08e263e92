"""Card sets as files, written without the code under test."""

import csv
import io
import zipfile
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from pondside import cardsets

MARSH = Path(__file__).parents[2] / "examples" / "marsh.csv"
LANTERNS = MARSH.with_name("lanterns")


def marsh():
    """The example set as lines of cells, header first."""
    return list(csv.reader(io.StringIO(MARSH.read_text(encoding="utf-8"))))


def put(lines, name, /, **cells):
    """Change a card's cells, and give its row as a spreadsheet numbers it."""
    number = next(number for number, line in enumerate(lines) if line[1] == name)
    for column, cell in cells.items():
        lines[number][lines[0].index(column)] = cell
    return number + 1


def as_text(lines, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(lines)
    return text.getvalue()


def as_csv(lines):
    return as_text(lines).encode()


def as_xlsx(lines, arrange=lambda sheet: None):
    book = openpyxl.Workbook()
    for line in lines:
        book.active.append([cell or None for cell in line])
    arrange(book.active)
    book.save(file := io.BytesIO())
    return file.getvalue()


def parts(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(contents):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return file.getvalue()


def with_xml(data, old, new, part="xl/worksheets/sheet1.xml"):
    contents = parts(data)
    assert old in contents[part]
    return zipped({**contents, part: contents[part].replace(old, new, 1)})


def faults(data):
    with pytest.raises(cardsets.BadCardSet) as refusal:
        cardsets.read(data)
    return refusal.value.faults


def with_column(lines, heading, **cells):
    """The lines with one more column, which has these cells by the cards' names."""
    return [[*lines[0], heading], *([*line, cells.get(line[1], "")] for line in lines[1:])]


def as_picture(colour="red", size=(60, 40), kind="png", mode="RGB", **settings):
    Image.new(mode, size, colour).save(file := io.BytesIO(), kind, **settings)
    return file.getvalue()


def lanterns(top="", **changed):
    """The example set with pictures, as a zip archive. A changed picture is given by its stem."""
    files = sorted(path for path in LANTERNS.rglob("*") if path.is_file())
    return zipped(
        {top + path.relative_to(LANTERNS).as_posix(): changed.get(path.stem, path.read_bytes()) for path in files}
    )
