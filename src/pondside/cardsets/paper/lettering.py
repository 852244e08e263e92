"""Measures text and breaks it into lines, so that every kind of output breaks it in the same places."""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Final

from PIL import ImageFont

FONTS: Final = Path(__file__).with_name("fonts")
FACES: Final = {False: FONTS / "Fredoka-Regular.ttf", True: FONTS / "Fredoka-SemiBold.ttf"}
"""By whether it is bold."""
_EM: Final = 1000
_WIDE: Final = "\u2e80-\u9fff\uf900-\ufaff\uff01-\uff60\U00020000-\U0003ffff"
_OPENING: Final = "\u300c\u300e\uff08"
_CLOSING: Final = "\u3001\u3002\u300d\u300f\u30fb\u30fc\uff01\uff09\uff0c\uff1a\uff1fっゃゅょァィゥェォッャュョ"
_WORDS: Final = re.compile(rf" *[{_OPENING}]*(?:[{_WIDE}]|[^ {_WIDE}]+)[{_CLOSING}]*")
"""Each with the space before it. Chinese and Japanese break between any two characters, but for stops and brackets."""
_STAND_INS: Final = {"ja": ("Noto Sans CJK JP", "Noto Sans JP", "Hiragino Sans", "Yu Gothic", "Meiryo")}


def families(language: str) -> tuple[str, ...]:
    """Our typeface, and then those that systems have for a language whose letters it lacks."""
    return ("Fredoka", *_STAND_INS.get(language, ()))


@cache
def _font(bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FACES[bold], _EM, layout_engine=ImageFont.Layout.BASIC)


def is_in_our_font(letter: str) -> bool:
    """Whether it surely is. The font has some other letters too."""
    return letter <= "\xff"


@cache
def _advance(letter: str, bold: bool) -> float:
    """Another font will draw a letter that ours lacks, so that gets a generous guess."""
    if is_in_our_font(letter):
        return _font(bold).getlength(letter) / _EM
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0
    if unicodedata.category(letter) in ("So", "Cn"):
        return 1.25
    return 1 if unicodedata.east_asian_width(letter) in "WF" else 0.8 if bold or letter.isupper() else 0.66


def width(text: str, bold: bool = False) -> float:
    """In ems."""
    return sum(_advance(letter, bold) for letter in text)


def is_right_to_left(text: str) -> bool:
    """Going by its first letter."""
    return next((way for way in map(unicodedata.bidirectional, text) if way in ("L", "R", "AL")), "L") != "L"


def wrapped(text: str, ems: float, bold: bool = False) -> list[str]:
    """Lines no wider than `ems`. A word is split only if it is wider than a line."""
    lines, used = [""], 0.0
    for word in _WORDS.findall(text):
        for piece in [word] if width(word, bold) <= ems else word:
            needs = width(piece, bold)
            if lines[-1] and needs and used + needs > ems:
                lines.append(piece.lstrip(" "))
                used = width(lines[-1], bold)
            else:
                lines[-1] += piece
                used += needs
    return [line for line in lines if line]
