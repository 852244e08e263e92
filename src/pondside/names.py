"""The one rule that tidies and compares the names of players and cards as they come in.

Which characters are invisible, and which are forms of one another, comes from the Unicode table (UTS #46) that the
`idna` package carries. So a name is judged alike on every version of Python. The engine can't use a library: it only
refuses the fixed set of characters in `core.words`, which lets it open whatever was once saved.
"""

import re
import unicodedata
from functools import lru_cache
from typing import Final

import idna

_SPELLING: Final = re.compile(
    "[\u180b-\u180d\u180f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e007f\U000e0100-\U000e01ef]"
)
"""Joiners, variation selectors and tags. They are invisible, but emoji and many scripts are spelt with them."""
_IDLE_SPELLING: Final = re.compile(f"(?<![^\\x00-\\x7f]){_SPELLING.pattern}+(?!\u20e3)")
"""They do nothing after a space or a plain letter, unless they make a digit into a keycap emoji."""
_DIRECTION: Final = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_SPACE: Final = re.compile("[\\s\u2800\ufffc\U0001d159]+")
"""With the characters that Unicode counts as symbols, but that are drawn as nothing, such as the blank of Braille."""
_NOT_ASCII: Final = re.compile(r"[^\x00-\x7f]")


@lru_cache(maxsize=4096)
def _plain_form(character: str) -> str:
    """The character in lower case and without styling. Empty for an invisible one."""
    if _SPELLING.match(character) or _DIRECTION.match(character):
        return ""
    try:
        return idna.uts46_remap(character, std3_rules=False)
    except idna.IDNAError:  # no web address may hold it, but a name may: an ellipsis, or an emoji newer than the table
        return character


def cleaned(text: str) -> str:
    """The text on one line, without the stray spaces and invisible marks that typing and pasting leave.

    >>> cleaned(" Fern\\ufe0f \\u3164 Frog\\n"), len(cleaned("\\U0001f9d1\\u200d\\U0001f680"))
    ('Fern Frog', 3)
    """
    text = _NOT_ASCII.sub(lambda found: found[0] if _plain_form(found[0]) or _SPELLING.match(found[0]) else "", text)
    text = _IDLE_SPELLING.sub("", _SPACE.sub(" ", text))
    return unicodedata.normalize("NFC", " ".join(text.split()))


def visible_length(name: str) -> int:
    """How many characters a cleaned name has, leaving out the invisible ones."""
    return len(_SPELLING.sub("", name))


def comparable(name: str) -> str:
    """A form that two names share if they differ only in case, in styling or in invisible characters.

    >>> comparable("\\uff26ER\\u200dN") == comparable("Fern")
    True
    """
    return unicodedata.normalize("NFC", "".join(map(_plain_form, cleaned(name))))
