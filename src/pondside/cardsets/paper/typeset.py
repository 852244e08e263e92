"""Pages as a PDF file, and canvases as PNG files. Only this module loads Typst, which is the `print` extra."""

import json
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final, cast

import typst

from pondside.cardsets.paper.canvas import Canvas
from pondside.cardsets.paper.components import Components
from pondside.cardsets.paper.lettering import FONTS, families, is_in_our_font
from pondside.cardsets.paper.pages import Page, Placed, Size
from pondside.cardsets.paper.translator import Translator
from pondside.cardsets.pictures import Picture
from pondside.core.errors import shown
from pondside.core.words import listed

_STAND_INS: Final = ("Noto Sans", "Segoe UI", "Helvetica Neue", "DejaVu Sans")
"""A letter that none of these has is taken from any font on the computer."""
_NO_GLYPH: Final = "could not be displayed"
_PROBE: Final = b"#text(font: json(bytes(sys.inputs.fonts)), sys.inputs.text)"


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts(font_paths=[FONTS])


def _families(language: str) -> tuple[str, ...]:
    return (*families(language), *_STAND_INS)


def _svg(size: Size, shapes: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size[0]:g} {size[1]:g}">{shapes}</svg>'


@contextmanager
def _compiler(pages: Sequence[Page], language: str, title: str = "", mark: str = "") -> Iterator[typst.Compiler]:
    """It can read only a folder of our own, which holds the pictures."""
    canvases = dict.fromkeys(each.canvas for page in pages for each in page.placed)
    numbers = {canvas: number for number, canvas in enumerate(canvases)}
    files: dict[Picture, str] = {}

    def described(canvas: Canvas) -> dict[str, object]:
        size, picture = (canvas.width, canvas.height), None
        if canvas.picture is not None:
            file, box = canvas.picture
            picture = (files.setdefault(file, f"{len(files)}.{file.media_type.removeprefix('image/')}"), box)
        lines = [line._asdict() for line in canvas.lines]
        return {"size": size, "svg": _svg(size, canvas.svg()), "picture": picture, "lines": lines}

    data = {
        "title": title,
        "mark": mark,
        "language": language.partition("-")[0],
        "fonts": _families(language),
        "canvases": list(map(described, canvases)),
        "pages": [
            {
                "size": page.size,
                "ground": _svg(page.size, page.ground),
                "placed": [(numbers[each.canvas], each.x, each.y, each.turn) for each in page.placed],
            }
            for page in pages
        ],
    }
    with TemporaryDirectory() as folder:
        for picture, name in files.items():
            Path(folder, name).write_bytes(picture.data)
        source = shutil.copyfile(Path(__file__).with_name("pages.typ"), Path(folder, "pages.typ"))
        yield typst.Compiler(source, Path(folder), _fonts(), sys_inputs={"data": json.dumps(data)})


def pdf(pages: Sequence[Page], language: str, title: str, mark: str) -> bytes:
    with _compiler(pages, language, title, mark) as compiler:
        return cast(bytes, compiler.compile(format="pdf", pdf_tags=False))


def pngs(canvases: Iterable[Canvas], pixels_a_millimetre: int, language: str) -> dict[Canvas, bytes]:
    placed = [Placed(canvas, canvas.width / 2, canvas.height / 2) for canvas in dict.fromkeys(canvases)]
    with _compiler(
        [Page((each.canvas.width, each.canvas.height), "", [each]) for each in placed], language
    ) as compiler:
        files = compiler.compile(format="png", ppi=25.4 * pixels_a_millimetre)
    pictures = files if isinstance(files, list) else [cast(bytes, files)]
    return {each.canvas: picture for each, picture in zip(placed, pictures, strict=True)}


def _complaint(compiler: typst.Compiler, text: str, language: str) -> str:
    """Typst draws an empty box in silence, except in an archival PDF. It has no complaint of text that it can draw."""
    try:
        inputs = {"fonts": json.dumps(_families(language)), "text": text}
        compiler.compile(_PROBE, format="pdf", pdf_standards=["a-2b"], timestamp=0, sys_inputs=inputs)
    except typst.TypstError as error:
        return error.message
    return ""


def check_fonts(t: Translator) -> None:
    """Raises `ValueError` if the language's own letters would be empty boxes."""
    sample = t("language-name") + t("print-rules")
    if _NO_GLYPH not in _complaint(typst.Compiler(font_paths=_fonts()), sample, t.language):
        return
    advice = "one of the Noto family"
    if t.language == "ja":
        advice = "Noto Sans CJK JP (on Debian or Ubuntu: apt install fonts-noto-cjk)"
    raise ValueError(f"no font on this computer has the letters of the language {t.language!r}; install {advice}")


def missing_letters(parts: Components) -> list[str]:
    """A warning for each card that has letters which no font on this computer can draw."""
    complaint = cache(partial(_complaint, typst.Compiler(font_paths=_fonts()), language=parts.translator.language))
    places = [*((shown(face.name), face.canvas) for face in parts.faces()), ("the title", parts.guide[0])]
    used = [(place, letter) for place, canvas in places for line in canvas.lines for letter in line.text]
    doubtful = dict.fromkeys(each for each in used if not is_in_our_font(each[1]))
    if not doubtful or not complaint(" ".join(sorted({letter for _, letter in doubtful}))):
        return []
    found: dict[str, list[str]] = {}
    for place, letter in doubtful:
        if _NO_GLYPH in complaint(letter):
            found.setdefault(place, []).append(letter)
    return [_warning(place, letters) for place, letters in found.items()]


def _warning(place: str, letters: list[str]) -> str:
    some = [f"{letter} (U+{ord(letter):04X})" for letter in letters[:3]] + ["some others"] * (len(letters) > 3)
    advice = "install a font that has them, such as one of the Noto family"
    return f"{place} prints with empty boxes, since no font on this computer has {listed(some, 'or')} ({advice})"
