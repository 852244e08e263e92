"""Pages as one HTML file that needs no other."""

from base64 import b64encode
from html import escape
from typing import Final

from pondside.cardsets.paper.canvas import Canvas, Line
from pondside.cardsets.paper.lettering import FACES, families
from pondside.cardsets.paper.pages import Page, Placed
from pondside.cardsets.paper.translator import Translator
from pondside.cardsets.pictures import Picture

SIZE: Final = (205, 276)
"""It fits both A4, which is 210 mm wide, and Letter, which is 279 mm high."""

_STYLE: Final = f"""
@page {{ margin: 0; }}
body {{ margin: 0; }}
text {{ text-rendering: geometricPrecision; }}
.sheet {{ display: block; width: {SIZE[0]}mm; height: {SIZE[1]}mm; margin: 0 auto; background: #fff; }}
.sheet + .sheet {{ break-before: page; }}
@media screen {{
  html {{ background: #cfe6e2; }}
  .sheet {{ margin: 6mm auto; box-shadow: 0 1mm 3mm #0004; }}
}}
"""
_CLASSES: Final = {"plus frog": "frog plus", "purple": "action extra"}


def _address(data: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


def _text(line: Line) -> str:
    x, anchor = (line.x + line.room / 2, "middle") if line.centred else (line.x, "start")
    style = f'font-size="{line.size:.3f}" font-weight="{600 if line.bold else 400}" fill="{line.colour}"'
    style += ' direction="rtl"' if line.right_to_left else ""
    return f'<text x="{x:.2f}" y="{line.baseline:.2f}" text-anchor="{anchor}" {style}>{escape(line.text)}</text>'


def _contents(canvas: Canvas, pictures: dict[Picture, int]) -> str:
    shapes = canvas.svg()
    if canvas.picture is not None:
        picture, box = canvas.picture
        shapes += f'<use href="#picture{pictures.setdefault(picture, len(pictures))}" {box.attributes()}/>'
    return shapes + "\n".join(map(_text, canvas.lines))


def _placed(t: Translator, placed: Placed, pictures: dict[Picture, int]) -> str:
    canvas, kind = placed.canvas, _CLASSES.get(placed.kind, placed.kind)
    at = f"translate({placed.x - canvas.width / 2:g} {placed.y - canvas.height / 2:g})"
    if placed.face is None:
        return f'<g class="{kind}" transform="{at}">{_contents(canvas, pictures)}</g>\n'
    tooltip = t("print-tooltip", name=placed.face.label, text=placed.face.text)
    words = escape(f"{tooltip} {placed.face.flavour}".strip())
    kind = f"{'token' if canvas.width == canvas.height else 'card'} {kind}"
    return f'<g class="{kind}" transform="{at}"><title>{words}</title>{_contents(canvas, pictures)}</g>\n'


def html_page(t: Translator, pages: list[Page], title: str, mark: str) -> str:
    """For upright cards. Each picture is held once, however many cards show it."""
    pictures: dict[Picture, int] = {}
    sheets = [
        f'<svg class="sheet" viewBox="0 0 {SIZE[0]} {SIZE[1]}">{page.ground}\n'
        + "".join(_placed(t, each, pictures) for each in page.placed)
        + "</svg>\n"
        for page in pages
    ]
    symbols = [
        f'<symbol id="picture{number}"><image width="100%" height="100%" href="{_address(*picture)}"/></symbol>\n'
        for picture, number in pictures.items()
    ]
    fonts = [
        f"@font-face {{ font-family: Fredoka; font-weight: {600 if bold else 400}; "
        f"src: url({_address(path.read_bytes(), 'font/ttf')}); }}\n"
        for bold, path in FACES.items()
    ]
    fonts.append(f"body {{ font-family: {', '.join(families(t.language))}, sans-serif; }}\n")
    return (
        f'<!doctype html>\n<html lang="{t.language}">\n<meta charset="utf-8">\n{mark}\n'
        f'<meta name="viewport" content="width=800">\n<title>{escape(title)}</title>\n'
        f"<style>{_STYLE}{''.join(fonts)}</style>\n"
        f'<svg width="0" height="0" style="position:absolute" aria-hidden="true">{"".join(symbols)}</svg>\n'
        f"{''.join(sheets)}</html>\n"
    )
