"""The six-character codes by which tables are found."""

import re
from random import Random
from typing import Final

CODE_LETTERS: Final = "BCDFGHJKMNPQRSTVWXZ23456789"
"""No vowels, and none that look alike."""
CODE_LENGTH: Final = 6
_AS_LETTERS: Final = str.maketrans("23456789", "ZEASGTBG")
_AVOIDED: Final = re.compile(
    r"[A-Z]{3}"  # even without vowels, three letters in a row can spell a word
    r"|(.)\1"  # doubles make symbols, such as KK, SS, 88 and 666
    r"|69|F[34]?[CKQX]|K.K"
)
_AVOIDED_WORDS: Final = re.compile(
    "ASS|BCH|BJ|BTC|CNT|DCK|FAG|FAP|FGT|GAS|KEK|NAZ|NEG|NGA|NGR|PEN|PSS|RAP|SEX|SHT|SS|STF|TWT|VAG|WAN|WTF"
)
"""What can still be spelt when digits are read as letters, as in 5H7."""


def is_polite(code: str) -> bool:
    """
    >>> [is_polite(code) for code in ("BC2DF7", "FCKRWV", "866KKK", "B25H7D")]
    [True, False, False, False]
    """
    return not (_AVOIDED.search(code) or _AVOIDED_WORDS.search(code.translate(_AS_LETTERS)))


def draw_code(luck: Random) -> str:
    """Each polite code is as likely as the next. However many tries it takes, it uses the same amount of `luck`."""
    tries = Random(luck.randbytes(48))
    while not is_polite(code := "".join(tries.choices(CODE_LETTERS, k=CODE_LENGTH))):
        pass
    return code


def plain_code(typed: str) -> str:
    """
    >>> plain_code(" bcd-234 ")
    'BCD234'
    """
    return re.sub(r"[^A-Z0-9]", "", typed.upper())
