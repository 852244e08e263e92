"""The files of a game for Tabletop Simulator: card images, sheets of them, and a saved object."""

import hashlib
import io
import json
import re
from collections.abc import Callable, Iterator
from math import ceil
from typing import Final

from PIL import Image, ImageOps

from pondside.cardsets.paper import typeset
from pondside.cardsets.paper.canvas import Canvas
from pondside.cardsets.paper.components import Components
from pondside.cardsets.paper.faces import CARD, Face
from pondside.cardsets.paper.saved_object import Sheet, saved_object
from pondside.i18n.locale import ENGLISH

_PIXELS: Final = 9
"""To a millimetre."""
_COLUMNS, _ROWS = 7, 5
"""The program takes up to 10 by 7 cards, but asks for at most 4,096 pixels each way."""


def _slug(name: str) -> str:
    """Safe in any file system and any address."""
    return "-".join(re.findall("[a-z0-9]+", name.lower()))[:40].strip("-")


def _opened(data: bytes) -> Image.Image:
    return Image.open(io.BytesIO(data)).convert("RGB")


def _encoded(image: Image.Image, kind: str, **settings: int) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **settings)
    return file.getvalue()


def _sheet(cards: list[bytes], back: bytes) -> tuple[bytes, int, int]:
    """With its columns and rows. The last cell is for what the program shows in place of a hidden card."""
    columns = min(max(ceil((len(cards) + 1) / 2), 2), _COLUMNS)
    rows = max(ceil((len(cards) + 1) / columns), 2)
    width, height = (side * _PIXELS for side in CARD)
    sheet = Image.new("RGB", (columns * width, rows * height), "white")
    for cell, card in [*enumerate(cards), (columns * rows - 1, back)]:
        sheet.paste(_opened(card), (cell % columns * width, cell // columns * height))
    return _encoded(sheet, "jpeg", quality=92, subsampling=0), columns, rows


def _batches(parts: Components) -> Iterator[tuple[list[Face], Canvas]]:
    """A sheet's cards share a back."""
    on_a_sheet = _COLUMNS * _ROWS - 1
    for back in dict.fromkeys(pile.back for pile in parts.piles):
        faces = list(dict.fromkeys(face for pile in parts.piles if pile.back is back for face in pile.cards))
        for start in range(0, len(faces), on_a_sheet):
            yield faces[start : start + on_a_sheet], back


def files(parts: Components, address_of: Callable[[str], str]) -> dict[str, bytes]:
    """By their paths in the folder. `address_of` says where the program will find a file of `images/`."""
    language = parts.translator.language
    tokens = [*parts.pawns, *parts.whirlpools, *parts.tongues, *parts.gnats.values()]
    tokens += [face for ways in parts.directions for face in ways]
    names = {face.canvas: face.name for face in tokens} | {pile.back: "back" for pile in parts.piles}
    names |= dict.fromkeys(parts.guide, "rules") | ({parts.direction_back: "back"} if parts.directions else {})
    drawn = typeset.pngs([*(face.canvas for face in parts.faces()), *names], _PIXELS, language)
    found = {
        f"cards/{number:03}-{_slug(face.name) or 'card'}.png": drawn[face.canvas]
        for number, face in enumerate(parts.faces(), 1)
    }

    def hosted(name: str, ending: str, data: bytes) -> str:
        """The program keeps an image by its address for ever, so a changed image needs a new name."""
        name = f"{_slug(name)}-{hashlib.sha256(data).hexdigest()[:10]}.{ending}"
        found[f"images/{name}"] = data
        return address_of(name)

    addresses = {each: hosted(name, "png", _encoded(_opened(drawn[each]), "png")) for each, name in names.items()}
    cells: dict[Face, tuple[Sheet, int]] = {}
    for number, (faces, back) in enumerate(_batches(parts), 1):
        data, columns, rows = _sheet([drawn[face.canvas] for face in faces], drawn[back])
        sheet = Sheet(number, hosted(f"sheet {number}", "jpg", data), columns, rows, back)
        cells |= {face: (sheet, cell) for cell, face in enumerate(faces)}
    cover = parts.piles[0].back
    thumbnail = ImageOps.pad(_opened(drawn[cover]), (256, 256), color=cover.background)
    name = _slug(parts.name) + ("" if language == ENGLISH else f"-{language}")
    found[f"{name}.png"] = _encoded(thumbnail, "png")
    found[f"{name}.json"] = json.dumps(saved_object(parts, cells, addresses), indent=2).encode()
    return found
