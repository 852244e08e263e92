"""Small pieces of English for telling a game."""

import re
from collections.abc import Sequence
from typing import Final

from pondside.i18n import Phrase, say

_UNPRINTABLE: Final = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u2028\u2029"  # controls and line breaks
    r"\u061c\u200e\u200f\u202a-\u202e"  # changes of direction
    r"\xad\u200b\u2060-\u206f\ufeff\ufff0-\ufffb"  # hidden marks
    r"\U000e0000-\U000e001f\U000e0080-\U000e00ff\U000e01f0-\U000e0fff"  # the hidden plane, bar emoji tags and selectors
    r"\ud800-\uf8ff\ufdd0-\ufdef\ufffe\uffff\U000f0000-\U0010ffff]"  # surrogates, private use and non-characters
)
"""A fixed set. `str.isprintable` won't do, since it refuses every character that is newer than the running Python."""
_VISIBLE: Final = re.compile(r"[^\s\u200c\u200d\U000e0020-\U000e007f]")
_RIGHT_TO_LEFT: Final = re.compile(
    r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
"""The blocks that Unicode reserves for such scripts."""
ISOLATES: Final = "\u2068\u2069"


def first_unprintable(text: str) -> str | None:
    """The first character that could steer a terminal, reorder a line or hide in it."""
    found = _UNPRINTABLE.search(text)
    return None if found is None else found[0]


def is_printable(text: str) -> bool:
    """Whether the text shows something, and has no unprintable character.

    >>> [is_printable(text) for text in ("Lily", "\\U0001f469\\u200d\\U0001f52c", " \\u200d", "a\\x1b[2J", "a\\u202eb")]
    [True, True, False, False, False]
    """
    return first_unprintable(text) is None and _VISIBLE.search(text) is not None


def isolated(name: str) -> str:
    """A name for use in a sentence. One that reads from right to left is marked off, or it would reorder the rest."""
    if name.isascii() or name.startswith(ISOLATES[0]) or not _RIGHT_TO_LEFT.search(name):
        return name
    return ISOLATES[0] + name + ISOLATES[1]


def counted(number: int, noun: str, plural: str = "") -> str:
    """
    >>> counted(1, "gnat"), counted(2, "life", "lives")
    ('1 gnat', '2 lives')
    """
    return f"{number} {noun if abs(number) == 1 else plural or noun + 's'}"


def listed(items: Sequence[str], joiner: str = "and") -> str:
    """
    >>> listed(["Rest", "Catch", "Gallop"])
    'Rest, Catch and Gallop'
    """
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join([isolated(item) for item in items[:-1]])} {joiner} {isolated(items[-1])}"


def article(noun: str) -> str:
    """The noun with "a" or "an" before it."""
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def capitalised(text: str) -> str:
    """The text with its first letter raised, and the rest left alone."""
    raised = text[:1].upper() + text[1:]
    return Phrase(raised, text.key, text.args) if isinstance(text, Phrase) else raised


def _third_person(verb: str) -> str:
    irregular = {"are": "is", "have": "has", "go": "goes"}
    return irregular.get(verb) or verb + ("es" if verb.endswith(("s", "ch", "sh")) else "s")


class Voice:
    """Names the seats for one listener, who is "you". Listener None hears every name."""

    def __init__(self, names: Sequence[str], listener: int | None = None) -> None:
        self.names = names
        self.listener = listener

    def _is_you(self, seat: int) -> bool:
        """A record may also have a player whose name is "You"."""
        return seat == self.listener or self.names[seat].lower() == "you"

    def who(self, seat: int) -> str:
        """A player as a sentence's argument."""
        return say("you") if self._is_you(seat) else isolated(self.names[seat])

    def each(self, seats: Sequence[int]) -> list[str]:
        return [self.who(seat) for seat in seats]

    def whose(self, seat: int) -> str:
        return "your" if self._is_you(seat) else f"{isolated(self.names[seat])}'s"

    def does(self, seats: int | Sequence[int], verb: str) -> str:
        """The subject and its verb: "you pass", "Lily passes", "Lily and Moss pass"."""
        group = [seats] if isinstance(seats, int) else seats
        singular = len(group) == 1 and not self._is_you(group[0])
        return f"{listed([self.who(seat) for seat in group])} {_third_person(verb) if singular else verb}"
